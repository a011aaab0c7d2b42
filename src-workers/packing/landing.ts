// Where the entries of an archive go on the disk, and how they get there. Nothing is ever written through a link:
// every folder on the way is one that was made here, or seen to be a real folder.
import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { mayBeRefused } from '@shared/files/legal-name';
import type { Attributes, Change } from '@shared/transfer/changes';
import { maxLinkBytes } from '../archives/catalogue';
import { gather } from '../archives/chunks';
import type { Chunks, EntryFacts } from '../archives/entry';
import { innerName, innerParent } from '../archives/entry-names';
import { damaged } from '../archives/errors';
import { applyToLink, attributesOf, firstModeFor } from '../disk/attributes';
import { untilClaimed } from '../disk/claim';
import { verifyDigest } from '../disk/content';
import { Draft } from '../disk/draft';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { type Likeness, arrivalAt, childOf, inspect, stampOf } from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { native, realPath } from '../disk/lossless';
import { requireValidName } from '../disk/names';
import { type Berth, isFinal, land } from '../transfer/backup';
import { findSlot } from '../transfer/conflicts';
import type { Earlier } from '../transfer/earlier';
import { type FolderState, beginFolder, endFolder, rejoinFolder } from '../transfer/new-folder';
import type { Supervisor } from '../transfer/supervisor';
import { linkTo, writeFile } from '../transfer/write';

/** An entry on its way out. */
export interface Arriving extends Pick<EntryFacts, 'kind' | 'sizeBytes' | 'modifiedMs' | 'mode' | 'sameAs'> {
  /** Its whole path through the archive, for the user. */
  readonly source: string;
  /** Below the target folder, with `/` between its parts. */
  readonly relative: string;
  /** A file with this stamp is overwritten without a question. */
  readonly overwritesStamp?: string;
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
  /** The folders to give their dates and modes, parents first, each with its own entry if that has come. */
  private readonly made = new Map<string, FolderState & { entry?: Arriving }>();
  /** Those that were there, and hold the marks of a killed job. */
  private readonly joined = new Set<string>();
  private readonly archive: string;
  private readonly archiveStamp: string;
  private readonly archiveModifiedMs: number;

  constructor(
    archive: string,
    folder: string,
    private readonly care: { readonly verify: boolean; readonly flushes?: boolean },
    private readonly earlier: Earlier,
    private readonly supervisor: Supervisor,
  ) {
    this.archive = realPath(archive);
    const stats = inspect(this.archive);
    this.archiveStamp = stampOf(stats);
    this.archiveModifiedMs = Number(stats.mtimeMs);
    this.folders.set('', folder);
    this.join(folder);
  }

  placeFolder(entry: Arriving): void {
    const path = this.folderAt(entry.relative, entry.source, entry.modifiedMs);
    const state = path === undefined ? undefined : this.made.get(path);
    if (state) state.entry = entry;
  }

  /** Gives where it went, or undefined if it was skipped and reported. */
  async placeFile(entry: Arriving, content: Chunks): Promise<string | undefined> {
    if (entry.kind === 'link') {
      const target = await gather(content, maxLinkBytes);
      if (!target?.length || target.includes(0)) throw damaged('a link has no usable target');
      return this.place(entry, ({ path }) => {
        fs.symlinkSync(target, native(path));
        applyToLink(path, this.attributes(entry, attributesOf(inspect(path))));
      });
    }
    return this.place(entry, (draft, flushes) => this.write(entry, content, draft, flushes));
  }

  /** `original` is a file that this job has unpacked. Where the disk has no hard links, it is copied. */
  placeHardLink(entry: Arriving, original: string): Promise<string | undefined> {
    const stats = inspect(original);
    if (!stats.isFile())
      throw new UserError('bad-input', 'It is a hard link to something that is not a file.');
    const { supervisor } = this;
    return this.place({ ...entry, sizeBytes: Number(stats.size) }, (draft, flushes) => {
      if (linkTo(original, draft.path)) return;
      supervisor.note('hard-links', entry.source);
      const [options, checkpoint] = [
        { isMove: false, verify: this.care.verify },
        () => supervisor.control.checkpoint(),
      ];
      writeFile(original, draft, options, flushes, checkpoint, supervisor.notingFor(entry.source));
    });
  }

  /** Folders get their dates and modes last, when nothing more is written to them. */
  finish(wasCutShort: boolean): void {
    for (const folder of this.joined) discardLeftovers(folder, (path) => this.made.has(path));
    for (const [target, { entry, ...state }] of [...this.made].toReversed()) {
      const stats = entry && ifPossible(() => inspect(target));
      const attributes = stats && this.attributes(entry, attributesOf(stats));
      endFolder({ ...state, target, attributes, isUnfinished: wasCutShort }, this.supervisor);
    }
  }

