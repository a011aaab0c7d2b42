// Where the relay puts things: on a disk or on a server.
import type { Facts } from '../servers/facts';
import type { FolderState } from '../transfer/new-folder';
import type { Item } from '../transfer/steps';

export interface Cargo extends Pick<Item, 'source' | 'keepsBoth' | 'overwritesStamp'> {
  /** In the target folder. It may be a server's word, and is checked before it becomes part of a path. */
  readonly name: string;
  readonly facts: Facts;
}

export interface OpenFolder extends FolderState {
  readonly path: string;
}

export interface Arrival {
  readonly to: string;
  /** The original, as it was copied. */
  readonly facts: Pick<Facts, 'stamp' | 'sizeBytes'>;
  /** It was moved by a rename, so there is no original left. */
  readonly isRenamed?: boolean;
}

export interface Carrying {
  readonly isMove: boolean;
  readonly verify: boolean;
}

/** What gives undefined has been reported. */
export interface Target {
  /** For a folder that is there, and gets files. With `makes`, it is made if it is missing. */
  join(path: string, makes: boolean): Promise<void>;
  enter(folder: Cargo, parent: OpenFolder): Promise<OpenFolder | undefined>;
  /** For a file or a link. */
  place(cargo: Cargo, into: OpenFolder): Promise<Arrival | undefined>;
  /** Gives a folder that the job made its date and mode. */
  leave(folder: OpenFolder, cargo: Cargo, isUnfinished: boolean): Promise<void>;
}
