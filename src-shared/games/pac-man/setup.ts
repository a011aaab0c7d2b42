import { rulesVersionOf } from '../arcade/run';
import type { Direction, Point } from '../grid/direction';
import { createRandom } from '../random';
import type { Setup } from '../rules';
import { newAttack } from './attack';
import { generatePlan } from './generator';
import { doorstep, playerStart, rows } from './geometry';
import { seatOf } from './house';
import { mazeOf } from './maze';
import { mazeNames, plans } from './plans';
import {
  type Board,
  type Ghost,
  type GhostName,
  type MazeChoice,
  type Player,
  type Round,
  type State,
  toggleFood,
} from './state';

const startingLives = 3;
/** From here on the tables no longer change. */
export const lastTourLevel = 21;

/** Both players meet the same generated maze on the same level. */
export function newBoard(seed: number, mazes: MazeChoice, level: number): Board {
  const mazeName = mazes === 'tour' ? (mazeNames[(level - 1) % mazeNames.length] ?? mazeNames[0]) : mazes;
  const plan =
    mazeName === 'generated'
      ? generatePlan(createRandom(seed ^ Math.imul(level, 0x9e3779b1)))
      : plans[mazeName];
  const board: Board = {
    level,
    mazeName,
    plan,
    food: Array.from({ length: rows }, () => 0),
    foodLeft: 0,
    dotsCounted: { blinky: 0, pinky: 0, inky: 0, clyde: 0 },
    hasCostLife: false,
  };
  const { dots, energizers } = mazeOf(plan);
  for (const tile of [...dots, ...energizers]) toggleFood(board, tile);
  return board;
}

function newGhost(name: GhostName, direction: Direction): Ghost {
  const isOutside = name === 'blinky';
  const place: Point = isOutside ? doorstep : seatOf(name);
  return {
    name,
    ...place,
    direction,
    carry: 0,
    activity: isOutside ? 'roaming' : 'waiting',
    plannedTurn: direction,
    mustReverse: false,
    isFrightened: false,
  };
}

export function newRound(seed: number, { hasCostLife }: Board): Round {
  return {
    pacMan: { ...playerStart, direction: 'left', wanted: 'left', carry: 0, haltTicks: 0, pixelsWalked: 0 },
    ghosts: {
      blinky: newGhost('blinky', 'left'),
      pinky: newGhost('pinky', 'down'),
      inky: newGhost('inky', 'up'),
      clyde: newGhost('clyde', 'up'),
    },
    random: createRandom(seed),
    wave: 0,
    waveTicks: 0,
    frightTicksLeft: 0,
    ghostsEaten: 0,
    lastEaten: null,
    fruitTicksLeft: 0,
    ticksSinceDot: 0,
    sharedDots: hasCostLife ? 0 : null,
    isElroySuspended: hasCostLife,
  };
}

function mazeChoice({ mode, options }: Setup): MazeChoice {
  if (mode === 'generated' || mode === 'daily' || options.mazes === 'generated') return 'generated';
  return mazeNames.find((name) => name === options.mazes) ?? 'tour';
}

function endOf(setup: Setup): Pick<State, 'attack' | 'lastLevel'> {
  const { mode, options } = setup;
  if (mode === 'attack') return { attack: newAttack(5, 1) };
  if (mode === 'daily') return { attack: newAttack(2, 2) };
  const isTour = (mode === 'one' || mode === 'two') && options.playsOn !== true && rulesVersionOf(setup) > 1;
  return isTour ? { lastLevel: lastTourLevel } : {};
}

export function newGame(seed: number, setup: Setup): State {
  const mazes = mazeChoice(setup);
  const end = endOf(setup);
  const newPlayer = (): Player => ({
    score: 0,
    lives: startingLives,
    board: newBoard(seed, mazes, setup.startLevel),
  });
  const first = newPlayer();
  return {
    seed,
    mazes,
    hasEndlessLives: setup.mode === 'practice' || end.attack !== undefined,
    players: setup.mode === 'two' ? [first, newPlayer()] : [first],
    turn: 0,
    phase: 'opening',
    phaseTicks: 0,
    round: newRound(seed, first.board),
    ...end,
  };
}
