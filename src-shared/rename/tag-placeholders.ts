// Placeholders for what photos and music say about themselves: `[=taken.YMD]`, `[=track:3]`, `[=artist]`.
import type { Tags } from '../files/tags';

const labels = {
  taken: 'date taken',
  width: 'dimensions',
  height: 'dimensions',
  artist: 'artist',
  album: 'album',
  title: 'title',
  track: 'track number',
  year: 'year',
  genre: 'genre',
} as const;

export type TagName = keyof typeof labels;

export const tagNames = Object.keys(labels) as TagName[];

export interface TagPlaceholder {
  readonly tag: TagName;
  readonly textOf: (tags: Tags) => string;
}

/** Where each part stands in "2024-06-01 14:30:05". */
const takenParts: Readonly<Record<string, readonly [start: number, end: number]>> = {
  Y: [0, 4],
  y: [2, 4],
  M: [5, 7],
  D: [8, 10],
  h: [11, 13],
  m: [14, 16],
  s: [17, 19],
};

/** Whatever some disk refuses in a name is replaced, since music travels to players and sticks. */
const asName = (value: string | number | undefined) =>
  String(value ?? '')
    .trim()
    .replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');

export function tagPlaceholder(token: string): TagPlaceholder | undefined {
  const taken = /^\[=taken(?:\.([YyMDhms][YyMDhms ._-]*))?]$/.exec(token);
  if (taken) {
    const format = taken[1] ?? 'Y-M-D h.m.s';
    const textOf = (tags: Tags) =>
      format.replace(/[a-z]/gi, (letter) => tags.taken?.slice(...(takenParts[letter] ?? [])) ?? '');
    return { tag: 'taken', textOf };
  }
  const track = /^\[=track(?::(\d))?]$/.exec(token);
  if (track)
    return { tag: 'track', textOf: (tags) => asName(tags.track).padStart(Number(track[1] ?? 2), '0') };
  const tag = tagNames.find((name) => token === `[=${name}]`);
  return tag && { tag, textOf: (tags) => asName(tags[tag]) };
}

/** Why a file cannot be named by these tags, if it cannot. */
export function whyUntagged(needs: readonly TagName[], tags: Tags = {}): string | undefined {
  const missing = needs.find((tag) => asName(tags[tag]) === '');
  if (!missing) return undefined;
  return tags.problem === undefined
    ? `It has no ${labels[missing]}.`
    : `Its tags could not be read: ${tags.problem}`;
}
