// Where an item may go on a server. The questions and their outcomes are those of a disk (transfer/conflicts.ts).
import { legalName } from '@shared/files/legal-name';
import { looseName } from '@shared/files/loose-name';
import { CancelledError } from '@shared/jobs/control';
import { noTrashThere } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import { numberedName } from '@shared/transfer/numbered-name';
import { kindWords } from '@shared/transfer/phrases';
import type { Facts } from '../servers/facts';
import { paths } from './anywhere';
import type { Cargo, OpenFolder } from './target';
import type { Trip } from './trip';

export interface ServerSlot {
  readonly path: string;
  /** What is overwritten, or the folder that is merged into. */
  readonly replaces?: Facts;
  /** It lies in a folder that the job has made, and was not looked at. */
  readonly isFree?: boolean;
}

const strayByte = /[\udc80-\udcff]/u;
const sideOf = (path: string, { kind, sizeBytes, modifiedMs }: Facts) => ({
  path,
  kind,
  sizeBytes,
  modifiedMs,
});

export class ServerSlots {
  /** The paths of what this job has put in place, by a spelling that is the same wherever case is ignored. */
  private readonly placed = new Map<string, string[]>();

  constructor(
    private readonly sources: ReadonlySet<string>,
    private readonly trip: Trip,
  ) {}

  notePlaced(path: string): void {
    this.placed.set(looseName(path), [...(this.placed.get(looseName(path)) ?? []), path]);
  }

  /** Undefined means nowhere, and it has been reported. `isTaken` is set once the name has proved to be. */
  async find(cargo: Cargo, into: OpenFolder, isTaken = false): Promise<ServerSlot | undefined> {
    const { supervisor, ask } = this.trip;
    const { source, facts } = cargo;
    const name = this.legalNameOf(cargo);
    if (name === undefined) return undefined;
    const path = paths.join(into.path, name);
    if (into.isNew && !isTaken && !this.placed.has(looseName(path))) return { path, isFree: true };
    const existing = await ask('facts', { path });
    if (!existing) return { path };
    const skip = (reason: string) => void supervisor.report(source, reason);
    if (cargo.keepsBoth) return this.beside(path, facts);
    if (path === source) return skip(`It is the same ${facts.kind} as ${path}.`);
    if (facts.kind === 'folder' && existing.kind === 'folder' && !this.sources.has(path))
      return { path, replaces: existing };

    const over = (isTold: boolean) =>
      isTold || !supervisor.keeping.backup || this.goesWithoutBackup(source, path)
        ? { path, replaces: existing }
        : undefined;
    if (cargo.overwritesStamp === existing.stamp && facts.kind === existing.kind) return over(false);
    const obstacle = await this.obstacleTo(path, facts, existing);
    const isAsked = supervisor.standing.conflict === undefined;
    const choice = supervisor.ask({
      kind: 'conflict',
      incoming: sideOf(source, facts),
      existing: sideOf(path, existing),
      obstacle,
      whyNotKept: obstacle ? undefined : noTrashThere,
    });
    const taken = `Skipped: ${path} already exists`;
    if (choice === 'cancel') throw new CancelledError();
    if (choice === 'keep-both') return this.beside(path, facts);
    if (obstacle) return skip(`${taken}. ${obstacle}`);
    // A server's dates are whole seconds, so a copy there must not pass for older than its original.
    const isNewer = Math.floor(facts.modifiedMs / 1000) > existing.modifiedMs / 1000;
    if (choice === 'overwrite' || (choice === 'newer' && isNewer)) return over(isAsked);
    return skip(choice === 'newer' ? `${taken} and is not older.` : `${taken}.`);
  }

  private legalNameOf({ source, name }: Cargo): string | undefined {
    if (!strayByte.test(name)) return name;
    const { supervisor } = this.trip;
    const message = `A name on a server cannot hold bytes that are not UTF-8. It would take “${printable(legalName(name))}”.`;
    const choice = supervisor.ask({ kind: 'bad-name', path: source, message });
    if (choice === 'cancel') throw new CancelledError();
    return choice === 'rename' ? legalName(name) : void supervisor.report(source, message);
  }

  private async obstacleTo(path: string, incoming: Facts, existing: Facts): Promise<string | undefined> {
    if (incoming.kind !== existing.kind && (existing.kind !== 'link' || incoming.kind === 'folder'))
      return `Twindeck does not replace ${kindWords[existing.kind]} with ${kindWords[incoming.kind]}.`;
    if (await this.isPlaced(path)) return 'This job has just put another item of the same name there.';
    return this.sources.has(path) ? 'What is in the way is itself one of the chosen items.' : undefined;
  }

  /** Under another spelling too, unless the server lists both. */
  private async isPlaced(path: string): Promise<boolean> {
    const spellings = this.placed.get(looseName(path));
    if (!spellings || spellings.includes(path)) return spellings !== undefined;
    const listed = new Set((await this.trip.ask('list', paths.parent(path))).map(({ name }) => name));
    return ![path, ...spellings].every((spelling) => listed.has(paths.name(spelling)));
  }

  private goesWithoutBackup(source: string, path: string): boolean {
    const { supervisor } = this.trip;
    const choice = supervisor.ask({ kind: 'no-backup', path, message: noTrashThere });
    if (choice === 'cancel') throw new CancelledError();
    if (choice !== 'overwrite')
      supervisor.report(
        source,
        `Skipped: ${path} could not be kept, so it was not overwritten. ${noTrashThere}`,
      );
    return choice === 'overwrite';
  }

  private async beside(taken: string, { kind }: Facts): Promise<ServerSlot> {
    for (let step = 1; ; step++) {
      this.trip.supervisor.control.checkpoint();
      const path = paths.join(paths.parent(taken), numberedName(paths.name(taken), kind === 'folder', step));
      if (!(await this.trip.ask('facts', { path }))) return { path };
    }
  }
}
