import type { ScoreEntry } from '../stored';

export const tableSize = 10;

export interface ScoreTable {
  /** Scores are stored under it, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** After the figure: 'moves'. */
  readonly unit?: string;
  readonly isLowerBetter?: boolean;
}

export interface Result {
  readonly table: string;
  readonly score: number;
  /** Between equal scores the lower one ranks first; then the earlier one. */
  readonly tieBreak?: number;
  /** 'Level 12', '1:05' */
  readonly detail: string;
}

export type Scores = Readonly<Record<string, ScoreEntry[]>>;

/** Its place from 1, or undefined outside the top ten. */
export function rankOf(scores: Scores, table: ScoreTable, result: Result): number | undefined {
  const sign = table.isLowerBetter ? 1 : -1;
  const ahead = (scores[table.id] ?? []).filter(
    (entry) => (sign * (entry.score - result.score) || (entry.tieBreak ?? 0) - (result.tieBreak ?? 0)) <= 0,
  );
  return ahead.length < tableSize ? ahead.length + 1 : undefined;
}

export function withEntry(scores: Scores, table: ScoreTable, rank: number, entry: ScoreEntry): Scores {
  return {
    ...scores,
    [table.id]: (scores[table.id] ?? []).toSpliced(rank - 1, 0, entry).slice(0, tableSize),
  };
}

/** Slots of entries that have dropped out are used again, so replay files never pile up. */
export function freeReplaySlot(scores: Scores): number {
  const taken = new Set(Object.values(scores).flatMap((entries) => entries.map((entry) => entry.replaySlot)));
  let slot = 0;
  while (taken.has(slot)) slot++;
  return slot;
}

export function describeScore(table: ScoreTable, score: number): string {
  return [score.toLocaleString('en-US'), table.unit].filter(Boolean).join(' ');
}
