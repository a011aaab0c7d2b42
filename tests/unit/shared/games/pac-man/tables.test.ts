// The figures here are those of "The Pac-Man Dossier". Each is measured by stepping the game.
import { describe, expect, test } from 'vitest';
import { isFlashingWhite } from '@shared/games/pac-man/ghosts';
import { playerOf, type Actor, type GhostName, type State } from '@shared/games/pac-man/state';
import { isScattering } from '@shared/games/pac-man/targeting';
import { collide, eat, hidePacMan, leaveFood, loseLife, playing, putGhost, putPacMan } from './staging';
import { run, shutGhostsIn, tick, ticksUntil } from './staging';

/** On a treadmill: after each tick the actor is put back. 100% is 100 pixels in 80 ticks. */
function percent(state: State, actor: Actor, eachTick = () => {}): number {
  const { x, y, direction } = actor;
  let pixels = 0;
  for (let count = 0; count < 80; count++) {
    eachTick();
    tick(state);
    pixels += Math.abs(actor.x - x) + Math.abs(actor.y - y);
    Object.assign(actor, { x, y, direction });
  }
  return pixels;
}

function speedOf(
  level: number,
  who: 'player' | GhostName,
  { isEnergized = false, x = 11, y = 20, foodLeft = 244 } = {},
) {
  const state = hidePacMan(shutGhostsIn(playing(level)));
  leaveFood(state, foodLeft);
  if (isEnergized) eat(state, 'energizers');
  const prolongFright = () => void (state.round.frightTicksLeft &&= 60);
  if (who !== 'player') return percent(state, putGhost(state, who, { x, y }, 'right'), prolongFright);
  putPacMan(state, { x, y }, 'right');
  return percent(state, state.round.pacMan, prolongFright);
}

describe('speed', () => {
  test.each([
    [1, 80, 90, 75, 50, 40],
    [2, 90, 95, 85, 55, 45],
    [4, 90, 95, 85, 55, 45],
    [5, 100, 100, 95, 60, 50],
    [18, 100, 100, 95, 60, 50],
    [20, 100, 100, 95, 95, 50],
    [21, 90, 90, 95, 95, 50],
    [300, 90, 90, 95, 95, 50],
  ])(
    'level %i: player %i, energized %i, ghost %i, after an energizer %i, tunnel %i',
    (level, ...expected) => {
      expect([
        speedOf(level, 'player'),
        speedOf(level, 'player', { isEnergized: true }),
        speedOf(level, 'pinky'),
        speedOf(level, 'pinky', { isEnergized: true }),
        speedOf(level, 'pinky', { x: 2, y: 17 }),
      ]).toEqual(expected);
      expect(speedOf(level, 'player', { x: 2, y: 17 })).toBe(expected[0]);
    },
  );

  test.each([
    [[1], 20, [75, 80, 85]],
    [[2], 30, [85, 90, 95]],
    [[3, 4], 40, [85, 90, 95]],
    [[5], 40, [95, 100, 105]],
    [[6, 8], 50, [95, 100, 105]],
    [[9, 11], 60, [95, 100, 105]],
    [[12, 14], 80, [95, 100, 105]],
    [[15, 18], 100, [95, 100, 105]],
    [[19, 21, 99], 120, [95, 100, 105]],
  ])('levels %j: Elroy from %i dots, at %j', (levels, dots, [normal, first, second]) => {
    for (const level of levels) {
      const measured = [dots + 1, dots, dots / 2 + 1, dots / 2].map((foodLeft) =>
        speedOf(level, 'blinky', { foodLeft }),
      );
      expect(measured).toEqual([normal, first, first, second]);
      expect(speedOf(level, 'inky', { foodLeft: 5 })).toBe(normal);
    }
  });

  test('eyes move two pixels a tick, and ghosts in the house half a pixel', () => {
    const state = hidePacMan(playing());
    expect(percent(state, state.round.ghosts.clyde)).toBe(40);
    eat(state, 'energizers');
    collide(state, 'blinky');
    ticksUntil(hidePacMan(state), () => state.phase === 'playing');
    expect(percent(state, state.round.ghosts.blinky)).toBe(160);
  });
});

