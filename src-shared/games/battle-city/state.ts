// Saved runs hold this state as it is, so its keys and values are the words of the reef look, whichever look is shown:
// a 'keeper' is a player's tank, the lighthouse is the base, pearls are stars, and the seawall is the shovel's wall.
import type { Direction, Point } from '../grid/direction';
import type { Random } from '../random';
import type { Stage } from './stage';
import type { Terrain } from './terrain';

export const enemyKinds = ['nipper', 'skitter', 'spitter', 'hermit'] as const;
export type EnemyKind = (typeof enemyKinds)[number];
export type PickupKind = 'pearl' | 'wave' | 'bubble' | 'anchor' | 'seawall' | 'buoy';
export const difficulties = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof difficulties)[number];
export const crews = ['solo', 'pair', 'ally'] as const;
export type Crew = (typeof crews)[number];
export const modes = ['campaign', 'practice', 'survival', 'daily'] as const;
export type Mode = (typeof modes)[number];
export type StrategyName = Difficulty | 'input' | 'guard';
export type Goal = 'lighthouse' | 'player';

/** What a strategy wants of its tank for one tick. */
export interface Command {
  readonly direction: Direction | null;
  readonly fire: boolean;
}

export const idle: Command = { direction: null, fire: false };

/** The players' and the enemy's alike. The position is the top left corner, in whole quarters of a pixel. */
export interface Tank {
  id: number;
  kind: EnemyKind | 'keeper';
  /** Index into `players`; null for an enemy. */
  seat: number | null;
  strategy: StrategyName;
  x: number;
  y: number;
  facing: Direction;
  hitsLeft: number;
  isCarrier: boolean;
  /** While above zero the tank holds its place, but neither acts nor can be hit. */
  entryTicks: number;
  shieldTicks: number;
  stunTicks: number;
  reloadTicks: number;
  slidePixels: number;
  /** Ticks since it last moved. */
  stillTicks: number;
  goal: Goal | null;
  /** While above zero an enemy keeps to `roamDirection` and not to its route. */
  roamTicks: number;
  roamDirection: Direction;
}

/** The position is the centre. */
export interface Shell {
  ownerId: number;
  seat: number | null;
  x: number;
  y: number;
  direction: Direction;
  speed: number;
  cutsRock: boolean;
}

export interface Player {
  strategy: 'input' | 'guard';
  score: number;
  /** Counts the tank on the field. */
  lives: number;
  pearls: number;
  hasEarnedLife: boolean;
  returnTicks: number;
  /** In this stage. */
  kills: Record<EnemyKind, number>;
}

export interface Pickup extends Point {
  readonly kind: PickupKind;
}

export type Phase = 'intro' | 'battle' | 'cleared' | 'defeated' | 'tally' | 'won' | 'lost';

export interface State {
  random: Random;
  difficulty: Difficulty;
  /** Missing under version 1 of the rules, which has only a campaign, and a pressure of its own. */
  mode?: Mode;
  /** From 1. In survival it counts the waves. */
  stageNumber: number;
  stage: Stage;
  /** A constructed stage is a whole game. */
  isCustom: boolean;
  phase: Phase;
  phaseTicks: number;
  terrain: Terrain;
  isLighthouseLit: boolean;
  players: Player[];
  tanks: Tank[];
  shells: Shell[];
  pickup: Pickup | null;
  nextId: number;
  enemiesEntered: number;
  nextEntryTicks: number;
  freezeTicks: number;
  seawallTicks: number;
  /** Who earned the bonus for most kills, once the tally is up. */
  bonusSeat: number | null;
  /** What a cleared daily stage pays for time and for tanks left. */
  clearBonus?: number;
}

export type Event =
  | { type: 'stage' | 'cleared' | 'defeated' | 'count' | 'bonus' | 'extra-life' | 'alarm' | 'slide' }
  | { type: 'wave-held'; points: number }
  | { type: 'fired'; at: Point; byPlayer: boolean }
  | { type: 'impact'; at: Point; on: 'brick' | 'steel' | 'shell' | 'shield' | 'armour'; byPlayer: boolean }
  | { type: 'destroyed'; at: Point; kind: Tank['kind'] | 'lighthouse'; points: number }
  | { type: 'dropped'; at: Point }
  | { type: 'collected'; at: Point; kind: PickupKind };
