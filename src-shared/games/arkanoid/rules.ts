import { createRandom } from '../random';
import { type ArcadeRules, Button, type Input, type LevelRows, type Setup } from '../rules';
import { ballToServe, moveBalls, releaseBalls } from './balls';
import { moveBoss } from './boss';
import { newBoss } from './boss-phases';
import { empty, grid, hasBreakable } from './bricks';
import { generateWall } from './daily-wall';
import { enemyIntervalTicks, moveEnemies } from './enemies';
import { moveLasers } from './lasers';
import { levels } from './levels';
import { payTimeBonus } from './par';
import { movePill } from './pills';
import {
  type CoinOp,
  type Event,
  type State,
  addLife,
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
const startingLives = { report: 5, coinOp: 3 };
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

function newLevel(
  level: number,
  coinOp: CoinOp | undefined,
  rows: LevelRows | undefined = levels[level - 1]?.rows,
) {
  return {
    ...newLife(),
    level,
    levelTicks: 0,
    bricks: rows?.join('') ?? empty.repeat(grid.columns * grid.rows),
    boss: rows ? null : newBoss(coinOp !== undefined),
    ...(coinOp && { coinOp: { ...coinOp, playTicks: 0, timeBonus: 0 } }),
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
  if (state.coinOp && !state.isServing) state.coinOp.playTicks++;
  movePill(state, events);
  if (state.phase !== 'playing') return;
  moveVaus(state, input);
  moveBalls(state, events);
  if (pressed & Button.fire) releaseBalls(state, events);
  moveLasers(state, (input.pads[0] & Button.fire) !== 0, events);
  moveEnemies(state, events);
  const isShot = moveBoss(state, events);

  if (state.boss ? state.boss.health === 0 : !hasBreakable(state.bricks)) {
    payTimeBonus(state, events);
    enterPhase(state, state.boss ? 'victory' : 'cleared', events);
  } else if (isShot || state.balls.length === 0)
    enterPhase(state, --state.lives > 0 ? 'ball-lost' : 'game-over', events);
}

export const isLastLevel = (state: State) =>
  state.isCustom || state.level === bossLevel || state.coinOp?.isDaily === true;

function cheat(state: State, pressed: number, events: Event[]): void {
  if (state.phase === 'game-over' || state.phase === 'victory') return;
  if (pressed & addLifeButton) addLife(state, events);
  if (!(pressed & skipLevelButton)) return;
  if (!isLastLevel(state)) Object.assign(state, newLevel(state.level + 1, state.coinOp));
  else {
    if (state.boss) state.boss.health = 0;
    enterPhase(state, state.boss ? 'victory' : 'cleared', events);
  }
}

/** Saved runs call the report's rules the 'arcade' mode, so the arcade rules are 'coin-op'. */
function start(seed: number, { mode, options, startLevel, customLevel }: Setup): State {
  const random = createRandom(seed);
  const isDaily = mode === 'daily';
  const coinOp = isDaily || mode === 'coin-op' ? { isDaily, playTicks: 0, timeBonus: 0 } : undefined;
  return {
    random,
    isDebug: options.debug === true,
    hasEnemies: options.enemies === true,
    isCustom: customLevel !== undefined,
    score: 0,
    lives: coinOp ? startingLives.coinOp : startingLives.report,
    previousPad: 0,
    ...newLevel(clamp(startLevel, 1, bossLevel), coinOp, isDaily ? generateWall(random) : customLevel),
  };
}

export const rules: ArcadeRules<State, Event> = {
  version: 2,

  start,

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
      Object.assign(state, newLevel(state.level + 1, state.coinOp));
    return events;
  },

  status({ score, level, phase, phaseTicks }) {
    const isOver = phase !== 'playing' && phase !== 'ball-lost' && phaseTicks >= phaseLengthTicks[phase];
    return { scores: [score], level, outcome: !isOver ? 'playing' : phase === 'game-over' ? 'lost' : 'won' };
  },
};
