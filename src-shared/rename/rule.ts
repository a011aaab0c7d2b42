// A whole rule: the pattern first, then find and replace, then the change of case.
import { parseRegex, unicodeSource } from '../find/regex-syntax';
import { type LetterCase, changeCase } from './letter-case';
import { type Naming, parsePattern, partsOf } from './pattern';

export interface Rule {
  readonly pattern: string;
  readonly find: string;
  readonly replacement: string;
  readonly isRegex: boolean;
  readonly matchesCase: boolean;
  readonly letterCase: LetterCase;
  /** Neither the replacing nor the change of case touches the extension. */
  readonly sparesExtension: boolean;
}

export const plainRule: Rule = {
  pattern: '[N].[E]',
  find: '',
  replacement: '',
  isRegex: false,
  matchesCase: false,
  letterCase: 'unchanged',
  sparesExtension: false,
};

function replacer({ find, replacement, isRegex, matchesCase }: Rule): (text: string) => string {
  if (find === '') return (text) => text;
  const source = isRegex
    ? unicodeSource(parseRegex(find))
    : find.normalize('NFC').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const regex = new RegExp(source, matchesCase ? 'gsu' : 'gisu');
  const template = isRegex ? replacement : replacement.replaceAll('$', '$$$$');
  return (text) => {
    // A name from a Mac has its accents apart from their letters. It keeps them so unless something is replaced.
    const composed = text.normalize('NFC');
    const replaced = composed.replace(regex, template);
    return replaced === composed ? text : replaced;
  };
}

/** Throws a UserError for a pattern or a regular expression that cannot be read. */
export function compileRule(rule: Rule): Naming {
  const fromPattern = parsePattern(rule.pattern);
  const replace = replacer(rule);
  return (subject, index) => {
    const name = fromPattern(subject, index);
    const stem = rule.sparesExtension ? partsOf(name, subject.isFolder)[0] : name;
    const rest = name.slice(stem.length);
    return changeCase(replace(stem), rule.letterCase, '', subject.isFolder ? '.' : rest) + rest;
  };
}
