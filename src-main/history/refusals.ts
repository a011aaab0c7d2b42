// Why an operation cannot be undone, as far as the journal alone can tell.
import { titleOf } from '@shared/history/deed';
import { journalLimits } from '@shared/history/rows';
import { noUndo } from '@shared/servers/address';
import { formatCount } from '@shared/text/format';
import { type Change, isReversible } from '@shared/transfer/changes';
import type { Entry } from '../journal/entry';
import type { Journal } from '../journal/journal';
import { findOverlap } from '../operations/overlap';

export const damaged = 'Its record in the journal is damaged.';

export const titleOfEntry = ({ state }: Entry) => (state ? titleOf(state.deed) : 'An operation');

/** For an entry that nothing can be done with. */
export function whyOutOfReach({ standing, isNewer, state }: Entry): string | undefined {
  if (standing === 'running') return 'It is still running.';
  if (standing === 'unreadable') return isNewer ? 'It was done by a newer Twindeck.' : damaged;
  if (state?.flaw !== 'too-many') return undefined;
  return `Twindeck remembers at most ${formatCount(journalLimits.filesOfOne)} files of one operation.`;
}

export function whyIrreversible(changes: readonly Change[]): string | undefined {
  const has = (kind: Change['kind']) => changes.some((change) => change.kind === kind);
  if (has('on-server')) return noUndo;
  if (changes.some(isReversible) || (!has('replaced') && !has('deleted'))) return undefined;
  if (has('replaced')) return 'What was overwritten cannot be brought back.';
  return process.platform === 'linux'
    ? 'What was deleted permanently cannot be brought back.'
    : "Only the system's trash can restore its items, and what was deleted permanently is gone.";
}

function footprintOf(changes: readonly Change[]) {
  const paths = { read: [] as string[], filled: [] as string[], vacated: [] as string[] };
  for (const change of changes.filter(isReversible)) {
    if (change.kind === 'copied-files') {
      paths.read.push(change.fromFolder);
      paths.filled.push(change.toFolder);
      continue;
    }
    if ('to' in change && change.kind !== 'folder-left') paths.filled.push(change.to);
    if ('from' in change && change.from)
      paths[change.kind === 'copied' ? 'read' : 'vacated'].push(change.from);
  }
  return paths;
}

/** Another process may be at work on these files. */
export async function whyBusy(journal: Journal, changes: readonly Change[]): Promise<string | undefined> {
  const ours = Object.values(footprintOf(changes)).flat();
  for (const other of journal.list().filter(({ standing }) => standing === 'running')) {
    const path = findOverlap(ours, (await journal.read<string>(other, 0, 'paths')) ?? []);
    if (path !== undefined) return `“${titleOfEntry(other)}” is still running, and uses ${path}.`;
  }
  return undefined;
}

/** A later operation builds on this one if it used what this one made, or took a name that this one freed. */
export async function whyNeeded(
  journal: Journal,
  entry: Entry,
  changes: readonly Change[],
): Promise<string | undefined> {
  const { filled, vacated } = footprintOf(changes);
  for (const later of journal.list()) {
    if (later.doneMs <= entry.doneMs || later.isPassed || later.standing === 'undone') continue;
    const theirs = footprintOf((await journal.read<Change>(later, later.state?.standing, 'changes')) ?? []);
    const written = [...theirs.filled, ...theirs.vacated];
    const path = findOverlap(filled, [...written, ...theirs.read]) ?? findOverlap(vacated, written);
    if (path !== undefined)
      return `“${titleOfEntry(later)}” came later and depends on ${path}. Undo that first.`;
  }
  return undefined;
}
