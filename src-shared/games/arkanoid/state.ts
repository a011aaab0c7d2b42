// Arkanoid's data and figures. The field is 672×720 units, y grows downwards, and x, y is always a centre.
import type { Random } from '../random';

export const field = { width: 672, height: 720, wall: 24 } as const;
/** The picture shows three units a pixel, with a panel on either side. */
export const screen = { width: 368, height: 240, fieldLeft: 72, unitsPerPixel: 3 } as const;

export const ballSize = { width: 15, height: 12 } as const;
export const pillSize = { width: 48, height: 24 } as const;
export const laserSize = { width: 6, height: 18 } as const;
export const enemySize = { width: 42, height: 42 } as const;
export const bossShotSize = { width: 12, height: 12 } as const;

export const vausTop = 660;
export const vausUnitsPerTick = 10;
export const bossLevel = 33;
export const bossHealth = 20;

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Ball extends Point {
  /** Degrees clockwise from straight up, above -180 and up to 180. */
  heading: number;
  /** Units a second. */
  speed: number;
  /** While it sits on the Vaus: how far right of the centre. */
  heldAt: number | null;
  /** Since it last touched the Vaus or damaged something. */
  idleBounces: number;
}

export type PillKind = 'E' | 'C' | 'P' | 'D' | 'S' | 'L' | 'B';
export type VausForm = 'normal' | 'long' | 'laser' | 'catch';

export interface Enemy extends Point {
  /** Which way it creeps when its way down is blocked. */
  side: 1 | -1;
  ageTicks: number;
}

export interface Boss {
  health: number;
  /** Its place in the cycle of volley and rest. */
  fireTicks: number;
  shots: (Point & { dx: number; dy: number })[];
  /** Only under the arcade rules: how far right of the middle it has swayed, and which way it is going. */
  sway?: { shift: number; side: 1 | -1 };
}

export type Phase = 'playing' | 'ball-lost' | 'cleared' | 'game-over' | 'victory';

/** How long the closing phases last. After a lost ball the game waits for the player instead. */
export const phaseLengthTicks = { cleared: 110, 'game-over': 130, victory: 300 } as const;

/** What the arcade rules add to the report's. */
export interface CoinOp {
  /** A daily wall is a whole game. */
  readonly isDaily: boolean;
  /** In this level, while a ball was in play. */
  playTicks: number;
  /** What the level just cleared paid for time under par. */
  timeBonus: number;
}

export interface State {
  random: Random;
  readonly isDebug: boolean;
  readonly hasEnemies: boolean;
  readonly isCustom: boolean;
  level: number;
  levelTicks: number;
  score: number;
  /** With the one in play. */
  lives: number;
  phase: Phase;
  phaseTicks: number;
  previousPad: number;
  /** One symbol a cell, row after row. */
  bricks: string;
  vaus: { x: number; form: VausForm; reloadTicks: number };
  /** The ball has not been released since the level or the life began. */
  isServing: boolean;
  balls: Ball[];
  pill: (Point & { kind: PillKind }) | null;
  lasers: Point[];
  enemies: Enemy[];
  enemyWaitTicks: number;
  boss: Boss | null;
  /** Missing under the report's rules. */
  coinOp?: CoinOp;
}

export type Event =
  | { kind: 'brick-broken'; cell: number; symbol: string }
  | { kind: 'brick-rang'; cell: number }
  | ({ kind: 'pill-taken'; pill: PillKind; points: number } & Point)
  | ({ kind: 'wall' | 'rebound' | 'enemy-destroyed' | 'boss-hit' } & Point)
  | {
      kind:
        | 'released'
        | 'caught'
        | 'laser'
        | 'extra-life'
        | 'boss-fired'
        | 'boss-enraged'
        | 'ready'
        | Exclude<Phase, 'playing'>;
    };

export function boxAround({ x, y }: Point, { width, height }: { width: number; height: number }): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

export function vausWidth({ vaus }: State): number {
  return vaus.form === 'long' ? 144 : 96;
}

export function vausBox(state: State): Box {
  return boxAround({ x: state.vaus.x, y: vausTop + 12 }, { width: vausWidth(state), height: 24 });
}

export const bossBox: Box = { left: 252, top: 108, right: 420, bottom: 288 };

export function shiftedBossBox(shift = 0): Box {
  return { ...bossBox, left: bossBox.left + shift, right: bossBox.right + shift };
}

export function enterPhase(state: State, phase: Exclude<Phase, 'playing'>, events: Event[]): void {
  Object.assign(state, { phase, phaseTicks: 0, balls: [], pill: null, lasers: [], enemies: [] });
  if (state.boss) state.boss.shots = [];
  events.push({ kind: phase });
}

/** Extra lives come at `first`, and then `every` so many points. */
const lifeScores = { report: { first: 10_000, every: 10_000 }, coinOp: { first: 30_000, every: 300_000 } };

export function addLife(state: State, events: Event[]): void {
  state.lives++;
  events.push({ kind: 'extra-life' });
}

export function addPoints(state: State, points: number, events: Event[]): void {
  const { first, every } = state.coinOp ? lifeScores.coinOp : lifeScores.report;
  const earned =
    Math.floor((state.score + points - first) / every) - Math.floor((state.score - first) / every);
  state.score += points;
  for (let life = 0; life < earned; life++) addLife(state, events);
}
