// Which operation has its turn for Ctrl+Z, and which for redo.
import type { HistoryRow } from '@shared/history/rows';
import type { Entry } from '../journal/entry';
import { titleOfEntry } from './refusals';

/** One that cannot be undone has its turn too, or Ctrl+Z after it would take back something older without warning. */
export function nextToUndo(entries: readonly Entry[]): Entry | undefined {
  return entries.find(({ standing, isPassed }) => standing !== 'undone' && !isPassed);
}

/** As in an editor, doing something new ends the line. */
export function nextToRedo(entries: readonly Entry[]): Entry | undefined {
  const undoneMs = ({ standing, state }: Entry) => (standing === 'undone' && state?.undoneMs) || 0;
  const [last] = entries.toSorted((a, b) => undoneMs(b) - undoneMs(a));
  const lastBegunMs = Math.max(0, ...entries.map(({ id }) => parseInt(id, 36)));
  return last && undoneMs(last) > lastBegunMs ? last : undefined;
}

export function rowOf(entry: Entry): HistoryRow {
  const { id, doneMs, standing, isPassed, state } = entry;
  return {
    id,
    title: titleOfEntry(entry),
    doneMs,
    isFromWindow: state?.isFromWindow ?? false,
    standing,
    itemCount: state?.itemCount ?? 0,
    isPassed,
    canFinish: standing === 'half-undone' || (standing === 'interrupted' && state?.orders !== undefined),
  };
}
