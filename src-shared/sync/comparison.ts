// What comparing two folders finds. plan.ts decides what to do about it.
import type { ConflictSide } from '../jobs/questions';
import type { PlaceKind } from '../places/place';
import type { DateRule } from './dates';

export type Side = 'left' | 'right';

export const otherSide = (side: Side): Side => (side === 'left' ? 'right' : 'left');

export interface CompareOptions extends DateRule, Readonly<Record<Side, string>> {
  readonly mask: string;
  /** Leaves out what the .gitignore files of either side exclude. */
  readonly gitignore?: boolean;
  /** 'close-dates' goes by size and date too, but reads the files that only the tolerance would call equal. */
  readonly by: 'date' | 'close-dates' | 'content';
  /** The right folder may be missing, and is then made by the sync. */
  readonly makesRight?: boolean;
}

export interface Entry extends Omit<ConflictSide, 'path'> {
  /** Tells whether it has changed since the comparison. */
  readonly stamp: string;
  /** Of a folder on a server or in an archive, or of one that faces those. */
  readonly mode?: number;
  /** A file that has other names. */
  readonly isLinked?: boolean;
}

/** One place below both roots. */
export interface Spot {
  /** From the two roots. */
  readonly path: string;
  /** Set where the right side stores the accents of a name on the way differently, as a Mac and a PC do. */
  readonly rightPath?: string;
}

export const pathOn = (side: Side, { path, rightPath }: Spot): string =>
  (side === 'right' && rightPath) || path;

/** A folder on both sides, of which one is a copy that a killed job left without its date and mode. */
export interface UnfinishedFolder extends Spot {
  readonly side: Side;
}

export interface Finding extends Spot, Readonly<Partial<Record<Side, Entry>>> {
  /** Of two files or two links. Unset when their dates do not tell. */
  readonly newer?: Side;
  /** Why it could not be compared. Nothing is ever done to it, or to what is below it. */
  readonly problem?: string;
}

/** Differences are listed in tree order. A folder that both sides have is not one. */
export interface Difference extends Finding {
  /** How many of the rows that follow lie inside this one. */
  readonly below: number;
  /** A folder with something in it that the mask hid or that could not be read, so it must not go as a whole. */
  readonly isPartial?: boolean;
}

/** How many items were left out, and by what. A folder counts as one. */
export type Hidden = Record<'mask' | 'gitignore', number>;

export type Places = Readonly<Record<Side, PlaceKind>>;

export interface Comparison extends Readonly<Record<Side, string>> {
  /** Of the two roots, to notice a disk that has been swapped or unmounted since. */
  readonly identities: Readonly<Partial<Record<Side, string>>>;
  /** Unset if both are disks. */
  readonly places?: Places;
  readonly differences: readonly Difference[];
  readonly equalCount: number;
  readonly hidden: Hidden;
  /** Parents first. */
  readonly unfinished: readonly UnfinishedFolder[];
}

export const differencesPerPage = 5000;
