// The result of a search for duplicates, and the rules for marking them.

export interface DuplicatesQuery {
  readonly roots: readonly string[];
  readonly mask: string;
  /** At least 1: empty files are all alike, and take no room. */
  readonly minSizeBytes: number;
  readonly includesHidden: boolean;
}

/** One file, under one of its names. */
export interface Copy {
  readonly path: string;
  readonly modifiedMs: number;
  /** Its hard links, wherever they are. While one remains, removing this name frees nothing. */
  readonly otherNameCount: number;
}

export interface Group {
  readonly sizeBytes: number;
  /** Two or more. */
  readonly copies: readonly Copy[];
}

export interface Findings {
  /** Those with most to gain come first. */
  readonly groups: readonly Group[];
  readonly fileCount: number;
  /** Groups beyond `maxCopiesListed`. */
  readonly unlistedCount: number;
}

/** Marked copies as they were found, and the unmarked ones of their group. */
export interface Removal {
  readonly sizeBytes: number;
  readonly marked: readonly Pick<Copy, 'path' | 'modifiedMs'>[];
  readonly kept: readonly string[];
}

export const maxFilesCompared = 5_000_000;
/** With their headings, more rows would be taller than a browser can lay out at 200% zoom. */
export const maxCopiesListed = 400_000;

export type Keeper = 'newest' | 'oldest';

const freeingCount = (copies: readonly Copy[]) => copies.filter((copy) => copy.otherNameCount === 0).length;

/** The most that can be freed while one copy stays. */
export function gainOf({ sizeBytes, copies }: Group): number {
  return sizeBytes * Math.min(copies.length - 1, freeingCount(copies));
}

/** Every path but one. Of equally old copies, the one with the shortest path stays: "a.jpg", not "a (2).jpg". */
export function allBut(keeper: Keeper, { copies }: Group): string[] {
  const sign = keeper === 'newest' ? 1 : -1;
  const kept = copies.reduce((best, copy) =>
    (sign * (copy.modifiedMs - best.modifiedMs) || best.path.length - copy.path.length) > 0 ? copy : best,
  );
  return copies.filter((copy) => copy !== kept).map(({ path }) => path);
}

/** What is left of the groups. A copy on its own is no duplicate. */
export function without(groups: readonly Group[], isGone: (path: string) => boolean): Group[] {
  return groups
    .map((group) => ({ ...group, copies: group.copies.filter(({ path }) => !isGone(path)) }))
    .filter(({ copies }) => copies.length > 1);
}

export function totalsOf(groups: readonly Group[], marks: ReadonlySet<string>) {
  const totals = { markedCount: 0, freedBytes: 0, emptiedCount: 0 };
  for (const { sizeBytes, copies } of groups) {
    const marked = copies.filter(({ path }) => marks.has(path));
    totals.markedCount += marked.length;
    totals.freedBytes += sizeBytes * freeingCount(marked);
    totals.emptiedCount += Number(marked.length === copies.length);
  }
  return totals;
}

export function removalsOf(groups: readonly Group[], marks: ReadonlySet<string>) {
  return groups
    .map(({ sizeBytes, copies }) => ({
      sizeBytes,
      marked: copies.filter(({ path }) => marks.has(path)),
      kept: copies.map(({ path }) => path).filter((path) => !marks.has(path)),
    }))
    .filter(({ marked }) => marked.length > 0) satisfies Removal[];
}
