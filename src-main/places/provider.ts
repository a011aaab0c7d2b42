// What main can ask of a place. Those parts that a provider has match the abilities that its kind declares.
import type { FolderSize, Listing, ListingDetail, ListingSource } from '@shared/files/listing';
import type { Properties } from '@shared/files/properties';
import type { PlaceKind } from '@shared/places/place';
import type { Renaming } from '@workers/transfer/naming';
import type { Transfer } from '@workers/transfer/plan';
import type { Ledger } from '../operations/ledger';
import type { Order } from '../operations/orders';
import type { SystemTrash } from '../operations/run-trash';
import type { RunTask } from '../operations/threads';

/** A copy or move into a folder on a disk, as it was asked for. */
export interface Sending extends Transfer {
  /** `folder` was typed, and may instead be the new path of the only source. */
  readonly mayBeName: boolean;
  readonly verify: boolean;
}

/** One that has been checked. Nothing has been written yet. */
export interface Delivery {
  readonly folder: string;
  readonly name?: string;
  readonly isMissing: boolean;
  /** What it reads or writes, with everything below. */
  readonly paths: readonly string[];
  readonly orders: readonly Order[];
  /** Tells the job what it must not overwrite, before any delivery begins. */
  claim?(ledger: Ledger): void;
  deliver(ledger: Ledger, run: RunTask): Promise<void>;
}

export interface Fetching {
  /** The copy to make. Whoever asks removes it, however this ends. */
  readonly target: string;
  readonly limitBytes: number;
  /** Past the limit the copy is cut short, instead of refused. */
  readonly mayCut: boolean;
}

/** Serves the path that was resolved to it. */
export interface Provider {
  readonly kind: PlaceKind;
  list(source: ListingSource, detail: ListingDetail, signal: AbortSignal): Promise<Listing>;
  measure(path: string, signal: AbortSignal): Promise<FolderSize>;
  /** Throws a UserError if it cannot begin. */
  send(sending: Sending, run: RunTask): Promise<Delivery>;
  /** In the place of an address: copies one file to a disk. Gives whether it was cut short. */
  fetch?(path: string, fetching: Fetching, signal: AbortSignal): Promise<boolean>;
  unlock?(path: string, password: string): void;
  describe?(paths: readonly string[], signal: AbortSignal): Promise<Properties[]>;
  /** Makes an empty file or a folder. */
  write?(entry: { path: string; kind: 'file' | 'folder' }, run: RunTask): Promise<void>;
  /** Gives the new path, or undefined if a file has the name and may not be overwritten. */
  rename?(renaming: Renaming, run: RunTask): Promise<string | undefined>;
  /** Puts items back where they were. */
  restore?(
    paths: readonly string[],
    signal: AbortSignal,
  ): Promise<Pick<Delivery, 'paths' | 'orders' | 'deliver'>>;
  /** To the trash, unless `isForGood`. */
  remove?(
    paths: readonly string[],
    how: { isForGood: boolean; systemTrash?: SystemTrash },
    ledger: Ledger,
    run: RunTask,
  ): Promise<void>;
}
