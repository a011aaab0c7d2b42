import type { Direction, Point } from '../grid/direction';
import type { Random } from '../random';
import type { Fruit } from './levels';
import { mazeOf, type Maze, type Plan } from './maze';
import type { MazeName } from './plans';

/** Keys in saved runs, and the order in which they leave the house. The player knows them by other names. */
export const ghostNames = ['blinky', 'pinky', 'inky', 'clyde'] as const;
export type GhostName = (typeof ghostNames)[number];

/** `x` and `y` are the pixel at its centre. */
export interface Actor {
  x: number;
  y: number;
  direction: Direction;
  /** Movement earned that does not yet make a whole pixel. */
  carry: number;
}

export interface PacMan extends Actor {
  /** The last direction asked for. It is taken as soon as the maze allows. */
  wanted: Direction;
  haltTicks: number;
  pixelsWalked: number;
}

export interface Ghost extends Actor {
  readonly name: GhostName;
  /** 'returning' and 'entering' are a pair of eyes on its way to the door, and from there to its seat. */
  activity: 'waiting' | 'leaving' | 'roaming' | 'returning' | 'entering';
  /** The way it will leave the next tile centre it reaches. */
  plannedTurn: Direction;
  mustReverse: boolean;
  isFrightened: boolean;
}

/** A level as one player left it. It outlasts a life, and the other player's turn. */
export interface Board {
  readonly level: number;
  readonly mazeName: MazeName | 'generated';
  readonly plan: Plan;
  /** One number for each row of the screen, one bit for each tile that holds a dot or an energizer. */
  readonly food: number[];
  foodLeft: number;
  readonly dotsCounted: Record<GhostName, number>;
  hasCostLife: boolean;
}

export interface Player {
  score: number;
  /** With the one in play. */
  lives: number;
  board: Board;
  /** Set, with no lives left, once the last level of the tour is cleared. */
  hasWon?: boolean;
}

/** All that starts afresh with each life and each level. */
export interface Round {
  readonly pacMan: PacMan;
  readonly ghosts: Record<GhostName, Ghost>;
  readonly random: Random;
  /** Even for scatter, odd for chase. */
  wave: number;
  waveTicks: number;
  frightTicksLeft: number;
  /** Since the last energizer. */
  ghostsEaten: number;
  lastEaten: GhostName | null;
  fruitTicksLeft: number;
  ticksSinceDot: number;
  /** The counter that frees the ghosts after a lost life, in place of their own. */
  sharedDots: number | null;
  isElroySuspended: boolean;
}

export type Phase =
  | 'opening'
  | 'ready'
  | 'playing'
  | 'ghost-eaten'
  | 'caught'
  | 'dying'
  | 'cleared'
  | 'flashing'
  | 'intermission'
  | 'player-out'
  | 'time-up'
  | 'over';

export type MazeChoice = MazeName | 'tour' | 'generated';

/** What a score attack adds. */
export interface Attack {
  readonly lengthTicks: number;
  ticksLeft: number;
  /** From 1. */
  pace: number;
  /** Quarters of the maze refilled since the last life was lost. */
  chain: number;
}

export interface State {
  readonly seed: number;
  readonly mazes: MazeChoice;
  readonly hasEndlessLives: boolean;
  readonly players: readonly [Player] | readonly [Player, Player];
  turn: number;
  phase: Phase;
  phaseTicks: number;
  round: Round;
  readonly attack?: Attack;
  /** Clearing it wins. Without it the game has no end. */
  readonly lastLevel?: number;
}

export type PacManEvent =
  | { readonly type: 'phase'; readonly phase: Phase }
  | { readonly type: 'dot' | 'energizer'; readonly tile: Point }
  | { readonly type: 'ghost-eaten'; readonly name: GhostName; readonly points: number }
  | { readonly type: 'ghost-revived'; readonly name: GhostName }
  | { readonly type: 'fruit-eaten'; readonly fruit: Fruit; readonly points: number }
  | { readonly type: 'refilled'; readonly tiles: readonly Point[] }
  | { readonly type: 'fruit-appeared' | 'extra-life' | 'pace-up' };

export function playerOf(state: State): Player {
  return state.players[state.turn] ?? state.players[0];
}

export function boardOf(state: State): Board {
  return playerOf(state).board;
}

export function mazeIn(state: State): Maze {
  return mazeOf(boardOf(state).plan);
}

export function ghostsOf({ round }: State): Ghost[] {
  return ghostNames.map((name) => round.ghosts[name]);
}

export function isEyes({ activity }: Ghost): boolean {
  return activity === 'returning' || activity === 'entering';
}

export function hasFood({ food }: Pick<Board, 'food'>, { x, y }: Point): boolean {
  return (((food[y] ?? 0) >> x) & 1) === 1;
}

/** Puts food on a bare tile, or takes it from a full one. */
export function toggleFood(board: Board, tile: Point): void {
  board.foodLeft += hasFood(board, tile) ? -1 : 1;
  board.food[tile.y] = (board.food[tile.y] ?? 0) ^ (1 << tile.x);
}
