// The safe write, for copies, archives, saves, exports, caches and the store: a file is written under a temporary name
// beside its place, and gets its own only when it is whole. A crash leaves the old content or the new.
import type { Attributes } from '@shared/transfer/changes';
import { applyToFile, hasDateOf } from './attributes';
import { type Slot, StrandedError, renameInto } from './claim';
import { isOnPlainDisk } from './disk-kind';
import { ifPossible } from './errors';
import type { OnShortfall } from './extended';
import { fs } from './fs';
import { whenLetGo } from './held';
import { type Stats, inspect } from './inspect';
import { native } from './lossless';
import { flush, withOpen } from './open';
import type { OpenEntry } from './system/calls';
import { system } from './system/system';
import { discard, temporaryBeside } from './temporary';

/** Flushing a whole disk also waits for what other programs have written. */
const worthFlushingTogether = 16;

/** Whoever makes one calls `abandon` however the work ends. */
export class Draft {
  private descriptor?: number;
  private stats?: Stats;
  private isFlushed = false;
  private isOurs = true;

  /** `path` is for a file in a temporary folder, which gets its place with that. */
  constructor(readonly path: string) {}

  static beside(path: string): Draft {
    return new Draft(temporaryBeside(path));
  }

  /** One call for all that are finished on a disk, where the system has it. The others are flushed as they are placed. */
  static flushTogether(drafts: readonly Draft[]): void {
    const flushed = new Map<bigint, boolean>();
    for (const draft of drafts.length > worthFlushingTogether ? drafts : []) {
      const { path } = draft;
      const stats = draft.inspect();
      const flushDisk = () =>
        withOpen(path, 'r', (descriptor) => (system().flushDisk({ descriptor, path }), true));
      if (!flushed.has(stats.dev))
        flushed.set(stats.dev, isOnPlainDisk(path, stats) && ifPossible(flushDisk) === true);
      draft.isFlushed ||= flushed.get(stats.dev) === true;
    }
  }

  get isOpen(): boolean {
    return this.descriptor !== undefined;
  }

  /** `isThere` is for a file that a clone has made. */
  open(mode: number, isThere = false): OpenEntry {
    this.descriptor = fs.openSync(native(this.path), isThere ? 'r' : 'wx', mode);
    return { descriptor: this.descriptor, path: this.path };
  }

  /** Gives the open file its attributes, and closes it. */
  finish(attributes: Attributes, flushes: boolean, onShortfall: OnShortfall): Stats {
    const descriptor = this.descriptor as number;
    const stats = applyToFile({ descriptor, path: this.path }, attributes, onShortfall);
    if (flushes) fs.fsyncSync(descriptor);
    this.close(flushes);
    // Other disks round the date on closing, or set it then.
    this.stats = isOnPlainDisk(this.path, stats) ? stats : inspect(this.path);
    if (!hasDateOf(this.stats, attributes)) onShortfall('dates');
    return this.stats;
  }

  /** A network disk may tell only now that it is full. */
  close(isFlushed: boolean): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    this.isFlushed = isFlushed;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }

  /** The finished file. */
  inspect(): Stats {
    return (this.stats ??= inspect(this.path));
  }

  /** Gives the file as it then is. After a SlotChangedError it can be placed somewhere else. */
  place(slot: Slot): Stats {
    const stats = this.inspect();
    // Whenever other content is about to go, this content must be on the disk first.
    if (slot.replaces && !this.isFlushed && stats.isFile()) flush(this.path);
    try {
      renameInto(this.path, slot);
    } catch (error) {
      if (error instanceof StrandedError) this.isOurs = false;
      throw error;
    }
    this.isOurs = false;
    return stats;
  }

  /** For a save, which takes the place of whatever has the name. */
  overwrite(path: string): void {
    whenLetGo([this.path, path], () => fs.renameSync(native(this.path), native(path)));
    this.isOurs = false;
  }

  /** Removes it, unless it has been placed. */
  abandon(): void {
    ifPossible(() => this.close(false));
    if (this.isOurs) discard(this.path);
  }
}
