import { createRandom } from '../random';
import { type ArcadeRules, Button, type Input } from '../rules';
import { ballToServe, moveBalls, releaseBalls } from './balls';
import { moveBoss } from './boss';
import { empty, grid, hasBreakable } from './bricks';
import { enemyIntervalTicks, moveEnemies } from './enemies';
import { moveLasers } from './lasers';
import { levels } from './levels';
import { movePill } from './pills';
import {
  type Event,
  type State,
  addLife,
  bossHealth,
  bossLevel,
  clamp,
  enterPhase,
  field,
  phaseLengthTicks,
  screen,
  vausUnitsPerTick,
  vausWidth,
} from './state';

export const skipLevelButton = Button.extra1;
export const addLifeButton = Button.extra2;
/** Until the explosion is over only R serves again, so that a player still firing does not do it by accident. */
export const explosionTicks = 50;
const startingLives = 5;
const mouseUnitsPerTick = 45;

function newLife() {
  const x = field.width / 2;
  return {
    phase: 'playing',
    phaseTicks: 0,
    vaus: { x, form: 'normal', reloadTicks: 0 },
    isServing: true,
    balls: [ballToServe(x)],
    pill: null,
    lasers: [],
    enemies: [],
    enemyWaitTicks: enemyIntervalTicks,
  } satisfies Partial<State>;
}

function newLevel(level: number, rows = levels[level - 1]?.rows) {
  return {
    ...newLife(),
    level,
    levelTicks: 0,
    bricks: rows?.join('') ?? empty.repeat(grid.columns * grid.rows),
    boss: rows ? null : { health: bossHealth, fireTicks: 0, shots: [] },
  } satisfies Partial<State>;
}

function moveVaus(state: State, { pads: [pad], pointerX }: Input): void {
  const { vaus } = state;
  const direction = (pad & Button.right ? 1 : 0) - (pad & Button.left ? 1 : 0);
  const step =
    pointerX === undefined
      ? direction * vausUnitsPerTick
      : clamp(
          (pointerX - screen.fieldLeft) * screen.unitsPerPixel - vaus.x,
          -mouseUnitsPerTick,
          mouseUnitsPerTick,
        );
  const margin = field.wall + vausWidth(state) / 2;
  vaus.x = clamp(vaus.x + step, margin, field.width - margin);
}

function play(state: State, input: Input, pressed: number, events: Event[]): void {
  if (state.phaseTicks === 1) events.push({ kind: 'ready' });
  movePill(state, events);
  if (state.phase !== 'playing') return;
  moveVaus(state, input);
  moveBalls(state, events);
  if (pressed & Button.fire) releaseBalls(state, events);
  moveLasers(state, (input.pads[0] & Button.fire) !== 0, events);
  moveEnemies(state, events);
  const isShot = moveBoss(state, events);

  if (state.boss?.health === 0) enterPhase(state, 'victory', events);
  else if (!state.boss && !hasBreakable(state.bricks)) enterPhase(state, 'cleared', events);
  else if (isShot || state.balls.length === 0)
    enterPhase(state, --state.lives > 0 ? 'ball-lost' : 'game-over', events);
}

const isLastLevel = (state: State) => state.isCustom || state.level === bossLevel;

function cheat(state: State, pressed: number, events: Event[]): void {
  if (state.phase === 'game-over' || state.phase === 'victory') return;
  if (pressed & addLifeButton) addLife(state, events);
  if (!(pressed & skipLevelButton)) return;
  if (!isLastLevel(state)) Object.assign(state, newLevel(state.level + 1));
  else {
    if (state.boss) state.boss.health = 0;
    enterPhase(state, state.boss ? 'victory' : 'cleared', events);
  }
}

export const rules: ArcadeRules<State, Event> = {
  version: 1,

  start: (seed, { options, startLevel, customLevel }) => ({
    random: createRandom(seed),
    isDebug: options.debug === true,
    hasEnemies: options.enemies === true,
    isCustom: customLevel !== undefined,
    score: 0,
    lives: startingLives,
    previousPad: 0,
    ...newLevel(clamp(startLevel, 1, bossLevel), customLevel),
  }),

  step(state, input) {
    const events: Event[] = [];
    const pressed = input.pads[0] & ~state.previousPad;
    state.previousPad = input.pads[0];
    if (state.isDebug) cheat(state, pressed, events);
    state.levelTicks++;
    state.phaseTicks++;

    if (state.phase === 'playing') play(state, input, pressed, events);
    else if (state.phase === 'ball-lost') {
      if (pressed & Button.start || (pressed & Button.fire && state.phaseTicks > explosionTicks)) {
        Object.assign(state, newLife());
        if (state.boss) state.boss.fireTicks = 0;
      }
    } else if (
      state.phase === 'cleared' &&
      state.phaseTicks >= phaseLengthTicks.cleared &&
      !isLastLevel(state)
    )
      Object.assign(state, newLevel(state.level + 1));
    return events;
  },

  status({ score, level, phase, phaseTicks }) {
    const isOver = phase !== 'playing' && phase !== 'ball-lost' && phaseTicks >= phaseLengthTicks[phase];
    return { scores: [score], level, outcome: !isOver ? 'playing' : phase === 'game-over' ? 'lost' : 'won' };
  },
};
