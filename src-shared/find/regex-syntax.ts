// Reads a user's regular expression: JavaScript's syntax, forgiving of habits from grep, with Unicode's
// meaning for \w and \b.
import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { UserError } from '../failure';

const wordCharacters = String.raw`\p{L}\p{M}\p{N}\p{Pc}`;
export const wordClass = `[${wordCharacters}]`;

const posixClasses: Readonly<Record<string, string>> = {
  alpha: String.raw`\p{L}`,
  alnum: String.raw`\p{L}\p{N}`,
  upper: String.raw`\p{Lu}`,
  lower: String.raw`\p{Ll}`,
  digit: '0-9',
  xdigit: '0-9A-Fa-f',
  space: String.raw`\s`,
  blank: String.raw` \t`,
  punct: String.raw`\p{P}\p{S}`,
};

const token = /\\[pPu]\{[^}]*\}|\\k<[^>]*>|\\[^]|\[:\w+:\]|\{\d+(?:,\d*)?\}|[^]/gu;

/** Unicode mode rejects needless escapes such as \- and \", and a bare ] or brace; people write them anyway. */
function strictForm(source: string): string {
  let isInClass = false;
  return source.replace(token, (text) => {
    const posix = isInClass && /^\[:(\w+):\]$/.exec(text)?.[1];
    if (posix) return Object.hasOwn(posixClasses, posix) ? (posixClasses[posix] ?? text) : text;
    if (/^\\[^A-Za-z0-9]$/u.test(text)) return `\\u{${text.codePointAt(1)?.toString(16)}}`;
    if (!isInClass && /^[\]{}]$/.test(text)) return `\\${text}`;
    if (text === '[' || text === ']') isInClass = text === '[';
    return text;
  });
}

/** Throws a UserError that names the mistake. */
export function parseRegex(source: string): AST.Pattern {
  try {
    const strict = strictForm(source.normalize('NFC'));
    const pattern = new RegExpParser().parsePattern(strict, 0, strict.length, { unicode: true });
    // The parser knows newer syntax than this runtime may.
    new RegExp(strict, 'u').test('');
    return pattern;
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1)?.toLowerCase();
    throw new UserError('bad-input', `“${source}” is not a valid regular expression: ${cause}.`);
  }
}

const isWordSet = (node: AST.Node): node is AST.EscapeCharacterSet =>
  node.type === 'CharacterSet' && node.kind === 'word';

function unicodeClass({ elements, negate }: AST.CharacterClass): string {
  const hasNonWord = elements.some((element) => isWordSet(element) && element.negate);
  const members = elements
    .map((element) =>
      isWordSet(element) ? (element.negate ? '' : wordCharacters) : element.raw.replace(/^[-^]$/, '\\$&'),
    )
    .join('');
  if (!hasNonWord) return `[${negate ? '^' : ''}${members}]`;
  return negate ? `(?:(?![${members}])${wordClass})` : `(?:(?!${wordClass})[^]|(?=${wordClass})[${members}])`;
}

/** The pattern with \w, \W, \b and \B made to know every alphabet. */
export function unicodeSource(pattern: AST.Pattern): string {
  const [after, before] = [`(?<=${wordClass})`, `(?=${wordClass})`];
  const [notAfter, notBefore] = [`(?<!${wordClass})`, `(?!${wordClass})`];
  let source = '';
  let copied = 0;
  const replace = (node: AST.Node, text: string) => {
    source += pattern.raw.slice(copied, node.start) + text;
    copied = node.end;
  };
  visitRegExpAST(pattern, {
    onAssertionEnter(node) {
      if (node.kind !== 'word') return;
      replace(
        node,
        node.negate
          ? `(?:${after}${before}|${notAfter}${notBefore})`
          : `(?:${after}${notBefore}|${notAfter}${before})`,
      );
    },
    onCharacterSetEnter(node) {
      if (isWordSet(node) && node.parent.type !== 'CharacterClass')
        replace(node, `[${node.negate ? '^' : ''}${wordCharacters}]`);
    },
    onCharacterClassEnter(node) {
      if (node.elements.some(isWordSet)) replace(node, unicodeClass(node));
    },
  });
  return source + pattern.raw.slice(copied);
}

const lineFeed = 0x0a;

function isLineBreak(node: AST.Element | AST.CharacterClassElement): boolean {
  if (node.type === 'Character') return node.value === lineFeed;
  if (node.type === 'Quantifier') return node.min > 0 && isLineBreak(node.element);
  if (
    node.type === 'CapturingGroup' ||
    node.type === 'Group' ||
    (node.type === 'Assertion' && 'negate' in node && 'alternatives' in node && !node.negate)
  )
    return node.alternatives.every(({ elements }) => elements.some(isLineBreak));
  const isLineEnd = (member: AST.Node) =>
    member.type === 'Character' && [lineFeed, 0x0d].includes(member.value);
  return (
    node.type === 'CharacterClass' &&
    !node.negate &&
    node.elements.every(isLineEnd) &&
    node.elements.some(isLineBreak)
  );
}

/** Whether one of its alternatives could never match within a line. */
export function needsLineBreak({ alternatives }: AST.Pattern): boolean {
  return alternatives.some(({ elements }) => elements.some(isLineBreak));
}

const maxLiterals = 16;

/** Few and long literals make the best filter. */
function worth(literals: readonly string[]): number {
  return Math.min(8, ...literals.map((literal) => literal.length)) - literals.length / 4;
}

function literalsOfSequence(elements: readonly AST.Element[]): string[] | undefined {
  const choices: string[][] = [];
  let run = '';
  for (const element of [...elements, undefined]) {
    if (element?.type === 'Character' && element.value !== lineFeed) {
      run += String.fromCodePoint(element.value);
      continue;
    }
    if (run !== '') choices.push([run]);
    run = '';
    let inner: string[] | undefined;
    if (element?.type === 'Quantifier' && element.min > 0) inner = literalsOfSequence([element.element]);
    else if (element?.type === 'CapturingGroup' || (element?.type === 'Group' && !element.modifiers))
      inner = requiredLiterals(element);
    if (inner) choices.push(inner);
  }
  return choices.toSorted((a, b) => worth(b) - worth(a))[0];
}

/** Strings of which every match contains at least one, if there are such. */
export function requiredLiterals({ alternatives }: Pick<AST.Pattern, 'alternatives'>): string[] | undefined {
  const each = alternatives.map(({ elements }) => literalsOfSequence(elements));
  if (!each.every((literals) => literals !== undefined)) return undefined;
  const all = [...new Set(each.flat())];
  return all.length <= maxLiterals ? all : undefined;
}
