// Whole games without a window, for the tests and the benchmark.
import { startGame, stepGame, type Setup } from '@shared/games/battle-city/game';
import { totalKills } from '@shared/games/battle-city/score';
import type { State } from '@shared/games/battle-city/state';
import { demoCommand } from '@shared/games/battle-city/strategies/guard';

function isUndecided({ phase }: State): boolean {
  return phase === 'intro' || phase === 'battle';
}

const longestStageTicks = 10 * 60 * 60;

/** The demo player's attempt at one stage. `watch` sees the state after every tick. */
export function playStage(seed: number, setup: Setup, watch?: (state: State) => void) {
  const state = startGame(seed, setup);
  let ticks = 0;
  for (; isUndecided(state) && ticks < longestStageTicks; ticks++) {
    stepGame(state, [demoCommand(state, 0), demoCommand(state, 1)]);
    watch?.(state);
  }
  const kills = state.players.reduce((sum, player) => sum + totalKills(player), 0);
  return { state, ticks, kills, isCleared: state.phase === 'cleared' };
}

/** Ticks until enemies with no keeper on the field put the lighthouse out; Infinity if they never do. */
export function unopposedTicks(seed: number, setup: Setup): number {
  const state = startGame(seed, setup);
  for (const player of state.players) player.returnTicks = 2 * longestStageTicks;
  for (let ticks = 0; ticks < longestStageTicks; ticks++) {
    stepGame(state, []);
    if (!state.isLighthouseLit) return ticks;
  }
  return Infinity;
}
