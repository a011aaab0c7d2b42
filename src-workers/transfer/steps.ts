// A copy or move is cut into steps, each of which writes to one folder. Any thread can take any step.
import type { Attributes } from '@shared/transfer/changes';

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
  /** A small ordinary file bound for a folder that this copy made, so it can be copied without a look ahead. */
  readonly isStraightforward?: boolean;
}

export interface Destination {
  readonly target: string;
  /** This job moved the folder here in one piece, so nothing in it may be overwritten. */
  readonly holdsOwnFiles: boolean;
}

export interface FolderPair extends Destination {
  readonly source: string;
  readonly attributes: Attributes;
  /** False when merging into a folder that was there. */
  readonly isNew: boolean;
}

export type Step =
  | (FolderPair & { readonly kind: 'folder' })
  | (Destination & { readonly kind: 'files'; readonly files: readonly FileItem[] });

export interface StepResult {
  readonly next: Step[];
  /** Set once a folder has been listed. */
  readonly entryCount?: number;
}

export const filesPerStep = 256;
export const bytesPerStep = 64 * 1024 * 1024;
