// One tick of the chase itself.
import { nextInteger } from '../random';
import { ticksPerSecond } from '../rules';
import { dotPoints, frightTicksIn, fruitIn, refill, speedsIn } from './attack';
import { fruitSpot, samePoint, tileOf } from './geometry';
import { moveGhost, orderReversal } from './ghosts';
import { countDot, releaseNext } from './house';
import { fruitPoints, waveTicks } from './levels';
import { foodPerMaze } from './maze';
import { earnPixels, walkPixel } from './movement';
import {
  type PacManEvent,
  type Phase,
  type State,
  boardOf,
  ghostsOf,
  hasFood,
  isEyes,
  mazeIn,
  playerOf,
  toggleFood,
} from './state';

const haltTicks = { dot: 1, energizer: 3 };
const energizerPoints = 50;
const extraLifeScore = 10_000;
const foodEatenForFruit = [70, 170];
const shortestFruitTicks = 9 * ticksPerSecond;
const fruitReachPixels = 4;

/** For the first, second, third and fourth ghost on one energizer. */
export const ghostPoints = (ghostsEaten: number) => 100 * 2 ** ghostsEaten;

export function award(state: State, points: number, events: PacManEvent[]): void {
  const player = playerOf(state);
  if (!state.attack && player.score < extraLifeScore && player.score + points >= extraLifeScore) {
    player.lives++;
    events.push({ type: 'extra-life' });
  }
  player.score += points;
}

function runClocks(state: State): void {
  const { round } = state;
  if (round.fruitTicksLeft > 0) round.fruitTicksLeft--;
  if (round.frightTicksLeft > 0) {
    if (--round.frightTicksLeft === 0) for (const ghost of ghostsOf(state)) ghost.isFrightened = false;
  } else if (++round.waveTicks === waveTicks(boardOf(state).level)[round.wave]) {
    round.wave++;
    round.waveTicks = 0;
    orderReversal(state);
  }
}

function energize(state: State): void {
  const { round } = state;
  round.frightTicksLeft = frightTicksIn(state);
  round.ghostsEaten = 0;
  orderReversal(state);
  for (const ghost of ghostsOf(state)) ghost.isFrightened = round.frightTicksLeft > 0 && !isEyes(ghost);
}

function showFruit({ round }: State, events: PacManEvent[]): void {
  round.fruitTicksLeft = shortestFruitTicks + nextInteger(round.random, ticksPerSecond + 1);
  events.push({ type: 'fruit-appeared' });
}

function eatFood(state: State, events: PacManEvent[]): void {
  const { round } = state;
  const board = boardOf(state);
  const tile = tileOf(round.pacMan);
  if (!hasFood(board, tile)) return;
  const type = mazeIn(state).isEnergizer(tile) ? 'energizer' : 'dot';
  toggleFood(board, tile);
  events.push({ type, tile });
  award(state, type === 'dot' ? dotPoints(state) : energizerPoints, events);
  round.pacMan.haltTicks = haltTicks[type];
  countDot(state);
  if (type === 'energizer') energize(state);
  if (!state.attack && foodEatenForFruit.includes(foodPerMaze - board.foodLeft)) showFruit(state, events);
}

function refillMaze(state: State, events: PacManEvent[]): void {
  const tiles = state.attack && refill(state);
  if (!state.attack || !tiles) return;
  state.attack.chain++;
  events.push({ type: 'refilled', tiles });
  showFruit(state, events);
}

function eatFruit(state: State, events: PacManEvent[]): void {
  const { round } = state;
  const { x, y } = round.pacMan;
  if (round.fruitTicksLeft === 0 || Math.abs(x - fruitSpot.x) + Math.abs(y - fruitSpot.y) > fruitReachPixels)
    return;
  const fruit = fruitIn(state);
  round.fruitTicksLeft = 0;
  events.push({ type: 'fruit-eaten', fruit, points: fruitPoints[fruit] });
  award(state, fruitPoints[fruit], events);
}

function movePacMan(state: State): void {
  const { pacMan, frightTicksLeft } = state.round;
  if (pacMan.haltTicks > 0) {
    pacMan.haltTicks--;
    return;
  }
  const speed = speedsIn(state);
  const pixels = earnPixels(pacMan, frightTicksLeft > 0 ? speed.playerEnergized : speed.player);
  for (let pixel = 0; pixel < pixels; pixel++) walkPixel(pacMan, mazeIn(state));
}

/** Looked for only after everyone has moved, so two who swap tiles in one tick pass through each other. */
function meetGhost(state: State, events: PacManEvent[]): Phase {
  const { round } = state;
  const tile = tileOf(round.pacMan);
  const ghost = ghostsOf(state).find((one) => !isEyes(one) && samePoint(tileOf(one), tile));
  if (!ghost) return 'playing';
  if (!ghost.isFrightened) return 'caught';
  // One that is met in the doorway has only to go back in.
  ghost.activity = ghost.activity === 'leaving' ? 'entering' : 'returning';
  ghost.isFrightened = ghost.mustReverse = false;
  round.lastEaten = ghost.name;
  const points = ghostPoints(++round.ghostsEaten);
  events.push({ type: 'ghost-eaten', name: ghost.name, points });
  award(state, points, events);
  return 'ghost-eaten';
}

/** Returns the phase that the game is in afterwards. */
export function playTick(state: State, events: PacManEvent[]): Phase {
  runClocks(state);
  releaseNext(state);
  movePacMan(state);
  eatFood(state, events);
  eatFruit(state, events);
  refillMaze(state, events);
  if (boardOf(state).foodLeft === 0) return 'cleared';
  for (const ghost of ghostsOf(state)) moveGhost(state, ghost, events);
  return meetGhost(state, events);
}
