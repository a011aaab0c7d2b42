// What the arcade remembers of each game: settings, the saved run, the top ten and its replays.
import { type Result, freeReplaySlot, rankOf, withEntry } from '@shared/games/arcade/scores';
import { seal, unseal } from '@shared/games/arcade/seal';
import { stored } from '../app/stored';
import { askText } from '../ui/questions';
import { tablesOf } from './score-tables';
import type { Game } from './definition';
import { arcadeSettings } from './sound';

const maxNameLength = 16;

export const settingsOf = (game: Game) => stored('game-settings', game.id);
export const saveOf = (game: Game) => stored('game-save', game.id);
export const scoresOf = (game: Game) => stored('game-scores', game.id);
export const levelsOf = (game: Game) => stored('game-levels', game.id);
const replayIn = (game: Game, slot: number) => stored('game-replay', `${game.id}-${slot}`);

export async function loadRecords(game: Game): Promise<void> {
  await Promise.all([
    arcadeSettings.loaded,
    settingsOf(game).loaded,
    saveOf(game).loaded,
    scoresOf(game).loaded,
  ]);
}

export function writeSave(game: Game, rulesVersion: number, value: unknown, summary: string): void {
  saveOf(game).set({ ...seal(value, rulesVersion), summary });
}

export function readSave(game: Game, rulesVersion: number): unknown {
  return unseal(saveOf(game).get(), rulesVersion, 'The saved game');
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
  const table = tablesOf(game).find(({ id }) => id === result.table);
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

/** Resolves to false if the player leaves the name as it is. */
export async function askForName(game: Game, { table, rank }: Placing): Promise<boolean> {
  const scores = scoresOf(game);
  const answer = await askText({
    title: rank === 1 ? 'A new best!' : `Number ${rank} in the top ten`,
    label: 'Your name',
    action: 'Save',
    initial: scores.get()[table]?.[rank - 1]?.name,
    accept: (text) => {
      const name = text.trim();
      if (name === '' || Array.from(name).length > maxNameLength)
        throw new RangeError(`A name has 1 to ${maxNameLength} characters.`);
      const entries = scores.get()[table] ?? [];
      scores.patch({
        [table]: entries.map((entry, index) => (index === rank - 1 ? { ...entry, name } : entry)),
      });
      arcadeSettings.patch({ playerName: name });
    },
  });
  return answer !== undefined;
}