describe('schedule', () => {
  const waveLength = (state: State) => {
    const wasScattering = isScattering(state);
    return ticksUntil(state, () => isScattering(state) !== wasScattering);
  };

  test.each([
    [1, [7, 20, 7, 20, 5, 20, 5]],
    [2, [7, 20, 7, 20, 5, 1033, 1 / 60]],
    [4, [7, 20, 7, 20, 5, 1033, 1 / 60]],
    [5, [5, 20, 5, 20, 5, 1037, 1 / 60]],
    [22, [5, 20, 5, 20, 5, 1037, 1 / 60]],
  ])('level %i', (level, seconds) => {
    const state = hidePacMan(shutGhostsIn(playing(level)));
    expect(isScattering(state)).toBe(true);
    expect(seconds.map(() => waveLength(state) / 60)).toEqual(seconds);
    if (level === 1) expect(() => waveLength(state)).toThrow('never');
  });

  test('fright stops the clock, and a lost life restarts it', () => {
    const state = playing();
    eat(state, 'energizers');
    expect(1 + waveLength(state)).toBe((7 + 6) * 60);
    hidePacMan(loseLife(state));
    expect([isScattering(state), waveLength(state)]).toEqual([true, 7 * 60]);
  });

  /** Whether a ghost in a straight corridor turns back within a tile of what happens. */
  function reverses(state: State, happen: () => unknown): boolean {
    const ghost = putGhost(state, 'blinky', { x: 10, y: 20 }, 'right');
    happen();
    run(state, 14);
    return ghost.direction === 'left';
  }

  test('ghosts reverse at each change of wave', () => {
    const state = hidePacMan(shutGhostsIn(playing()));
    run(state, 7 * 60 - 16);
    expect(reverses(state, () => tick(state))).toBe(false);
    expect(reverses(state, () => tick(state))).toBe(true);
    run(state, 20 * 60 - 15);
    expect(reverses(state, () => tick(state))).toBe(true);
  });

  test.each([1, 17, 21])('ghosts reverse at an energizer on level %i, but not when fright ends', (level) => {
    const state = shutGhostsIn(playing(level));
    expect(reverses(state, () => eat(state, 'energizers'))).toBe(true);
    ticksUntil(state, () => state.round.frightTicksLeft <= 1);
    expect(reverses(state, () => tick(state))).toBe(false);
  });
});

test.each(
  [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0].map((seconds, index) => [
    index + 1,
    seconds,
  ]),
)('on level %i fright lasts %i s and ends in flashes', (level, seconds) => {
  const state = playing(level);
  eat(state, 'energizers');
  let colours = '';
  for (; state.round.ghosts.blinky.isFrightened; tick(state)) colours += isFlashingWhite(state) ? 'w' : 'b';
  expect(colours).toHaveLength(seconds * 60);
  expect(colours.match(/w+/g)?.length ?? 0).toBe(seconds === 0 ? 0 : seconds === 1 ? 3 : 5);
  if (seconds > 0) expect(colours).toMatch(/wb{14}w{14}$/);
});

describe('release', () => {
  const inside = ['pinky', 'inky', 'clyde'] as const;

  /** How many dots have been eaten when each ghost starts to leave. */
  function dotsAtRelease(state: State) {
    let dots = 0;
    run(hidePacMan(state), 3);
    return inside.map((name) => {
      for (; state.round.ghosts[name].activity === 'waiting'; dots++) {
        eat(state, 'dots');
        run(state, 2);
      }
      return dots;
    });
  }

  test.each([
    [1, [0, 30, 90]],
    [2, [0, 0, 50]],
    [3, [0, 0, 0]],
    [21, [0, 0, 0]],
  ])('on level %i, after %j dots', (level, dots) => {
    expect(dotsAtRelease(playing(level))).toEqual(dots);
  });

  test("after a lost life, at 7 and 17 dots; from 32, Clyde's own counter takes over", () => {
    expect(dotsAtRelease(loseLife(playing(3)))).toEqual([7, 17, 32]);
    expect(dotsAtRelease(loseLife(playing(1)))).toEqual([7, 17, 32 + 60]);
  });

  test.each([
    [1, 4],
    [4, 4],
    [5, 3],
  ])('on level %i, one every %i s while no dot is eaten', (level, seconds) => {
    const state = loseLife(playing(level));
    run(hidePacMan(state), 100);
    eat(state, 'dots');
    const waits = inside.map((name) =>
      ticksUntil(state, () => state.round.ghosts[name].activity !== 'waiting'),
    );
    expect(waits).toEqual([seconds * 60, seconds * 60, seconds * 60]);
  });

  test('a ghost leaves to the left, or to the right if the wave changed while it was inside', () => {
    const state = hidePacMan(playing());
    const headings = inside.map((name) => {
      ticksUntil(state, () => state.round.ghosts[name].activity === 'roaming');
      return state.round.ghosts[name].direction;
    });
    expect(headings).toEqual(['left', 'left', 'right']);
  });

  test('a revived Blinky leaves at once, while another waits its turn', () => {
    for (const [name, activity] of [
      ['blinky', 'leaving'],
      ['inky', 'waiting'],
    ] as const) {
      const state = playing();
      eat(state, 'energizers');
      collide(state, name);
      ticksUntil(hidePacMan(state), () => state.round.ghosts[name].activity === 'entering');
      ticksUntil(state, () => state.round.ghosts[name].activity !== 'entering');
      run(state, 5);
      expect(state.round.ghosts[name]).toMatchObject({ activity, isFrightened: false });
    }
  });
});

test.each([
  [[1], 'cherry', 100],
  [[2], 'strawberry', 300],
  [[3, 4], 'peach', 500],
  [[5, 6], 'apple', 700],
  [[7, 8], 'grapes', 1000],
  [[9, 10], 'flagship', 2000],
  [[11, 12], 'bell', 3000],
  [[13, 40], 'key', 5000],
])('the fruit of levels %j is the %s, worth %i', (levels, fruit, points) => {
  for (const level of levels) {
    const state = shutGhostsIn(playing(level));
    leaveFood(state, 244 - 69);
    eat(state, 'dots');
    putPacMan(state, { x: 11, y: 20 }, 'right');
    expect(run(state, 30)).toEqual([{ type: 'fruit-eaten', fruit, points }]);
    expect(playerOf(state).score).toBe(10 + points);
  }
});
