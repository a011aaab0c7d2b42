// What a player's run leaves behind: a saved game while it lasts, and results when it ends.
import { type Run, replayOf, rulesVersionOf } from '@shared/games/arcade/run';
import type { Status } from '@shared/games/rules';
import { formatCount } from '@shared/text/format';
import { recordDaily } from './daily';
import type { ActionGame, Game, Mode } from './definition';
import { type Placing, type Slot, recordResult, saveOf, writeSave } from './records';
import { tableIdOf } from './score-tables';
import { countFinishedGame } from './statistics';

interface Played {
  readonly game: Game;
  readonly definition: ActionGame;
  readonly mode: Mode;
  readonly run: Run;
}

export function slotOf({ isShort }: Mode): Slot {
  return isShort ? 'short' : 'long';
}

export function levelName(definition: ActionGame, level: number, mode?: Mode): string {
  return `${mode?.levelWord ?? definition.levelWord ?? 'Level'} ${level}`;
}

/** Its mode, unless that is the game's first, and its day or level. */
export function describeRun({ definition, mode, run }: Played, level: number): string[] {
  return [
    ...(mode === definition.modes[0] ? [] : [mode.label]),
    run.setup.daily?.day ?? levelName(definition, level, mode),
  ];
}

export function saveRun(played: Played): void {
  const { game, definition, mode, run } = played;
  const { scores, level } = definition.rules.status(run.state);
  const summary = [...describeRun(played, level), formatCount(Math.max(...scores))];
  writeSave(game, slotOf(mode), rulesVersionOf(run.setup), run, summary.join(' · '));
}

/** Returns each player's place in the top ten. */
export function finishRun({ game, definition, mode, run }: Played, status: Status): (Placing | undefined)[] {
  const { daily, options } = run.setup;
  const detail =
    daily?.day ??
    (status.outcome === 'won' ? (mode.wonHeading ?? 'Victory') : levelName(definition, status.level, mode));
  const replay = run.isReplayWhole ? replayOf(run) : undefined;
  const placings: (Placing | undefined)[] = [];
  // The higher score goes in first, so that the lower cannot change its rank.
  for (const [player, score] of [...status.scores.entries()].toSorted((a, b) => b[1] - a[1])) {
    if (!run.isScored || score === 0) continue;
    if (daily) recordDaily(game.id, daily, score);
    const result = { table: tableIdOf(game, mode, options), score, detail };
    placings[player] = recordResult(game, rulesVersionOf(run.setup), result, replay);
  }
  countFinishedGame(game.id);
  saveOf(game, slotOf(mode)).set(null);
  return placings;
}
