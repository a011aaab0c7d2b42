// The engine writes down each thing that it does to a disk. Undo plays these back, and the window is told their gist.

/** What a copy takes over from its original. */
export interface Attributes {
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly accessedMicros: number;
  readonly modifiedMicros: number;
  /** ACLs among them. One that could not be read has no value. Unset where the original's are not known. */
  readonly extended?: readonly (readonly [name: string, value: Uint8Array | undefined])[];
}

/** `identity` tells one file from another; `stamp` tells whether a file has changed. */
interface Arrival {
  readonly to: string;
  readonly identity: string;
  readonly stamp: string;
}

export type Change =
  | (Arrival & { readonly kind: 'copied'; readonly from: string; readonly originalStamp: string })
  /** Copies in a folder that the same operation made. See copied-files.ts. */
  | {
      readonly kind: 'copied-files';
      readonly fromFolder: string;
      readonly toFolder: string;
      readonly count: number;
      readonly fields: string;
    }
  | (Arrival & { readonly kind: 'moved'; readonly from: string })
  /** One of a batch, which is undone as a whole: `to` may be where another of them was. */
  | (Arrival & { readonly kind: 'renamed'; readonly from: string })
  | (Arrival & { readonly kind: 'trashed'; readonly from: string; readonly infoFile: string })
  /** Something was overwritten. `from` is set when that was by a move. */
  | (Arrival & { readonly kind: 'replaced'; readonly from?: string })
  | (Arrival & { readonly kind: 'file-made' })
  /** `stamp` is set when an undo made it, in the place of one that had gone to another disk. */
  | { readonly kind: 'folder-made'; readonly to: string; readonly stamp?: string }
  /** A folder was removed once all that it held had moved into `to`. */
  | {
      readonly kind: 'folder-left';
      readonly from: string;
      readonly to: string;
      readonly attributes: Attributes;
    }
  | { readonly kind: 'deleted'; readonly from: string };

export function isReversible(change: Change): boolean {
  return change.kind !== 'replaced' && change.kind !== 'deleted';
}

/** What an operation did, for the window. A path also stands for everything below it. */
export interface PathChange {
  /** Those whose listings are out of date. */
  readonly folders: readonly string[];
  readonly created: readonly string[];
  readonly removed: readonly string[];
  readonly moved: readonly { readonly from: string; readonly to: string }[];
}

/** The step that Ctrl+Z would take back. */
export interface UndoOffer {
  readonly id: number;
  /** Such as "Copying 3 items to backup". */
  readonly title: string;
  /** What undoing does, and what it leaves as it is. */
  readonly effects: readonly string[];
  /** Why it cannot be undone. */
  readonly refusal?: string;
}
