// What main can ask of a place. Those parts that a provider has match the abilities that its kind declares.
import type { FolderSize, Listing, ListingDetail, ListingSource } from '@shared/files/listing';
import type { Properties } from '@shared/files/properties';
import type { PlaceKind } from '@shared/places/place';
import type { NewName, Survey } from '@shared/rename/plan';
import type { Change } from '@shared/transfer/changes';
import type { Renaming } from '@workers/transfer/naming';
import type { Transfer } from '@workers/transfer/plan';
import type { Ledger } from '../operations/ledger';
import type { Order } from '../operations/orders';
import type { SystemTrash } from '../operations/run-trash';
import type { RunTask } from '../operations/threads';

/** A copy or move, as it was asked for. */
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
  /** With none, the journal keeps the request itself, to plan it afresh. */
  readonly orders: readonly Order[];
  /** Tells the job what it must not overwrite, before any delivery begins. */
  claim?(ledger: Ledger): void;
  /** `earlier` is what an interrupted run of it has done. */
  deliver(ledger: Ledger, run: RunTask, earlier?: readonly Change[]): Promise<void>;
}

export interface Fetching {
  /** The copy to make. Whoever asks removes it, however this ends. */
  readonly target: string;
  readonly limitBytes: number;
  /** Past the limit the copy is cut short, instead of refused. */
  readonly mayCut: boolean;
}

export interface Storing {
  readonly path: string;
  readonly copy: string;
  /** Without one, whatever is there is overwritten. */
  readonly stamp?: string;
}

/** Serves the path that was resolved to it. */
export interface Provider {
  readonly kind: PlaceKind;
  /** For a place that is reached only once the user asks for it. */
  connect?(paths: readonly string[], signal: AbortSignal): Promise<void>;
  list(source: ListingSource, detail: ListingDetail, signal: AbortSignal): Promise<Listing>;
  /** The names of a folder's subfolders that begin with `prefix`. */
  complete?(typed: { folder: string; prefix: string }, signal: AbortSignal): Promise<string[]>;
  measure(path: string, signal: AbortSignal): Promise<FolderSize>;
  /** From here into a folder on a disk. Throws a UserError if it cannot begin. */
  send(sending: Sending, run: RunTask): Promise<Delivery>;
  /**
   * From a disk into a folder here, for a place without addresses. Planning checks the target alone: the sources may
   * still have to be fetched. What is left undone is reported under the path of its source.
   */
  receive?(sending: Sending, run: RunTask): Promise<Delivery>;
  /** From a place of this kind into a folder here. Undefined if that has to go by way of a disk. */
  shift?(sending: Sending, run: RunTask): Promise<Delivery | undefined>;
  /** In the place of an address: copies one file to a disk. Gives whether it was cut short. */
  fetch?(path: string, fetching: Fetching, signal: AbortSignal): Promise<boolean>;
  /** Changes when the file does. Undefined if it is gone. */
  stampOf?(path: string, signal: AbortSignal): Promise<string | undefined>;
  /** Whether `store` would be refused for want of permission. */
  isReadOnly?(path: string, signal: AbortSignal): Promise<boolean>;
  /** Of these items and all that they hold, for a `remove` that comes later. */
  stampsBelow?(paths: readonly string[], ledger: Ledger, run: RunTask): Promise<Record<string, string>>;
  /** Gives a file the content of its edited copy. False, with nothing changed, if it no longer has the stamp. */
  store?(storing: Storing, ledger: Ledger, run: RunTask): Promise<boolean>;
  unlock?(path: string, password: string): void;
  describe?(paths: readonly string[], signal: AbortSignal): Promise<Properties[]>;
  /** Makes an empty file or a folder. */
  write?(entry: { path: string; kind: 'file' | 'folder' }, run: RunTask): Promise<void>;
  /** Gives the new path, or undefined if a file has the name and may not be overwritten. */
  rename?(renaming: Renaming, run: RunTask): Promise<string | undefined>;
  /** Multi-rename's two halves, for a place without addresses. */
  surveyNames?(paths: readonly string[], run: RunTask): Promise<Survey>;
  renameAll?(batch: readonly NewName[], run: RunTask, ledger: Ledger): Promise<void>;
  /** Puts items back where they were. */
  restore?(
    paths: readonly string[],
    signal: AbortSignal,
  ): Promise<Pick<Delivery, 'paths' | 'orders' | 'deliver'>>;
  /** To the trash, unless `isForGood`. With `stamps`, an item that has changed since stays. */
  remove?(
    paths: readonly string[],
    how: { isForGood: boolean; systemTrash?: SystemTrash; stamps?: Record<string, string> },
    ledger: Ledger,
    run: RunTask,
  ): Promise<void>;
}
