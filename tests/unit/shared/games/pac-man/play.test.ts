import { describe, expect, test } from 'vitest';
import { centreOf, tileOf } from '@shared/games/pac-man/geometry';
import { pacManRules } from '@shared/games/pac-man/rules';
import { boardOf, ghostNames, playerOf, type State } from '@shared/games/pac-man/state';
import { Button } from '@shared/games/rules';
import { clearLevel, collide, eat, hidePacMan, leaveFood, loseLife, playing, playOn } from './staging';
import { putGhost, putPacMan, run, shutGhostsIn, tick, ticksUntil } from './staging';

const alone = (level = 1, settings = {}) => shutGhostsIn(playing(level, settings));

function phasesUntilPlay(state: State): string[] {
  const phases = new Set<string>();
  ticksUntil(state, () => phases.add(state.phase).has('playing') || state.phase === 'over');
  return [...phases];
}

describe('steering', () => {
  test('he stops at a wall, in the middle of the tile', () => {
    const state = alone();
    run(state, 200);
    expect(state.round.pacMan).toMatchObject(centreOf({ x: 9, y: 26 }));
  });

  test('a turn tapped early is taken at the next opening', () => {
    const state = alone();
    putPacMan(state, { x: 26, y: 32 }, 'left');
    run(state, 10);
    tick(state, 'up');
    run(state, 100);
    expect(state.round.pacMan).toMatchObject(centreOf({ x: 21, y: 29 }));
  });

  test('he turns back at once', () => {
    const state = alone();
    run(state, 3);
    tick(state, 'right');
    expect(state.round.pacMan.x).toBe(112 - 3 + 1);
  });

  test('turning early cuts the corner and gains three ticks; turning late still makes it', () => {
    const ticksRound = (pressAfter: number) => {
      const state = alone();
      leaveFood(state, 10);
      putPacMan(state, { x: 14, y: 20 }, 'left');
      run(state, pressAfter);
      const ticks = ticksUntil(state, () => tileOf(state.round.pacMan).y === 22, 'down');
      expect(state.round.pacMan.x).toBe(100);
      return pressAfter + ticks;
    };
    expect(ticksRound(16) - ticksRound(0)).toBe(3);
    expect(ticksRound(19)).toBe(ticksRound(16) + 3);
  });

  test('the tunnel joins the two sides', () => {
    const state = alone();
    putPacMan(state, { x: 1, y: 17 }, 'left');
    run(state, 24);
    expect(state.round.pacMan).toMatchObject(centreOf({ x: 26, y: 17 }));
  });

  test('the ghost house is closed to him', () => {
    const state = alone();
    putPacMan(state, { x: 13, y: 14 }, 'right');
    run(state, 20, 'down');
    expect(state.round.pacMan.y).toBe(116);
  });
});

describe('eating', () => {
  test.each([
    ['dot', { x: 1, y: 9 }, 10, 1],
    ['energizer', { x: 1, y: 6 }, 50, 3],
  ])('a %s at %o scores %i and halts him for %i ticks', (_kind, tile, points, haltTicks) => {
    const state = alone();
    putPacMan(state, tile, 'up');
    tick(state);
    const { y } = state.round.pacMan;
    expect(playerOf(state).score).toBe(points);
    expect(ticksUntil(state, () => state.round.pacMan.y !== y) - 1).toBe(haltTicks);
  });

  test('a maze is worth 2,600, and fruit comes after 70 and 170 dots', () => {
    const state = alone();
    const fruitAfter = Array.from({ length: 244 }, (_, index) =>
      eat(state, index < 4 ? 'energizers' : 'dots').some(({ type }) => type === 'fruit-appeared')
        ? [index + 1]
        : [],
    ).flat();
    expect([fruitAfter, playerOf(state).score, state.phase]).toEqual([[70, 170], 2600, 'cleared']);
  });

  test('fruit stays for 9 to 10 seconds', () => {
    const stays = Array.from({ length: 20 }, (_, seed) => {
      const state = alone(1, { seed });
      leaveFood(state, 244 - 69);
      eat(state, 'dots');
      return ticksUntil(state, () => state.round.fruitTicksLeft === 0);
    });
    expect(Math.min(...stays)).toBeGreaterThanOrEqual(540);
    expect(Math.max(...stays)).toBeLessThanOrEqual(600);
    expect(new Set(stays).size).toBeGreaterThan(5);
  });

  test('ghosts are worth 200 to 1,600, each with a pause of a second, and an energizer starts the chain again', () => {
    const state = playing();
    const pointsFor = (name: (typeof ghostNames)[number]) => {
      const before = playerOf(state).score;
      collide(state, name);
      expect(ticksUntil(state, () => state.phase === 'playing')).toBe(60);
      return playerOf(state).score - before;
    };
    eat(state, 'energizers');
    expect(ghostNames.map(pointsFor)).toEqual([200, 400, 800, 1600]);
    run(hidePacMan(state), 200);
    eat(state, 'energizers');
    expect(pointsFor('blinky')).toBe(200);
  });

  test('the one extra life comes at 10,000', () => {
    const state = alone();
    const livesAfterDot = (score: number) => {
      playerOf(state).score = score;
      eat(state, 'dots');
      return playerOf(state).lives;
    };
    expect([9980, 9990, 10_000, 19_990].map(livesAfterDot)).toEqual([3, 4, 4, 4]);
  });
});

