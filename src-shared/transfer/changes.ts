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
  /** `source` is set where `from` is an archive, and names the entry. */
  | (Arrival & {
      readonly kind: 'copied';
      readonly from: string;
      readonly originalStamp: string;
      readonly source?: string;
    })
  /** Copies in a folder that the same operation made. See copied-files.ts. */
  | {
      readonly kind: 'copied-files';
      readonly fromFolder: string;
      readonly toFolder: string;
      readonly count: number;
      readonly fields: string;
    }
  /** `original` is set where it went to a disk that may not keep all of that. */
  | (Arrival & { readonly kind: 'moved'; readonly from: string; readonly original?: Attributes })
  /** One of a batch, which is undone as a whole: `to` may be where another of them was. */
  | (Arrival & { readonly kind: 'renamed'; readonly from: string })
  /** A backup made way for another file. Without an `infoFile`, it lies in the journal instead of a trash. */
  | (Arrival & {
      readonly kind: 'trashed';
      readonly from: string;
      readonly infoFile?: string;
      readonly isBackup?: boolean;
      /** It was moved into an archive. */
      readonly isPacked?: boolean;
    })
  /** Text was replaced `count` times. The old content is `kept` in the journal. `source` is a link that led to it. */
  | (Arrival & {
      readonly kind: 'rewritten';
      readonly kept: string;
      readonly oldStamp: string;
      readonly count: number;
      readonly source?: string;
      /** Its entries were changed, and not its text. */
      readonly isArchive?: boolean;
    })
  /** Something was overwritten for good: by a move `from` somewhere, or by a copy of `source`. */
  | (Arrival & { readonly kind: 'replaced'; readonly from?: string; readonly source?: string })
  | (Arrival & { readonly kind: 'file-made' })
  /** Something new that its operation's order can make again. `source` is what a link leads to. */
  | (Arrival & {
      readonly kind: 'made';
      readonly what: 'symbolic-link' | 'hard-link' | 'checksums';
      readonly source?: string;
    })
  | {
      readonly kind: 'mode-changed';
      readonly to: string;
      readonly device: string;
      readonly before: number;
      readonly after: number;
    }
  /** `stamp` is set when an undo made it, in the place of one that had gone to another disk. */
  | { readonly kind: 'folder-made'; readonly to: string; readonly source?: string; readonly stamp?: string }
  /** Known only of an interrupted operation: it had begun on what the folder holds. A move changes its date. */
  | {
      readonly kind: 'folder-entered';
      readonly from: string;
      readonly to: string;
      readonly attributes?: Attributes;
    }
  /** A folder was removed once all that it held had moved into `to`. */
  | {
      readonly kind: 'folder-left';
      readonly from: string;
      readonly to: string;
      readonly attributes: Attributes;
      /** An interrupted undo made it again, but did not get to its date and mode. */
      readonly isRemade?: boolean;
    }
  /** The trash's note about an item that has left it. */
  | { readonly kind: 'note-removed'; readonly from: string; readonly infoFile: string; readonly text: string }
  | { readonly kind: 'deleted'; readonly from: string }
  /** Something that was done to a server, or that left it, and cannot be taken back. `from` is what is gone. */
  | {
      readonly kind: 'on-server';
      readonly what: 'copied' | 'overwritten' | 'moved' | 'renamed' | 'made' | 'mode';
      readonly to: string;
      readonly from?: string;
      readonly source?: string;
      readonly originalStamp?: string;
    };

export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;

export const ofKind = <const Kind extends Change['kind']>(changes: readonly Change[], ...kinds: Kind[]) =>
  changes.filter((change): change is ChangeOf<Kind> => kinds.includes(change.kind as Kind));

export function isReversible({ kind }: Change): boolean {
  return kind !== 'replaced' && kind !== 'deleted' && kind !== 'on-server' && kind !== 'folder-entered';
}

/** What a copy or move took. */
export function sourceOf(change: ChangeOf<'copied' | 'moved' | 'replaced'>): string | undefined {
  return ('source' in change && change.source) || change.from;
}

/** A move across disks is on record as a copy until its original has gone. Only the later word counts. */
export function withoutSuperseded(changes: readonly Change[]): Change[] {
  const moves = new Map(
    ofKind(changes, 'moved', 'replaced').flatMap(({ from, to }) => (from === undefined ? [] : [[from, to]])),
  );
  const folders = new Set<string>();
  return changes.filter((change) => {
    if (change.kind === 'folder-made') return !folders.has(change.to) && folders.add(change.to);
    const isCopy = change.kind === 'copied' || (change.kind === 'replaced' && change.from === undefined);
    return !isCopy || moves.get(sourceOf(change) ?? '') !== change.to;
  });
}

/** What an operation did, for the window. A path also stands for everything below it. */
export interface PathChange {
  /** Those whose listings are out of date. */
  readonly folders: readonly string[];
  readonly created: readonly string[];
  readonly removed: readonly string[];
  readonly moved: readonly { readonly from: string; readonly to: string }[];
}
