// Carries files to, from or between servers, many at once.
import { UserError } from '@shared/failure';
import { looseName } from '@shared/files/loose-name';
import { inParallel } from '@shared/in-parallel';
import { isServerPath } from '@shared/servers/address';
import { requestsAtOnce } from '@shared/servers/limits';
import { type Change, ofKind } from '@shared/transfer/changes';
import { kindWords } from '@shared/transfer/phrases';
import { removeIf } from '../disk/claim';
import { stampOf } from '../disk/inspect';
import { removeIfEmpty } from '../transfer/new-folder';
import { factsAt } from './anywhere';
import { DiskTarget } from './disk-target';
import { refuseIfSameFolder } from './same-file';
import { ServerSlots } from './server-slots';
import { ServerTarget } from './server-target';
import { type Found, fromTheDepths, markAsStaying } from './survey';
import type { Arrival, Cargo, Carrying, OpenFolder, Target } from './target';
import type { Trip } from './trip';

/** Something that was found, with where it goes. What has no parent needs `into`. */
export type Load = Found & Pick<Cargo, 'keepsBoth' | 'overwritesStamp'> & { readonly into?: string };

/** Each large file has megabytes under way, and they would only slow each other down. */
const largeBytes = 4 * 1024 * 1024;

const cargoOf = ({ path: source, name, facts, keepsBoth, overwritesStamp }: Load): Cargo => ({
  source,
  name,
  facts,
  keepsBoth,
  overwritesStamp,
});

export class Carrier {
  private readonly targets: Record<'disk' | 'server', Target>;
  private readonly opened = new Map<Found, Promise<OpenFolder | undefined>>();
  /** Work that must take turns, by what it is about. */
  private readonly turns = new Map<string, Promise<unknown>>();
  /** What an interrupted run of this job had done, by source. */
  private readonly arrived = new Map<string | undefined, Arrival>();
  private readonly made = new Map<string | undefined, string>();

  constructor(
    private readonly how: Carrying,
    sources: readonly string[],
    private readonly trip: Trip,
    earlier: readonly Change[] = [],
  ) {
    const slots = new ServerSlots(new Set(sources), trip);
    this.targets = { disk: new DiskTarget(how, trip), server: new ServerTarget(how, slots, trip) };
    for (const change of ofKind(earlier, 'copied', 'replaced', 'folder-made', 'on-server')) {
      const { to } = change;
      const source = change.source ?? ('from' in change ? change.from : undefined);
      const stamp = ('originalStamp' in change && change.originalStamp) || '';
      if (change.kind === 'folder-made' || (change.kind === 'on-server' && change.what === 'made'))
        this.made.set(source, to);
      else this.arrived.set(source, { to, facts: { stamp, sizeBytes: parseInt(stamp) } });
    }
  }

  targetAt(path: string): Target {
    return this.targets[isServerPath(path) ? 'server' : 'disk'];
  }

  /** A folder comes before what it holds, and the files are in the job's total. */
  async carry(loads: readonly Load[]): Promise<void> {
    const isFolder = ({ facts }: Load) => facts.kind === 'folder';
    this.trip.supervisor.progress.markTotalFinal();
    try {
      await inParallel(loads, requestsAtOnce, (load) => {
        if (!isFolder(load)) return this.carryFile(load);
        const opening = this.open(load);
        this.opened.set(load, opening);
        return opening;
      });
    } finally {
      await fromTheDepths(loads.filter(isFolder), (load) => this.close(load));
    }
  }

  private async homeOf({ parent, into = '' }: Load): Promise<OpenFolder | undefined> {
    return parent ? this.opened.get(parent) : { path: into };
  }

