// The record of operations, which the window and the command line share: a folder with a folder for each.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { UserError } from '@shared/failure';
import type { Deed } from '@shared/history/deed';
import { journalLimits } from '@shared/history/rows';
import type { Change } from '@shared/transfer/changes';
import { dataFolder } from '../store/folders';
import { type Entry, type Part, type State, partOf, passedMarkOf, readEntry } from './entry';
import { JournalFiles } from './files';
import { Turn } from './turn';

const dayMs = 86_400_000;
const isId = (name: string) => /^[\da-z]{8,}-[\da-f]{8}$/.test(name);

export const inUse = () => new UserError('busy', 'Another job or Twindeck is working on that operation.');

let lastMs = 0;

/** Never the same twice, so that the order of quick operations is certain. */
export const nowMs = () => (lastMs = Math.max(lastMs + 1, Date.now()));

export class Journal {
  private readonly files = new JournalFiles();

  constructor(readonly folder = join(dataFolder(), 'journal')) {}

  /** The last done first. */
  list(): Entry[] {
    const ids = this.files.namesIn(this.folder).filter(isId);
    return ids.flatMap((id) => this.find(id) ?? []).toSorted((a, b) => b.doneMs - a.doneMs);
  }

  /** A turn that is claimed but still empty shows within moments whether its process runs or was killed. */
  async listOnceKnown(): Promise<Entry[]> {
    for (;;) {
      const entries = this.list();
      if (entries.every(({ standing, state }) => standing !== 'running' || state)) return entries;
      await setTimeout(50);
    }
  }

  find(id: string): Entry | undefined {
    return isId(id) ? readEntry(this.files, this.folder, id) : undefined;
  }

  begin(deed: Deed, isFromWindow: boolean): Turn {
    const doneMs = nowMs();
    const id = `${doneMs.toString(36)}-${randomBytes(4).toString('hex')}`;
    const state: State = { deed, isFromWindow, doneMs, itemCount: 0, sizeBytes: 0 };
    return this.takeTurn(
      { id, folder: join(this.folder, id), lastTurn: -1 },
      { ...state, interrupted: 'doing', steps: 0 },
    );
  }

  /** Throws a UserError if anyone has had a turn since `entry` was read. */
  takeTurn(entry: Pick<Entry, 'id' | 'folder' | 'lastTurn'>, ifKilled: State): Turn {
    const turn = Turn.open(this.files, entry, entry.lastTurn + 1, ifKilled);
    if (!turn) throw inUse();
    return turn;
  }

  /** Undefined if it is damaged. */
  read<T>(entry: Entry, turn: number | undefined, part: Part): Promise<T[] | undefined> {
    return turn === undefined ? Promise.resolve([]) : this.files.readList<T>(partOf(entry, turn, part));
  }

  /**
   * The changes that stand. A folder that a later undo made anew stands in for the old one, or what happened to that
   * could not be undone.
   */
  async standingOf(entry: Entry): Promise<Change[] | undefined> {
    const changes = await this.read<Change>(entry, entry.state?.standing, 'changes');
    const isOfFolder = (change: Change) =>
      (change.kind === 'moved' || change.kind === 'renamed') && change.stamp.startsWith('folder');
    if (!changes?.some(isOfFolder)) return changes;
    const stamps = new Map<string, string>();
    const remadeMs = ({ state }: Entry) => state?.remade?.[1] ?? 0;
    for (const other of this.list().toSorted((a, b) => remadeMs(a) - remadeMs(b))) {
      if (remadeMs(other) < entry.doneMs) continue;
      for (const [path, stamp] of (await this.read<[string, string]>(
        other,
        other.state?.remade?.[0],
        'remade',
      )) ?? [])
        stamps.set(path, stamp);
    }
    return changes.map((change) =>
      isOfFolder(change) && 'identity' in change
        ? { ...change, stamp: stamps.get(change.to) ?? change.stamp }
        : change,
    );
  }

  pass(entry: Entry): void {
    this.files.create(passedMarkOf(entry), nowMs());
  }

  remove({ folder }: Pick<Entry, 'folder'>): Promise<void> {
    return this.files.removeFolder(folder);
  }

  /** Keeps to the limits. The newest operation stays whatever its size, and an interrupted one until it is old. */
  async prune(): Promise<void> {
    const entries = this.list();
    let sizeBytes = 0;
    for (const [index, entry] of entries.entries()) {
      const { standing, state, doneMs, isPassed } = entry;
      sizeBytes += state?.sizeBytes ?? 0;
      const isOpen = state?.interrupted !== undefined && !isPassed;
      const isSurplus = index >= journalLimits.operations || (index > 0 && sizeBytes > journalLimits.bytes);
      const isOld = Date.now() - Math.max(doneMs, state?.undoneMs ?? 0) > journalLimits.days * dayMs;
      if (standing !== 'running' && (isOld || (isSurplus && !isOpen))) await this.remove(entry);
    }
    // What a kill left of one that was being made or removed.
    const known = new Set(entries.map(({ id }) => id));
    for (const id of this.files.namesIn(this.folder))
      if (isId(id) && !known.has(id) && Date.now() - parseInt(id, 36) > dayMs && !this.find(id))
        await this.remove({ folder: join(this.folder, id) });
  }
}
