// Whole games without a window, for the tests and the benchmark.
import { startGame, stepGame, type Setup } from '@shared/games/battle-city/game';
import { totalKills } from '@shared/games/battle-city/score';
import type { State } from '@shared/games/battle-city/state';
import { demoCommand } from '@shared/games/battle-city/strategies/guard';
import { pieceAt, stopsTanks } from '@shared/games/battle-city/terrain';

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

/** Ticks until enemies with no player on the field destroy the base; Infinity if they never do. */
export function unopposedTicks(seed: number, setup: Setup): number {
  const state = startGame(seed, setup);
  for (const player of state.players) player.returnTicks = 2 * longestStageTicks;
  for (let ticks = 0; ticks < longestStageTicks; ticks++) {
    stepGame(state, []);
    if (!state.isLighthouseLit) return ticks;
  }
  return Infinity;
}

/** Judges from positions alone, without the rules' own collision tests and counters. */
export function referee() {
  const rests = new Map<number, { x: number; y: number; ticks: number }>();
  return (state: State) => {
    for (const tank of state.tanks) {
      const fault = (what: string) =>
        new Error(`Stage ${state.stageNumber}: ${JSON.stringify(tank)} ${what}`);
      const { x, y } = tank;
      const rest = rests.get(tank.id);
      if (rest?.x === x && rest.y === y) {
        const isHeld = tank.stunTicks > 0 || (tank.seat === null && state.freezeTicks > 0);
        if (!isHeld && ++rest.ticks >= 300) throw fault('is jammed');
      } else rests.set(tank.id, { x, y, ticks: 0 });
      if (Math.min(x, y) < 0 || Math.max(x, y) > 192) throw fault('left the field');
      for (let row = Math.floor(y / 4); row * 4 < y + 16; row++) {
        for (let column = Math.floor(x / 4); column * 4 < x + 16; column++) {
          if (stopsTanks(pieceAt(state.terrain, column, row))) throw fault('is in a wall');
        }
      }
      if (
        state.tanks.some(
          (other) => other !== tank && Math.abs(other.x - x) < 16 && Math.abs(other.y - y) < 16,
        )
      ) {
        throw fault('is in another tank');
      }
    }
  };
}
