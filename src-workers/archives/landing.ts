// Where the entries of an archive go on the disk, and how they get there. Nothing is ever written through a link:
// every folder on the way is one that was made here, or seen to be a real folder.
import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { UserError } from '@shared/ipc/failure';
import type { Attributes } from '@shared/transfer/changes';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { applyToFile, applyToFolder, applyToLink, attributesOf } from '../transfer/attributes';
import { findSlot } from '../transfer/conflicts';
import { verifyDigest } from '../transfer/content';
import { removeIfEmpty } from '../transfer/folders';
import { type Likeness, arrivalAt, childOf, inspect, stampOf, tolerating } from '../transfer/inspect';
import { requireValidName } from '../transfer/naming';
import { type Slot, copyInto, renameInto } from '../transfer/place';
import type { Supervisor } from '../transfer/supervisor';
import { discard, discardLeftovers, temporaryBeside } from '../transfer/temporary';
import { maxLinkBytes } from './catalogue';
import { gather } from './chunks';
import type { Chunks, EntryFacts } from './entry';
import { damaged } from './errors';
import { innerName, innerParent } from './placed';

/** An entry on its way out. */
export interface Arriving extends Pick<EntryFacts, 'kind' | 'sizeBytes' | 'modifiedMs' | 'mode'> {
  /** Its whole path through the archive, for the user. */
  readonly source: string;
  /** Below the target folder, with `/` between its parts. */
  readonly relative: string;
}

const smallestHoleBytes = 65_536;

function isHole(chunk: Buffer): boolean {
  return (
    chunk.length >= smallestHoleBytes && chunk[0] === 0 && chunk.compare(chunk, 0, chunk.length - 1, 1) === 0
  );
}

export class Landing {
  /** By relative path. Undefined for one that the user chose to skip. */
  private readonly folders = new Map<string, string | undefined>();
  /** The folders that were made, parents first, each with its own entry if that has come. */
  private readonly made = new Map<string, Arriving | undefined>();
  private readonly archiveStamp: string;
  private readonly archiveModifiedMs: number;

  constructor(
    private readonly archive: string,
    folder: string,
    private readonly verify: boolean,
    private readonly supervisor: Supervisor,
  ) {
    const stats = inspect(archive);
    this.archiveStamp = stampOf(stats);
    this.archiveModifiedMs = Number(stats.mtimeMs);
    this.folders.set('', folder);
    discardLeftovers(folder);
  }

  placeFolder(entry: Arriving): void {
    const path = this.folderAt(entry.relative, entry.source, entry.modifiedMs);
    if (path !== undefined && this.made.has(path)) this.made.set(path, entry);
  }

  /** Gives where it went, or undefined if it was skipped and reported. */
  async placeFile(entry: Arriving, content: Chunks): Promise<string | undefined> {
    if (entry.kind === 'link') {
      const target = await gather(content, maxLinkBytes);
      if (!target?.length || target.includes(0)) throw damaged('a link has no usable target');
      return this.place(entry, (temporary) => {
        fs.symlinkSync(target, native(temporary));
        applyToLink(temporary, this.attributes(entry, attributesOf(inspect(temporary))));
      });
    }
    return this.place(entry, (temporary, isFinal) => this.write(entry, content, temporary, isFinal));
  }

  /** `original` is a file that this job has unpacked. Where the disk has no hard links, it is copied. */
  placeHardLink(entry: Arriving, original: string): Promise<string | undefined> {
    const stats = inspect(original);
    if (!stats.isFile())
      throw new UserError('bad-input', 'It is a hard link to something that is not a file.');
    return this.place({ ...entry, sizeBytes: Number(stats.size) }, (temporary) => {
      const isLinked = tolerating(
        ['EPERM', 'ENOTSUP', 'EMLINK', 'EXDEV'],
        () => (fs.linkSync(native(original), native(temporary)), true),
      );
      if (!isLinked)
        copyInto(original, stats, { path: temporary }, { isMove: false, verify: false }, () =>
          this.supervisor.control.checkpoint(),
        );
    });
  }

  /** Folders get their dates and modes last, when nothing more is written to them. */
  finish(wasCutShort: boolean): void {
    const { supervisor } = this;
    for (const [path, entry] of [...this.made].toReversed()) {
      supervisor.insist('set the date and mode of the folder', path, () => {
        // One that never got its files would pass for a complete copy.
        if (wasCutShort && removeIfEmpty(path)) return;
        supervisor.record({ kind: 'folder-made', to: path });
        if (entry) applyToFolder(path, this.attributes(entry, attributesOf(inspect(path))));
      });
    }
  }