  /** Which folders the archive has is not known yet, so the marks of all unfinished ones stay until the end. */
  private join(folder: string): void {
    discardLeftovers(folder, () => Boolean(this.joined.add(folder)));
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

  private slotFor(entry: Arriving): Berth | undefined {
    const { source, relative, kind, sizeBytes = 0, modifiedMs, overwritesStamp } = entry;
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
    const item = { source, target: childOf(folder, innerName(relative)), overwritesStamp };
    return findSlot(item, incoming, { target: folder, holdsOwnFiles: false }, this.supervisor);
  }

  /** In a folder of this job's own the name is all but sure to be free, and taking it finds out if it is not. */
  private freshSlotFor({ relative, sameAs }: Arriving): Berth | undefined {
    // A hard link that is skipped has to leave the content for the next one.
    if (sameAs !== undefined) return undefined;
    const [folder, name] = [this.folders.get(innerParent(relative)), innerName(relative)];
    if (folder === undefined || !this.made.get(folder)?.isNew || mayBeRefused(name)) return undefined;
    requireValidName(name);
    return { path: childOf(folder, name) };
  }

  /** Where an interrupted run of this job made the folder, if it did. */
  private resumeFolder(relative: string, source: string): string | undefined {
    const path = this.earlier.madeFrom(source);
    if (path === undefined) return undefined;
    this.folderAt(innerParent(relative), dirname(source));
    this.made.set(path, { isResumed: true });
    return path;
  }

  private folderAt(relative: string, source: string, modifiedMs?: number): string | undefined {
    if (this.folders.has(relative)) return this.folders.get(relative);
    const path =
      this.resumeFolder(relative, source) ??
      untilClaimed(() => {
        const slot = this.slotFor({ source, relative, kind: 'folder', modifiedMs });
        if (!slot) return undefined;
        const parent = this.made.get(dirname(slot.path)) ?? {};
        const state = slot.replaces
          ? rejoinFolder(slot.path, parent)
          : beginFolder(
              { source, target: slot.path },
              parent,
              () => fs.mkdirSync(native(slot.path)),
              this.supervisor,
            );
        if (slot.replaces) this.join(slot.path);
        if (state.isNew || state.isResumed) this.made.set(slot.path, state);
        return slot.path;
      });
    this.folders.set(relative, path);
    return path;
  }

  private async place(
    entry: Arriving,
    write: (draft: Draft, flushes: boolean) => unknown,
  ): Promise<string | undefined> {
    const done = this.earlier.copyOf(entry.source);
    if (done !== undefined) return done;
    // The size of a file that was compressed alone is known only afterwards, and a conflict must show it.
    const isSized = entry.sizeBytes !== undefined;
    let asked = isSized ? (this.freshSlotFor(entry) ?? this.slotFor(entry)) : undefined;
    const beside = isSized ? asked?.path : childOf(this.folders.get('') ?? '', 'any');
    if (beside === undefined) return undefined;
    this.supervisor.writeIn(dirname(beside));
    const draft = Draft.beside(beside);
    try {
      await write(draft, this.care.flushes || !asked || asked.replaces !== undefined);
      return untilClaimed(() => {
        const slot = asked ?? this.slotFor({ ...entry, sizeBytes: Number(inspect(draft.path).size) });
        asked = undefined;
        if (!slot) return undefined;
        const arrival = { source: entry.source, ...arrivalAt(slot.path, draft.inspect()) };
        const change: Change = isFinal(slot)
          ? { kind: 'replaced', ...arrival }
          : { kind: 'copied', from: this.archive, originalStamp: this.archiveStamp, ...arrival };
        land(slot, change, this.supervisor, (free) => draft.place(free));
        this.supervisor.record(change);
        return slot.path;
      });
    } finally {
      draft.abandon();
    }
  }

  private async write(entry: Arriving, content: Chunks, draft: Draft, flushes: boolean): Promise<void> {
    // An entry without a mode gets the one that the system gives to any new file.
    const output = draft.open(
      entry.mode === undefined ? 0o666 : firstModeFor({ mode: entry.mode }),
    ).descriptor;
    let position = 0;
    let endsInHole = false;
    const hash = this.care.verify ? createHash('sha256') : undefined;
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
      verifyDigest(hash.digest(), draft.path, () => this.supervisor.control.checkpoint());
    }
    const attributes = this.attributes(entry, attributesOf(fs.fstatSync(output, { bigint: true })));
    draft.finish(attributes, flushes, this.supervisor.notingFor(entry.source));
  }
}
