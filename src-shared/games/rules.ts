// What a game's rules offer the arcade. Rules read no clock and no screen: a seed and inputs decide everything.

export const ticksPerSecond = 60;

/** Bits of one player's pad. Replays store them, so the values never change. */
export const Button = {
  left: 1,
  right: 2,
  up: 4,
  down: 8,
  fire: 16,
  /** The resume key (R), while the game is not paused. */
  start: 32,
  extra1: 64,
  extra2: 128,
} as const;

export type ButtonName = keyof typeof Button;

/** What is held during one tick. A tap shorter than a tick still lasts one. */
export interface Input {
  readonly pads: readonly [first: number, second: number];
  /** The mouse, in whole screen pixels, while it is the device in use. */
  readonly pointerX?: number;
}

export const noInput: Input = { pads: [0, 0] };

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** A level as the editor holds it: one string a row, one symbol a cell. */
export type LevelRows = readonly string[];

/** All that was chosen before a run began. */
export interface Setup {
  readonly mode: string;
  readonly options: Options;
  /** From 1. */
  readonly startLevel: number;
  /** A level from the editor, played alone: clearing it wins the run. */
  readonly customLevel?: LevelRows;
  /** The version of the rules that the run began under, and keeps to. Version 1 did not write it. */
  readonly rulesVersion?: number;
  /** Set for a daily challenge. */
  readonly daily?: DailyGoal;
}

export const medals = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof medals)[number];

export interface DailyGoal {
  /** The local date: '2026-12-25'. */
  readonly day: string;
  /** The score that earns each medal. Where gold's is below bronze's, a lower score is better. */
  readonly marks: Readonly<Record<Medal, number>>;
}

export interface Status {
  /** One for each player who keeps a score. */
  readonly scores: readonly number[];
  /** From 1. */
  readonly level: number;
  /** Leave 'playing' only after the last animation: the run stops at once. */
  readonly outcome: 'playing' | 'won' | 'lost';
}

/** `State` must survive JSON unchanged: no undefined, Infinity, Map or typed array. */
export interface ArcadeRules<State, Event> {
  /**
   * The newest. Raise it whenever a seed and inputs would play out differently, and keep the old way for a setup
   * with a lower `rulesVersion`: saved runs and replays of every earlier version must play on unchanged.
   */
  readonly version: number;
  start(seed: number, setup: Setup): State;
  /** Advances one tick in place; returns what to sound or animate. */
  step(state: State, input: Input): readonly Event[];
  status(state: State): Status;
}

/** Plays with ordinary inputs and leaves the state alone. It may remember things between ticks. */
export type DemoPlayer<State> = (state: State) => Input;

export interface TurnRules<State, Move> {
  start(seed: number): State;
  /** Undefined: an illegal move. */
  play(state: State, move: Move): State | undefined;
  outcome(state: State): 'playing' | 'won' | 'lost' | 'drawn';
}