  /** Owners are not kept, so neither are the bits that would run a program as its owner. */
  private attributes(
    { kind, mode, modifiedMs = this.archiveModifiedMs }: Arriving,
    fresh: Attributes,
  ): Attributes {
    const keptBits = kind === 'folder' ? 0o3777 : 0o777;
    const modifiedMicros = Number.isFinite(modifiedMs) ? Math.round(modifiedMs * 1000) : fresh.modifiedMicros;
    return { ...fresh, mode: (mode ?? fresh.mode) & keptBits, modifiedMicros };
  }

  private slotFor({ source, relative, kind, sizeBytes = 0, modifiedMs }: Arriving): Slot | undefined {
    const folder = this.folderAt(innerParent(relative), dirname(source));
    if (folder === undefined) return void this.supervisor.report(source, 'Its folder was skipped.');
    requireValidName(innerName(relative));
    const incoming: Likeness = {
      isFile: () => kind === 'file' || kind === 'hard-link',
      isDirectory: () => kind === 'folder',
      isSymbolicLink: () => kind === 'link',
      size: BigInt(sizeBytes),
      mtimeMs: BigInt(Math.floor(modifiedMs || this.archiveModifiedMs)),
      dev: 0n,
      ino: 0n,
    };
    const item = { source, target: childOf(folder, innerName(relative)) };
    return findSlot(item, incoming, { target: folder, holdsOwnFiles: false }, this.supervisor);
  }

  private folderAt(relative: string, source: string, modifiedMs?: number): string | undefined {
    if (this.folders.has(relative)) return this.folders.get(relative);
    const slot = this.slotFor({ source, relative, kind: 'folder', modifiedMs });
    if (slot?.replaces) discardLeftovers(slot.path);
    else if (slot) {
      fs.mkdirSync(native(slot.path));
      this.made.set(slot.path, undefined);
    }
    this.folders.set(relative, slot?.path);
    return slot?.path;
  }

  private async place(
    entry: Arriving,
    write: (temporary: string, isFinal: boolean) => unknown,
  ): Promise<string | undefined> {
    // The size of a file that was compressed alone is known only afterwards, and a conflict must show it.
    const isSized = entry.sizeBytes !== undefined;
    let slot = isSized ? this.slotFor(entry) : undefined;
    const beside = isSized ? slot?.path : childOf(this.folders.get('') ?? '', 'any');
    if (beside === undefined) return undefined;
    const temporary = temporaryBeside(beside);
    try {
      await write(temporary, !slot || slot.replaces !== undefined);
      const stats = inspect(temporary);
      if (!isSized) slot = this.slotFor({ ...entry, sizeBytes: Number(stats.size) });
      if (!slot) return void discard(temporary);
      renameInto(temporary, slot);
      const arrival = arrivalAt(slot.path, stats);
      this.supervisor.record(
        slot.replaces
          ? { kind: 'replaced', ...arrival }
          : { kind: 'copied', from: this.archive, originalStamp: this.archiveStamp, ...arrival },
      );
      return slot.path;
    } catch (error) {
      discard(temporary);
      throw error;
    }
  }

  private async write(entry: Arriving, content: Chunks, temporary: string, isFinal: boolean): Promise<void> {
    // An entry without a mode gets the one that the system gives to any new file.
    const output = fs.openSync(native(temporary), 'wx', entry.mode === undefined ? 0o666 : 0o600);
    try {
      let position = 0;
      let endsInHole = false;
      const hash = this.verify ? createHash('sha256') : undefined;
      for await (const chunk of content) {
        hash?.update(chunk);
        endsInHole = isHole(chunk);
        for (let at = 0; at < chunk.length && !endsInHole;)
          at += fs.writeSync(output, chunk, at, chunk.length - at, position + at);
        position += chunk.length;
      }
      if (endsInHole) fs.ftruncateSync(output, position);
      if (hash) {
        fs.fsyncSync(output);
        verifyDigest(hash.digest(), temporary, () => this.supervisor.control.checkpoint());
      }
      applyToFile(output, this.attributes(entry, attributesOf(fs.fstatSync(output, { bigint: true }))));
      // Whenever other content is about to go, this content must be on the disk first.
      if (isFinal) fs.fsyncSync(output);
    } finally {
      fs.closeSync(output);
    }
  }
}
