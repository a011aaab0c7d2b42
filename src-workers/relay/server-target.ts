// Puts files and folders on a server: each file under a temporary name, and by a rename once it is whole.
import { UserError } from '@shared/failure';
import { serverOf } from '@shared/servers/address';
import type { Facts } from '../servers/facts';
import { temporaryOnServer } from '../servers/place';
import { unlessRefused } from '../servers/refusals';
import { linkTargetAt, readIfSmall } from './anywhere';
import { makeServerFolders } from './naming';
import { refuseIfSame } from './same-file';
import type { ServerSlot, ServerSlots } from './server-slots';
import type { Arrival, Cargo, Carrying, OpenFolder, Target } from './target';
import type { Trip } from './trip';

const mostClaims = 100;

const contested = (path: string) =>
  new UserError('exists', `Something else keeps taking the name ${path}.`, path);

export class ServerTarget implements Target {
  constructor(
    private readonly how: Carrying,
    private readonly slots: ServerSlots,
    private readonly trip: Trip,
  ) {}

  async join(path: string, makes: boolean): Promise<void> {
    const { trip } = this;
    await trip.attempt('open it', path, async () => {
      if (makes) await makeServerFolders(path, trip);
      await trip.ask('discardLeftovers', path);
    });
  }

  enter(cargo: Cargo, parent: OpenFolder): Promise<OpenFolder | undefined> {
    const { trip, slots } = this;
    const { source, facts } = cargo;
    const mode = facts.mode === undefined ? undefined : (facts.mode & 0o777) | 0o700;
    let isTried = false;
    return trip.attempt('make its folder', source, async () => {
      for (let isTaken = isTried; ; isTaken = true) {
        const slot = await slots.find(cargo, parent, isTaken);
        if (!slot) return undefined;
        const { path, replaces } = slot;
        // The answer to an earlier try may have been lost with the connection.
        if (replaces && !isTried) return trip.ask('discardLeftovers', path).then(() => ({ path }));
        try {
          isTried = true;
          if (!replaces) await trip.ask('makeFolder', { path, mode });
          trip.record({ what: 'made', to: path, source });
          return { path, isNew: true };
        } catch (error) {
          const isThere = await trip.ask('facts', { path });
          isTried = (error as UserError).code === 'disconnected';
          if (!isThere || isTaken) throw error;
        }
      }
    });
  }

  async place(cargo: Cargo, into: OpenFolder): Promise<Arrival | undefined> {
    const { trip, how, slots } = this;
    const { source } = cargo;
    const temporary = temporaryOnServer(into.path);
    let mayRename = how.isMove && serverOf(source) === serverOf(into.path);
    let slot: ServerSlot | undefined;
    let facts: Facts | undefined;
    let hasTemporary = false;
    const arrival = await trip.attempt(how.isMove ? 'move it' : 'copy it', source, async () => {
      for (let claims = 0; (slot ??= await slots.find(cargo, into, claims > 0)); slot = undefined) {
        if (++claims > mostClaims) throw contested(slot.path);
        const placing = { to: slot.path, replaces: slot.replaces?.stamp, isFree: slot.isFree };
        // Overwriting goes by a copy, whose temporary file tells whether the two are one. So does a move across disks.
        if (mayRename && !slot.replaces) {
          const isRenamed = await unlessRefused(trip.ask('place', { ...placing, from: source }));
          if (isRenamed) return { to: slot.path, facts: cargo.facts, isRenamed };
          if (isRenamed === false) continue;
          mayRename = false;
        }
        hasTemporary = true;
        facts ??= await this.write(cargo, temporary, how.isMove || slot.replaces !== undefined);
        if (slot.replaces) await refuseIfSame(cargo, slot.path, temporary, trip.ask);
        if (!(await trip.ask('place', { ...placing, from: temporary }))) continue;
        hasTemporary = false;
        trip.record({
          what: slot.replaces ? 'overwritten' : 'copied',
          to: slot.path,
          source,
          originalStamp: facts.stamp,
        });
        return { to: slot.path, facts };
      }
      return undefined;
    });
    if (arrival) slots.notePlaced(arrival.to);
    // One that stays is cleared away by the next job there.
    if (hasTemporary) await trip.ask('discard', temporary).catch(() => {});
    return arrival;
  }

  async leave(
    { path, isNew, isResumed }: OpenFolder,
    { facts }: Cargo,
    isUnfinished: boolean,
  ): Promise<void> {
    const { trip } = this;
    if (!isNew && !isResumed) return;
    const attributes = { path, mode: facts.mode && facts.mode & 0o3777, modifiedMs: facts.modifiedMs };
    const done = (work: Promise<void>) => unlessRefused(work.then(() => true));
    await trip.insist('set the date and mode of the folder', path, async () => {
      // Folders are made ahead of their files. One that never got any would pass for a complete copy.
      if (isUnfinished && (await done(trip.ask('remove', { path, isFolder: true })))) return;
      if (!(await done(trip.ask('setAttributes', attributes)))) trip.supervisor.note('dates', path);
    });
  }

  private async write({ source, facts }: Cargo, temporary: string, flushes: boolean): Promise<Facts> {
    const { ask, supervisor } = this.trip;
    if (facts.kind === 'link') {
      await ask('discard', temporary);
      await ask('makeLink', { path: temporary, target: await linkTargetAt(source, ask) });
      return facts;
    }
    const copied = await ask('copyFile', {
      from: source,
      read: readIfSmall(source, facts),
      to: temporary,
      flushes,
      verify: this.how.verify,
    });
    for (const shortfall of copied.shortfalls) supervisor.note(shortfall, source);
    return copied.facts;
  }
}
