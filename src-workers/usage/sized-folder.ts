import type { JobProblem } from '@shared/jobs/job';

export const sizedKinds = { file: 0, folder: 1, otherDisk: 2, unreadable: 3 } as const;
export const nameSeparator = '/';
/** The unit of `stat`'s blocks, whatever the disk's own is. */
export const blockBytes = 512;

/** One folder's entries, in a form that crosses threads quickly. A subfolder's size is that of its own list. */
export interface SizedFolder {
  readonly path: string;
  readonly names: string;
  readonly kinds: readonly number[];
  readonly bytes: readonly number[];
  /** The entries that have more than one name. */
  readonly links: [index: number, identity: string][];
  readonly problems: readonly JobProblem[];
}