  private async inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = this.turns.get(key)?.then(work, work) ?? work();
    this.turns.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.turns.get(key) === turn) this.turns.delete(key);
    }
  }

  /** Two names that differ in case may be one in the target. */
  private byName<T>({ path }: OpenFolder, { name }: Load, work: () => Promise<T>): Promise<T> {
    return this.inTurn(looseName(`${path}/${name}`), work);
  }

  private async open(load: Load): Promise<OpenFolder | undefined> {
    const home = await this.homeOf(load);
    const made = this.made.get(load.path);
    if (!home || load.isUnread) return undefined;
    if (made !== undefined && (await factsAt(made, this.trip.ask))?.kind === 'folder') {
      await this.targetAt(made).join(made, false);
      return { path: made, isResumed: true };
    }
    return this.byName(home, load, () => this.targetAt(home.path).enter(cargoOf(load), home));
  }

  private async close(load: Load): Promise<void> {
    const { trip } = this;
    const { path } = load;
    const folder = await this.opened.get(load)?.catch(() => undefined);
    if (!folder) return markAsStaying(load);
    await this.targetAt(folder.path).leave(folder, cargoOf(load), trip.isCutShort && load.holdsMore === true);
    if (!this.how.isMove || load.holdsMore) return;
    const isRemoved = await trip.insist('remove it', path, async () => {
      if (!folder.isNew) await refuseIfSameFolder(path, folder.path, trip.ask);
      if (isServerPath(path)) await trip.ask('remove', { path, isFolder: true });
      else if (!removeIfEmpty(path))
        throw new UserError('not-empty', 'It was kept, because something is new in it.');
      trip.record({ what: 'moved', from: path, to: folder.path });
      return true;
    });
    if (!isRemoved) markAsStaying(load);
  }

  private async carryFile(load: Load): Promise<void> {
    const { supervisor } = this.trip;
    const { progress } = supervisor;
    const { path, facts } = load;
    const home = await this.homeOf(load);
    let arrival = this.arrived.get(path);
    if (arrival) progress.addDone(facts.sizeBytes);
    else if (facts.kind === 'special')
      supervisor.report(path, `It is ${kindWords.special}, which has no content to copy.`);
    else if (home) {
      const place = () => this.targetAt(home.path).place(cargoOf(load), home);
      arrival = await this.byName(home, load, () =>
        facts.sizeBytes < largeBytes ? place() : this.inTurn('', place),
      );
      if (arrival?.isRenamed) progress.addDone(facts.sizeBytes);
      if (arrival) progress.addTotal(arrival.facts.sizeBytes - facts.sizeBytes);
    }
    if (arrival) progress.addDone(0, 1);
    else if (!supervisor.control.isCancelled) progress.addTotal(-facts.sizeBytes, -1);
    if (!arrival || (this.how.isMove && !(await this.removeOriginal(load, arrival)))) markAsStaying(load);
  }

  /** A pause or a question may have let hours pass, so both files are looked at again. */
  private async removeOriginal(
    { path, facts: { kind, stamp } }: Load,
    { to, facts, isRenamed }: Arrival,
  ): Promise<boolean> {
    const { trip } = this;
    const kept = (why: string) => new UserError('busy', `It was kept, because ${why}.`);
    async function remove(): Promise<void> {
      const [copy, now] = await Promise.all([factsAt(to, trip.ask), factsAt(path, trip.ask)]);
      if (!now) return;
      if (copy?.kind !== kind || (kind === 'file' && copy.sizeBytes !== facts.sizeBytes))
        throw kept(`its copy ${to} has changed`);
      const changed = kept('it has changed since it was copied');
      if (now.stamp !== facts.stamp || (isServerPath(path) && now.stamp !== stamp)) throw changed;
      if (isServerPath(path)) await trip.ask('remove', { path, isFolder: false });
      else if (!removeIf(path, (_, stats) => stampOf(stats) === facts.stamp)) throw changed;
    }
    const isGone = isRenamed || (await trip.insist('remove it', path, () => remove().then(() => true)));
    if (isGone) trip.record({ what: 'moved', from: path, to });
    return isGone ?? false;
  }
}
