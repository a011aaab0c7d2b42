import { UserError } from '@shared/failure';
import { type Encoding, encodingLabels } from '@shared/text/encodings';
import { type Matcher, type Span, matcherFor, parseHexBytes } from '@shared/viewer/matcher';
import { type Hit, type Query, type SearchStep, type TextPage, pageBytes } from '@shared/viewer/viewing';
import { encode } from '../text/codec';
import type { OpenFile } from '../disk/open-file';
import { readPage } from './pages';

const stepMs = 100;
const readAheadBytes = 16 * pageBytes;

/** How much of the next page a hit may run into, where a page ends inside a line. */
const overlapLength = 8192;

/** A page's content is `text` from `start` to `end`; the rest is its neighbours'. */
interface Haystack {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A pattern for bytes read as Latin-1. */
function bytePattern({ text, isHex, matchesCase }: Query, encoding: Encoding): RegExp {
  const escaped = (bytes: Iterable<number>) =>
    Array.from(bytes, (byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('');
  if (isHex) return new RegExp(escaped(parseHexBytes(text)), 'g');
  const characters = Array.from(text, (character) => {
    const cases = matchesCase ? [character] : [character, character.toLowerCase(), character.toUpperCase()];
    const forms = [...new Set(cases)].map((form) => encode(form, encoding)).filter((bytes) => !!bytes);
    if (forms.length === 0)
      throw new UserError('bad-input', `${encodingLabels[encoding]} has no character “${character}”.`);
    return `(?:${forms.map(escaped).join('|')})`;
  });
  return new RegExp(characters.join(''), 'g');
}

function byteMatcher(pattern: RegExp): Matcher {
  return function* (text, start = 0) {
    pattern.lastIndex = start;
    for (const { index, 0: bytes } of text.matchAll(pattern)) yield { from: index, to: index + bytes.length };
  };
}

/** Reads many pages at a time into one buffer. What a read gives is good only until the next. */
function readingAhead(file: OpenFile, isBackward: boolean): OpenFile {
  const buffer = Buffer.allocUnsafeSlow(readAheadBytes);
  let block = { start: -Infinity, bytes: buffer.subarray(0, 0) as Buffer };
  async function read(offset: number, length: number) {
    if (offset < block.start || offset + length > block.start + readAheadBytes) {
      const start = isBackward ? Math.max(0, offset + 2 * pageBytes - readAheadBytes) : offset;
      block = { start, bytes: await file.read(start, readAheadBytes, buffer) };
    }
    return block.bytes.subarray(offset - block.start, offset - block.start + length);
  }
  return { ...file, read };
}

function byteHaystacks(file: OpenFile) {
  return async (page: number): Promise<Haystack> => {
    const bytes = await file.read(page * pageBytes, pageBytes + overlapLength);
    return { text: bytes.toString('latin1'), start: 0, end: pageBytes };
  };
}

function textHaystacks(file: OpenFile, encoding: Encoding) {
  let recent: readonly TextPage[] = [];
  const read = async (page: number) =>
    recent.find((known) => known.page === page) ?? (await readPage(file, encoding, page));
  return async (page: number): Promise<Haystack> => {
    const [before, own, after] = [await read(Math.max(0, page - 1)), await read(page), await read(page + 1)];
    recent = [before, own, after];
    const lead = page > 0 && before.endsInsideLine ? before.text.slice(-overlapLength) : '';
    const tail = own.endsInsideLine ? after.text.slice(0, overlapLength) : '';
    return { text: lead + own.text + tail, start: lead.length, end: lead.length + own.text.length };
  };
}

/** The first or last match that starts from `start` up to, but not at, `end`. */
function matchIn({ text, start, end }: Haystack, matcher: Matcher, wantsLast: boolean) {
  let found: Span | undefined;
  for (const match of matcher(text, start)) {
    if (match.from >= end) break;
    found = match;
    if (!wantsLast) break;
  }
  return found;
}

/** Answers with a hit, or with the page to go on from, or with neither once `lastPage` has been searched. */
export async function search(file: OpenFile, step: SearchStep): Promise<{ hit?: Hit; nextPage?: number }> {
  const { query, encoding, from, lastPage, isBackward } = step;
  const ahead = readingAhead(file, isBackward);
  const [matcher, haystackOf] =
    step.target === 'text'
      ? [matcherFor(query), textHaystacks(ahead, encoding)]
      : [byteMatcher(bytePattern(query, encoding)), byteHaystacks(ahead)];
  const deadline = performance.now() + stepMs;
  for (let { page } = from; isBackward ? page >= lastPage : page <= lastPage; page += isBackward ? -1 : 1) {
    if (page !== from.page && performance.now() > deadline) return { nextPage: page };
    const whole = await haystackOf(page);
    const origin = Math.min(whole.start + from.index, whole.end);
    const bounds = page !== from.page ? {} : isBackward ? { end: origin } : { start: origin };
    const match = matchIn({ ...whole, ...bounds }, matcher, isBackward);
    if (match) return { hit: { page, index: match.from - whole.start, length: match.to - match.from } };
  }
  return {};
}
