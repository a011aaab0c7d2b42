// Files that come from a server take the disk's own way: its conflicts, its safe write, its backups and its journal.
import { dirname } from 'node:path';
import type { Attributes, Change } from '@shared/transfer/changes';
import { applyToLink, attributesOf } from '../disk/attributes';
import { SlotChangedError, untilClaimed } from '../disk/claim';
import { Draft } from '../disk/draft';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { type Likeness, type Stats, arrivalAt, childOf, inspect } from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { native } from '../disk/lossless';
import { requireValidName } from '../disk/names';
import { flush } from '../disk/open';
import type { Facts } from '../servers/facts';
import { type Berth, isFinal, land } from '../transfer/backup';
import { findSlot } from '../transfer/conflicts';
import { makeFolders } from '../transfer/naming';
import { beginFolder, endFolder, rejoinFolder } from '../transfer/new-folder';
import { paths } from './anywhere';
import { refuseIfSame } from './same-file';
import type { Arrival, Cargo, Carrying, OpenFolder, Target } from './target';
import type { Trip } from './trip';

/** Owners are not kept, so neither are the bits that would run a program as its owner. */
function attributesFor({ kind, mode, modifiedMs }: Facts, fresh: Stats): Attributes {
  const own = attributesOf(fresh);
  return {
    ...own,
    mode: (mode ?? own.mode) & (kind === 'folder' ? 0o3777 : 0o777),
    modifiedMicros: Number.isNaN(modifiedMs) ? own.modifiedMicros : modifiedMs * 1000,
  };
}

const likenessOf = ({ kind, sizeBytes, modifiedMs }: Facts): Likeness => ({
  isFile: () => kind === 'file',
  isDirectory: () => kind === 'folder',
  isSymbolicLink: () => kind === 'link',
  size: BigInt(sizeBytes),
  mtimeMs: BigInt(modifiedMs || 0),
  dev: 0n,
  ino: 0n,
});

export class DiskTarget implements Target {
  constructor(
    private readonly how: Carrying,
    private readonly trip: Trip,
  ) {}

  async join(path: string, makes: boolean): Promise<void> {
    if (makes) makeFolders(path, this.trip.supervisor);
    discardLeftovers(path);
  }

  async enter(cargo: Cargo, parent: OpenFolder): Promise<OpenFolder | undefined> {
    const { supervisor } = this.trip;
    const { source, facts } = cargo;
    return supervisor.attempt('make its folder', source, () =>
      untilClaimed(() => {
        const slot = this.slotFor(cargo, parent);
        if (!slot) return undefined;
        const { path } = slot;
        if (slot.replaces) discardLeftovers(path, () => true);
        const make = () => fs.mkdirSync(native(path), (facts.mode ?? 0o777) | 0o700);
        const state = slot.replaces
          ? rejoinFolder(path, parent)
          : beginFolder({ source, target: path }, parent, make, supervisor);
        return { path, ...state };
      }),
    );
  }

  async place(cargo: Cargo, into: OpenFolder): Promise<Arrival | undefined> {
    const { trip, how } = this;
    const { supervisor, ask } = trip;
    const { source } = cargo;
    let slot: Berth | undefined;
    let draft: Draft | undefined;
    let facts: Facts | undefined;
    let descriptor: number | undefined;

    async function write({ path }: Draft, flushes: boolean): Promise<Facts> {
      if (cargo.facts.kind === 'link') {
        fs.symlinkSync(await ask('readLink', { path: source }), native(path));
        applyToLink(path, attributesFor(cargo.facts, inspect(path)));
        return cargo.facts;
      }
      descriptor ??= draft?.open(cargo.facts.mode === undefined ? 0o666 : 0o600).descriptor;
      const copied = await ask('copyFile', { from: source, to: path, verify: how.verify });
      const fresh = fs.fstatSync(descriptor as number, { bigint: true });
      draft?.finish(attributesFor(copied.facts, fresh), flushes, supervisor.notingFor(source));
      return copied.facts;
    }

    try {
      return await trip.attempt(how.isMove ? 'move it' : 'copy it', source, async () => {
        for (let tries = 1; (slot ??= this.slotFor(cargo, into)); tries++) {
          supervisor.writeIn(into.path);
          draft ??= Draft.beside(slot.path);
          facts ??= await write(draft, how.isMove || slot.replaces !== undefined);
          if (slot.replaces) await refuseIfSame(cargo, slot.path, draft.path, ask);
          const { path } = slot;
          try {
            this.land(draft, slot, source, facts);
            return { to: path, facts };
          } catch (error) {
            slot = undefined;
            if (!(error instanceof SlotChangedError) || tries === 100) throw error;
          }
        }
        return undefined;
      });
    } finally {
      if (draft && !facts) await ask('discard', draft.path).catch(() => {});
      draft?.abandon();
    }
  }

  async leave(folder: OpenFolder, { source, facts }: Cargo, isUnfinished: boolean): Promise<void> {
    const stats = ifPossible(() => inspect(folder.path));
    const attributes = stats && attributesFor(facts, stats);
    endFolder({ ...folder, source, target: folder.path, attributes, isUnfinished }, this.trip.supervisor);
  }

  private slotFor(cargo: Cargo, into: OpenFolder): Berth | undefined {
    const target = childOf(into.path, cargo.name);
    // On Windows a backslash in a server's name would lead out of the folder.
    if (paths.name(target) !== cargo.name) requireValidName(cargo.name);
    const destination = { target: into.path, holdsOwnFiles: false };
    return findSlot({ ...cargo, target }, likenessOf(cargo.facts), destination, this.trip.supervisor);
  }

  private land(draft: Draft, slot: Berth, source: string, { stamp }: Facts): void {
    const { supervisor } = this.trip;
    const arrival = arrivalAt(slot.path, draft.inspect());
    const change: Change = isFinal(slot)
      ? { kind: 'replaced', source, ...arrival }
      : { kind: 'copied', from: source, originalStamp: stamp, ...arrival };
    land(slot, change, supervisor, (free) => draft.place(free));
    supervisor.record(change);
    if (this.how.isMove) flush(dirname(slot.path));
  }
}
