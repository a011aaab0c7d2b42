// Total Commander's rename patterns: `[YMD] [N2-5]_[C10+5:3].[E]`.
import { splitExtension } from '../files/paths';
import { UserError } from '../failure';
import type { Tags } from '../files/tags';
import { twoDigits } from '../text/format';
import { type LetterCase, changeCase } from './letter-case';
import { type TagName, tagNames, tagPlaceholder } from './tag-placeholders';

/** What a pattern can know of one file. */
export interface Subject {
  readonly name: string;
  readonly isFolder: boolean;
  readonly parent: string;
  readonly grandparent: string;
  readonly modifiedMs: number;
  /** Read only for a pattern that needs them. */
  readonly tags?: Tags;
}

/** `index` counts the files from 0. */
export type Naming = (subject: Subject, index: number) => string;

const maxCounterDigits = 255;

const caseSwitches = new Map<string, LetterCase>([
  ['[U]', 'upper'],
  ['[L]', 'lower'],
  ['[F]', 'words'],
  ['[n]', 'unchanged'],
]);

/** The panes show no extension for a folder either. */
export function partsOf(name: string, isFolder: boolean): [stem: string, extension: string] {
  return isFolder ? [name, ''] : splitExtension(name);
}

const texts: Readonly<Record<string, (subject: Subject) => string>> = {
  N: ({ name, isFolder }) => partsOf(name, isFolder)[0],
  E: ({ name, isFolder }) => partsOf(name, isFolder)[1],
  P: ({ parent }) => parent,
  G: ({ grandparent }) => grandparent,
};

const dateParts: Readonly<Record<string, (date: Date) => string>> = {
  Y: (date) => String(date.getFullYear()).padStart(4, '0'),
  y: (date) => twoDigits(date.getFullYear() % 100),
  M: (date) => twoDigits(date.getMonth() + 1),
  D: (date) => twoDigits(date.getDate()),
  h: (date) => twoDigits(date.getHours()),
  m: (date) => twoDigits(date.getMinutes()),
  s: (date) => twoDigits(date.getSeconds()),
};

let segmenter: Intl.Segmenter | undefined;

/** As a reader counts them, so that no cut parts an accent from its letter or splits an emoji. */
function charactersOf(text: string): string[] {
  if (!/[\u0300-\uffff]/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

const mistake = (message: string) => new UserError('bad-input', message);

function textPlaceholder(token: string): Naming | undefined {
  const [, letter = '', start, mark, end] = /^\[([NEPG])(?:(-?\d+)(?:([-:,])(-?\d+)?)?)?]$/.exec(token) ?? [];
  const whole = texts[letter];
  if (!whole || start === undefined) return whole;
  if (mark === ',' && !(Number(end) > 0))
    throw mistake(`${token} needs a length of 1 or more after the comma.`);
  if (Number(start) === 0 || Number(end) === 0) throw mistake(`${token}: positions count from 1.`);
  const first = Number(start);
  // As in Total Commander, both ends of [N-8-5] count from the end.
  const last = end === undefined ? -1 : first < 0 && mark === '-' ? -Math.abs(Number(end)) : Number(end);
  const length = mark === undefined ? 1 : mark === ',' ? Number(end) : undefined;
  if (length === undefined && first * last > 0 && last < first)
    throw mistake(`${token} ends before it starts.`);
  return (subject) => {
    const characters = charactersOf(whole(subject));
    const indexOf = (position: number) => (position < 0 ? characters.length + position : position - 1);
    const stop = length === undefined ? indexOf(last) + 1 : indexOf(first) + length;
    return characters.slice(Math.max(0, indexOf(first)), Math.max(0, stop)).join('');
  };
}

function counterPlaceholder(token: string): Naming | undefined {
  const match = /^\[C(\d+)?([+-]\d+)?(?::(\d+))?]$/.exec(token);
  if (!match) return undefined;
  const [start, step, digits] = [BigInt(match[1] ?? 1), BigInt(match[2] ?? 1), Number(match[3] ?? 1)];
  if (digits > maxCounterDigits) throw mistake(`${token}: a counter has at most ${maxCounterDigits} digits.`);
  return (_subject, index) => {
    const value = start + step * BigInt(index);
    return (value < 0 ? '-' : '') + String(value < 0 ? -value : value).padStart(digits, '0');
  };
}

function datePlaceholder(token: string): Naming | undefined {
  if (!/^\[[YyMDhms]+]$/.test(token)) return undefined;
  const letters = token.slice(1, -1).split('');
  return ({ modifiedMs }) => {
    const date = new Date(modifiedMs);
    return letters.map((letter) => dateParts[letter]?.(date)).join('');
  };
}

function pieceOf(token: string): Naming {
  if (token === '[[]' || token === '[]]') return () => token.charAt(1);
  if (!token.startsWith('[')) return () => token;
  if (!token.endsWith(']'))
    throw mistake(`${token} has no closing bracket. For a bracket itself, write [[].`);
  const tagged = tagPlaceholder(token);
  if (tagged) return ({ tags = {} }) => tagged.textOf(tags);
  if (token.startsWith('[='))
    throw mistake(`${token} is not a placeholder. The tags are ${tagNames.join(', ')}.`);
  const piece = textPlaceholder(token) ?? counterPlaceholder(token) ?? datePlaceholder(token);
  if (!piece) throw mistake(`${token} is not a placeholder. For brackets themselves, write [[] and []].`);
  return piece;
}

const tokensOf = (pattern: string): string[] => pattern.match(/\[[[\]]]|\[[^[\]]*]?|\.|[^[.]+/g) ?? [];

export const tagsIn = (pattern: string): TagName[] =>
  tokensOf(pattern).flatMap((token) => tagPlaceholder(token)?.tag ?? []);

/** Throws a UserError that names the mistake. */
export function parsePattern(pattern: string): Naming {
  if (pattern === '') throw mistake('The pattern is empty. [N].[E] keeps a name as it is.');
  const tokens = tokensOf(pattern);
  let run = { letterCase: 'unchanged' as LetterCase, pieces: [] as Naming[] };
  const runs = [run];
  for (const [at, token] of tokens.entries()) {
    const letterCase = caseSwitches.get(token);
    const next = tokens.slice(at + 1).find((later) => !caseSwitches.has(later));
    if (letterCase) runs.push((run = { letterCase, pieces: [] }));
    else if (token === '.' && next?.startsWith('[E')) {
      // The dot belongs to the extension, or [N].[E] would turn "README" into "README.".
      const extension = pieceOf(next);
      run.pieces.push((subject, index) => (extension(subject, index) === '' ? '' : '.'));
    } else run.pieces.push(pieceOf(token));
  }
  return (subject, index) => {
    const parts = runs.map(({ pieces }) => pieces.map((piece) => piece(subject, index)).join(''));
    // A name that ends in a dot has no extension, and nor has a folder.
    const end = subject.isFolder ? '.' : '';
    return runs.reduce(
      (name, { letterCase }, at) =>
        name + changeCase(parts[at] ?? '', letterCase, name, parts.slice(at + 1).join('') + end),
      '',
    );
  };
}
