import type { Change } from '@shared/transfer/changes';

/** Where a file with several names has been copied to, for the other names to share. */
export interface FirstCopy {
  /** The original's. */
  readonly identity: string;
  readonly path: string;
  readonly stamp: string;
  readonly originalStamp: string;
  readonly originalFingerprint: string;
}

/** A read-only folder that was opened for writing. */
export interface Unlocked {
  readonly path: string;
  readonly identity: string;
  readonly mode: number;
}

/** An item of a batch of renames, known by the path that it had before the operation. */
export type Enrolled = readonly [origin: string, identity: string, stamp: string];

/** What a thread is about to do: the change that will result, or something else that a recovery must know. */
export type Intent =
  | Change
  /** Temporary files may appear in it. */
  | { readonly kind: 'writing'; readonly folder: string; readonly device?: string }
  | (Unlocked & { readonly kind: 'unlocked' })
  | (FirstCopy & { readonly kind: 'first-copy' })
  | { readonly kind: 'batch'; readonly items: readonly Enrolled[] }
  | { readonly kind: 'named'; readonly origin: string; readonly from: string; readonly to: string };

/** How a job keeps what it needs to be taken back. */
export interface Keeping {
  readonly stepsFile?: string;
  /** For old content that has no trash to go to. */
  readonly keptFolder?: string;
  /** Set when what is overwritten is to be kept. Without a trash it goes to `keptFolder`. */
  readonly backup?: { readonly homeTrash?: string };
}
