import { expect, test } from 'vitest';
import { directions } from '@shared/games/grid/direction';
import { centreOf, tileOf } from '@shared/games/pac-man/geometry';
import { mazeNames } from '@shared/games/pac-man/plans';
import {
  boardOf,
  ghostsOf,
  hasFood,
  isEyes,
  mazeIn,
  toggleFood,
  type State,
} from '@shared/games/pac-man/state';
import { createRandom, nextInteger, pick } from '@shared/games/random';
import { playing, tick } from './staging';

/** The longest way home in these mazes is under 70 tiles, at four ticks each. */
const longestReturnTicks = 400;

function trespass(state: State): string | undefined {
  const maze = mazeIn(state);
  if (!maze.isOpen(tileOf(state.round.pacMan))) return 'Pac-Man is in a wall';
  for (const ghost of ghostsOf(state)) {
    const { x, y, activity } = ghost;
    const centre = centreOf(tileOf(ghost));
    const isInCorridor = maze.isOpen(tileOf(ghost)) && (x === centre.x || y === centre.y);
    const isInHouse = (x === 112 && y >= 116 && y <= 140) || (x >= 96 && x <= 128 && Math.abs(y - 140) <= 4);
    if (!(activity === 'roaming' || activity === 'returning' ? isInCorridor : isInHouse))
      return JSON.stringify(ghost);
  }
  return undefined;
}

/** Keeps energizers coming, so that many ghosts are eaten all over the maze. */
function restock(state: State): void {
  const board = boardOf(state);
  const [energizer] = mazeIn(state).energizers;
  if (energizer && !hasFood(board, energizer)) toggleFood(board, energizer);
  state.round.frightTicksLeft = 600;
  state.round.ghostsEaten = 0;
  for (const ghost of ghostsOf(state)) ghost.isFrightened = !isEyes(ghost);
}

const runs = [...mazeNames, ...Array.from({ length: 8 }, () => 'generated')].map((mazes, seed) => ({
  mazes,
  seed,
}));

test.each(runs)(
  'mashing keys in $mazes (seed $seed), nobody enters a wall and all eyes get home',
  (settings) => {
    const state = playing(1 + 2 * settings.seed, { ...settings, mode: 'practice' });
    const random = createRandom(settings.seed);
    const ticksAsEyes = new Map<object, number>();
    let revived = 0;
    for (let count = 0; count < 40_000; count++) {
      if (count % 700 === 0 && state.phase === 'playing') restock(state);
      const isFrantic = count % 2000 < 300;
      const events = tick(
        state,
        nextInteger(random, isFrantic ? 1 : 25) === 0 ? pick(random, directions) : undefined,
      );
      revived += events.filter(({ type }) => type === 'ghost-revived').length;
      const problem = trespass(state);
      if (problem) expect.fail(`At tick ${count}: ${problem}`);
      if (state.phase !== 'playing') continue;
      for (const ghost of ghostsOf(state)) {
        const ticks = isEyes(ghost) ? (ticksAsEyes.get(ghost) ?? 0) + 1 : 0;
        if (ticks > longestReturnTicks) expect.fail(`At tick ${count}: ${ghost.name} is lost`);
        ticksAsEyes.set(ghost, ticks);
      }
    }
    expect(revived).toBeGreaterThan(3);
  },
);

test.each(mazeNames)('eyes get home from every tile of %s', (mazes) => {
  const start = playing(1, { mazes });
  Object.assign(start.round.pacMan, { x: 4, y: 4 });
  for (const tile of mazeIn(start).corridors) {
    const state = structuredClone(start);
    const { inky } = state.round.ghosts;
    Object.assign(inky, centreOf(tile), { activity: 'returning' });
    for (let count = 0; count < longestReturnTicks && isEyes(inky); count++) tick(state);
    expect(inky, JSON.stringify(tile)).toMatchObject({ activity: 'waiting', x: 96, y: 140 });
  }
});
