// What the arcade remembers of each game: settings, the saved run, the top ten and its replays.
import { type Result, freeReplaySlot, rankOf, withEntry } from '@shared/games/arcade/scores';
import { isSound, seal, unseal } from '@shared/games/arcade/seal';
import { stored, useStored } from '../app/stored';
import { arcadeSettings } from './audio-output';
import { dailyLog } from './daily';
import type { Game } from './definition';
import { statistics } from './statistics';

export const maxNameLength = 16;

/** A short game is saved apart, so that a daily round never costs a campaign. */
export type Slot = 'long' | 'short';

export const settingsOf = (game: Game) => stored('game-settings', game.id);
export const saveOf = (game: Game, slot: Slot) =>
  stored('game-save', slot === 'long' ? game.id : `${game.id}-short`);
export const scoresOf = (game: Game) => stored('game-scores', game.id);
export const levelsOf = (game: Game) => stored('game-levels', game.id);
const replayIn = (game: Game, slot: number) => stored('game-replay', `${game.id}-${slot}`);

export async function loadRecords(game: Game): Promise<void> {
  await Promise.all([
    arcadeSettings.loaded,
    settingsOf(game).loaded,
    dailyLog.loaded,
    statistics.loaded,
    saveOf(game, 'long').loaded,
    saveOf(game, 'short').loaded,
    scoresOf(game).loaded,
  ]);
}

export function useSaves(game: Game): { slot: Slot; summary: string }[] {
  const saves = [
    ['long', useStored(saveOf(game, 'long'))],
    ['short', useStored(saveOf(game, 'short'))],
  ] as const;
  return saves.flatMap(([slot, save]) => (save ? [{ slot, summary: save.summary }] : []));
}

export function writeSave(
  game: Game,
  slot: Slot,
  rulesVersion: number,
  value: unknown,
  summary: string,
): void {
  saveOf(game, slot).set({ ...seal(value, rulesVersion), summary });
}

export function readSave(game: Game, slot: Slot, rulesVersion: number): unknown {
  return unseal(saveOf(game, slot).get(), rulesVersion, 'The saved game');
}

/** For a look at what is saved: undefined where `readSave` would refuse. */
export function peekSave(game: Game, slot: Slot, rulesVersion: number): unknown {
  const save = saveOf(game, slot).get();
  return save && isSound(save, rulesVersion) ? JSON.parse(save.json) : undefined;
}

export async function readReplay(game: Game, rulesVersion: number, slot: number): Promise<unknown> {
  const replay = replayIn(game, slot);
  await replay.loaded;
  return unseal(replay.get(), rulesVersion, 'The replay');
}

export interface Placing {
  readonly table: string;
  readonly rank: number;
}

/** Enters a result under the last name used, so that it is safe before anyone is asked for theirs. */
export function recordResult(
  game: Game,
  rulesVersion: number,
  result: Result,
  replay?: unknown,
): Placing | undefined {
  const table = game.tables.find(({ id }) => id === result.table);
  if (!table) throw new RangeError(`${game.title} has no score table ${result.table}.`);
  const scores = scoresOf(game).get();
  const rank = rankOf(scores, table, result);
  if (rank === undefined) return undefined;
  const replaySlot = replay === undefined ? undefined : freeReplaySlot(scores);
  if (replaySlot !== undefined) replayIn(game, replaySlot).set(seal(replay, rulesVersion));
  const { score, tieBreak, detail } = result;
  const name = arcadeSettings.get().playerName || 'Player';
  scoresOf(game).set(
    withEntry(scores, table, rank, { name, score, tieBreak, detail, timeMs: Date.now(), replaySlot }),
  );
  return { table: table.id, rank };
}

export function nameAt(game: Game, { table, rank }: Placing): string {
  return scoresOf(game).get()[table]?.[rank - 1]?.name ?? '';
}

export function rename(game: Game, { table, rank }: Placing, name: string): void {
  const entries = scoresOf(game).get()[table] ?? [];
  scoresOf(game).patch({
    [table]: entries.map((entry, index) => (index === rank - 1 ? { ...entry, name } : entry)),
  });
  arcadeSettings.patch({ playerName: name });
}
