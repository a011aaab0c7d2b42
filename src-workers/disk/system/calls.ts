// What a file manager needs of the system and Node does not offer. Each call fails as one of `fs` does, with a `code`.

export interface OpenEntry {
  readonly descriptor: number;
  readonly path: string;
}

/** An extended attribute. An ACL is one too, under the system's `aclName`. */
export type Extended = readonly [name: string, value: Uint8Array];

export const entryFlag = { hidden: 1, cloudOnly: 2 } as const;

export interface SystemCalls {
  readonly aclName: string;
  /** Fails with EEXIST if `to` is there, in the same step. */
  renameNoReplace(from: string, to: string): void;
  /** Swaps two names in one step. */
  exchange(first: string, second: string): void;
  /** Has the system ask the disk about `path` again, whatever it remembers. */
  refresh(path: string): void;
  /** Makes all that has been written to the entry's disk survive a power cut. */
  flushDisk(entry: OpenEntry): void;
  /** Has the system start reading the file's first bytes into memory, without waiting for them. */
  expectRead(path: string, bytes: number): void;
  listExtended(entry: OpenEntry): string[];
  readExtended(entry: OpenEntry, name: string): Uint8Array;
  writeExtended(entry: OpenEntry, name: string, value: Uint8Array): void;
  removeExtended(entry: OpenEntry, name: string): void;
  /** The `entryFlag`s of the entry itself. */
  flagsOf(path: string): number;
  /** Those of a folder's entries that have any, by name. */
  flagsIn(folder: string): ReadonlyMap<string, number>;
  /** Which of Windows' kinds a link is. */
  linkKind(path: string): 'file' | 'dir' | 'junction';
  /** Whether some program has the entry open in a way that keeps it from being renamed or replaced. */
  isHeld(path: string): boolean;
  /** Hands the entry to the Recycle Bin or the Finder's trash. */
  recycle(path: string): void;
  /** When a process began, which tells it from a later one with the same number. */
  birthOf(processId: number): string;
  /** Ends the process without waiting for its threads. */
  exit(status: number): void;
}

export function callError(code: string, syscall: string, path: string): NodeJS.ErrnoException {
  return Object.assign(new Error(`${code}: ${syscall} '${path}'`), { code, syscall, path });
}
