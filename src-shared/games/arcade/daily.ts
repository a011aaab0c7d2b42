// A daily challenge follows from the date alone, and its marks from a solver or a demo player that has just played it.
import { createRandom, nextInteger } from '../random';
import {
  type ArcadeRules,
  type DailyGoal,
  type DemoPlayer,
  type Medal,
  type Setup,
  medals,
  ticksPerSecond,
} from '../rules';
import { startRun, stepRun } from './run';

export interface Challenge extends DailyGoal {
  readonly seed: number;
  /** 'Clear stage 12' */
  readonly task: string;
  /** What the solver or demo player scored. It always earns gold. */
  readonly provenScore: number;
  /** For an action game: the run to play, and how long the demo player took over it. */
  readonly run?: { readonly setup: Setup; readonly demoTicks: number };
}

const dayMs = 86_400_000;

/** Days since 1970. A day is a plain date here, so time zones and summer time play no part. */
export function dayNumber(day: string): number {
  return Date.parse(day) / dayMs;
}

export function dayNumbered(number: number): string {
  return new Date(number * dayMs).toISOString().slice(0, 10);
}

/** The day's seeds, from 0. Neighbouring days are unrelated. */
export function seedOfDay(day: string, index = 0): number {
  return nextInteger(createRandom(dayNumber(day) * 1000 + index), 2 ** 32);
}

export function isLowerBetter({ marks }: DailyGoal): boolean {
  return marks.gold < marks.bronze;
}

export function medalFor(goal: DailyGoal, score: number): Medal | undefined {
  return medals.findLast((medal) =>
    isLowerBetter(goal) ? score <= goal.marks[medal] : score >= goal.marks[medal],
  );
}

interface Trial<State> {
  readonly rules: ArcadeRules<State, unknown>;
  readonly createPlayer: () => DemoPlayer<State>;
  readonly task: string;
  readonly startLevel?: number;
  /** Each mark as a share of the demo player's score. */
  readonly shares: Readonly<Record<Medal, number>>;
}

const mostSeedsTried = 30;
const longestTrialTicks = 5 * 60 * ticksPerSecond;

/** Takes the first of the day's seeds on which the demo player wins; failing that, the one on which it did best. */
export function provenChallenge<State>(day: string, trial: Trial<State>): Challenge {
  const { rules, createPlayer, task, startLevel = 1, shares } = trial;
  const setup = { mode: 'daily', options: {}, startLevel, rulesVersion: rules.version };
  let best = { seed: 0, score: -1, demoTicks: 0 };
  for (let index = 0; index < mostSeedsTried; index++) {
    const run = startRun(rules, seedOfDay(day, index), setup);
    const player = createPlayer();
    while (rules.status(run.state).outcome === 'playing' && run.ticks < longestTrialTicks)
      stepRun(rules, run, player(run.state));
    const {
      scores: [score = 0],
      outcome,
    } = rules.status(run.state);
    if (outcome === 'won' || score > best.score) best = { seed: run.seed, score, demoTicks: run.ticks };
    if (outcome === 'won') break;
  }
  const mark = (medal: Medal) => 100 * Math.floor((best.score * shares[medal]) / 100);
  const goal = { day, marks: { bronze: mark('bronze'), silver: mark('silver'), gold: mark('gold') } };
  const run = { setup: { ...setup, daily: goal }, demoTicks: best.demoTicks };
  return { ...goal, seed: best.seed, task, provenScore: best.score, run };
}
