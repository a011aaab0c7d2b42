import { UserError } from '../ipc/failure';
import { formatCount, plural } from '../text/format';
import type { Query } from './viewing';

const wordCharacter = '[\\p{L}\\p{N}\\p{M}_]';

/** The pattern for a query in decoded text. Throws a UserError for a malformed regular expression. */
export function textPattern({ text, matchesCase, isWholeWord, isRegex }: Query): RegExp {
  const body = isRegex ? text : text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  try {
    const source = isWholeWord ? `(?<!${wordCharacter})(?:${body})(?!${wordCharacter})` : body;
    return new RegExp(source, matchesCase ? 'gmu' : 'gimu');
  } catch (error) {
    const reason = String(error).split(': ').at(-1)?.toLowerCase();
    throw new UserError('bad-input', `Not a regular expression: ${reason}.`);
  }
}

/** Reads "4D 5A", "4d5a" or "0x4D, 0x5A". */
export function parseHexBytes(text: string): number[] {
  const groups = text.split(/[\s,:]+|0x|\\x/i).filter(Boolean);
  if (groups.length === 0 || !groups.every((group) => /^([\da-f]{2})+$/i.test(group)))
    throw new UserError('bad-input', 'Write each byte as two hex digits, such as 4D 5A.');
  return (groups.join('').match(/../g) ?? []).map((pair) => parseInt(pair, 16));
}

const tallyLimit = 10_000;

/** "3 of 17", "17 matches" when none is the current one, or "Not found". */
export function tallyOf<Match>(matches: Iterable<Match>, isCurrent: (match: Match) => boolean): string {
  let count = 0;
  let current = 0;
  for (const match of matches) {
    if (++count > tallyLimit) return `Over ${formatCount(tallyLimit)} matches`;
    if (isCurrent(match)) current = count;
  }
  if (count === 0) return 'Not found';
  return current ? `${formatCount(current)} of ${formatCount(count)}` : plural(count, 'match', 'matches');
}

export const emptyQuery: Query = {
  text: '',
  matchesCase: false,
  isWholeWord: false,
  isRegex: false,
  isHex: false,
};