describe('contact', () => {
  test.each([
    ['swap tiles in one tick pass each other', 95, 96, 'playing'],
    ['come to share a tile meet', 94, 96, 'caught'],
  ])('two who %s', (_case, pacManX, ghostX, phase) => {
    const state = alone();
    putPacMan(state, { x: 11, y: 20 }, 'right');
    state.round.pacMan.x = pacManX;
    Object.assign(putGhost(state, 'blinky', { x: 12, y: 20 }, 'left'), { x: ghostX, carry: 70 });
    run(state, 8);
    expect(state.phase).toBe(phase);
  });

  test('eyes are harmless', () => {
    const state = playing();
    eat(state, 'energizers');
    collide(state, 'blinky');
    playOn(state);
    expect([tick(state), state.phase]).toEqual([[], 'playing']);
  });
});

describe('the course of a game', () => {
  test('it opens with its tune and "Ready!"', () => {
    const state = pacManRules.start(1, { mode: 'one', options: {}, startLevel: 1 });
    expect(tick(state)).toEqual([{ type: 'phase', phase: 'opening' }]);
    expect(phasesUntilPlay(state)).toEqual(['opening', 'ready', 'playing']);
  });

  test('a lost life keeps the dots as they were, and the third ends the game', () => {
    const state = playing();
    eat(state, 'dots');
    collide(state, 'blinky');
    expect(phasesUntilPlay(state)).toEqual(['caught', 'dying', 'ready', 'playing']);
    expect([boardOf(state).foodLeft, playerOf(state).lives, state.round.pacMan.x]).toEqual([243, 2, 112]);
    collide(loseLife(state), 'blinky');
    expect(phasesUntilPlay(state)).toEqual(['caught', 'dying', 'player-out', 'over']);
    expect(pacManRules.status(state)).toEqual({ scores: [10], level: 1, outcome: 'lost' });
  });

  test('the maze flashes after each level, and intermissions follow 2, 5, 9, 13 and 17', () => {
    const state = playing();
    const withIntermission = [];
    for (let level = 1; level <= 22; level++) {
      expect(boardOf(state)).toMatchObject({ level, foodLeft: 244 });
      clearLevel(state);
      const phases = phasesUntilPlay(state);
      expect(phases.slice(0, 2)).toEqual(['cleared', 'flashing']);
      if (phases.includes('intermission')) withIntermission.push(level);
    }
    expect(withIntermission).toEqual([2, 5, 9, 13, 17]);
  });

  test('an intermission can be skipped', () => {
    const state = playing(2);
    clearLevel(state);
    ticksUntil(state, () => state.phase === 'intermission');
    pacManRules.step(state, { pads: [Button.fire, 0] });
    expect([state.phase, boardOf(state).level]).toEqual(['ready', 3]);
  });

  test('two players take turns, each with a board, score and lives of their own', () => {
    const state = playing(1, { mode: 'two' });
    clearLevel(state);
    playerOf(playOn(state)).lives = 5;
    const turns = [];
    while (state.phase !== 'over') {
      turns.push(`${state.turn + 1}:${boardOf(state).level}:${boardOf(state).foodLeft}`);
      eat(state, 'dots');
      loseLife(state);
    }
    expect(turns.join(' ')).toBe('1:2:244 2:1:244 1:2:243 2:1:243 1:2:242 2:1:242 1:2:241 1:2:240');
    expect(pacManRules.status(state).scores).toEqual([60, 30]);
  });

  test('practice never runs out of lives', () => {
    const state = playing(1, { mode: 'practice' });
    for (let life = 0; life < 5; life++) expect(loseLife(state).phase).toBe('playing');
  });
});
