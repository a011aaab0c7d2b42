// A copy or move is cut into steps, each of which writes to one folder. Any thread can take any step.
import type { Attributes } from '@shared/transfer/changes';
import { childOf } from '../disk/inspect';
import type { FolderMark } from '../disk/unfinished-folder';

export interface Item {
  readonly source: string;
  readonly target: string;
  /** Take a numbered name without asking. */
  readonly keepsBoth?: boolean;
  /** The user has agreed to overwrite the target, for as long as it has this stamp. */
  readonly overwritesStamp?: string;
}

export interface FileItem extends Item {
  /** As counted in the job's total. */
  readonly sizeBytes: number;
  /** It has other names, which may be among those to copy. */
  readonly isLinked?: boolean;
}

export interface Destination {
  readonly target: string;
  /** This job moved the folder here in one piece, so nothing in it may be overwritten. */
  readonly holdsOwnFiles: boolean;
  /** It is the folder that the user named. */
  readonly isTop?: boolean;
  /** This job made it. Otherwise it merges into a folder that was there. */
  readonly isNew?: boolean;
  /** A job that was killed made it, and it has yet to get its date and mode. */
  readonly isResumed?: boolean;
  /** Of the folder, or of the nearest one above it that has one. */
  readonly mark?: FolderMark;
}

export interface FolderPair extends Destination {
  readonly source: string;
  readonly attributes: Attributes;
}

/**
 * Small ordinary files bound for a folder that this copy made, so they need no look ahead. Most files of a large
 * copy are these, so they cross threads by name alone.
 */
export interface SmallFiles {
  readonly source: string;
  readonly target: string;
  readonly names: readonly string[];
  readonly sizesBytes: readonly number[];
}

export type Step =
  | (FolderPair & { readonly kind: 'folder' })
  | (Destination & { readonly kind: 'files'; readonly files: readonly FileItem[] })
  | (SmallFiles & { readonly kind: 'small-files' })
  /** The files are all that `source` holds, and `target` has yet to be made. */
  | (SmallFiles & { readonly kind: 'small-folder'; readonly attributes: Attributes });

/** How a job begins that has some folders open already: parents first, each with the number of entries that its source has. */
export interface Opening {
  readonly steps: Step[];
  readonly folders: [FolderPair, number][];
}

export interface StepResult {
  readonly next: Step[];
  /** Set once a folder has been listed. */
  readonly entryCount?: number;
}

/** The size of each file that the step copies or moves. */
export function sizesIn(step: Step): readonly number[] {
  if (step.kind === 'folder') return [];
  return step.kind === 'files' ? step.files.map(({ sizeBytes }) => sizeBytes) : step.sizesBytes;
}

export const hasLinkedFiles = (step: Step) =>
  step.kind === 'files' && step.files.some((file) => file.isLinked);

export const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);

export function sourcesIn(step: Step): string[] {
  if (step.kind === 'folder') return [step.source];
  return step.kind === 'files'
    ? step.files.map(({ source }) => source)
    : step.names.map((name) => childOf(step.source, name));
}

export const filesPerStep = 256;
export const bytesPerStep = 64 * 1024 * 1024;
