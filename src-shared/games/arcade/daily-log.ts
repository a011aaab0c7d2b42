// The player's daily results, and what they add up to.
import type { DailyGoal, Medal } from '../rules';
import type { DailyLog } from '../stored';
import { dayNumber, dayNumbered, isLowerBetter, medalFor } from './daily';

const daysKept = 3660;

/** Keeps the better of this score and any earlier one of that day. */
export function withResult(log: DailyLog, game: string, goal: DailyGoal, score: number): DailyLog {
  const earlier = log[goal.day]?.[game];
  if (earlier && (isLowerBetter(goal) ? earlier.score <= score : earlier.score >= score)) return log;
  const days = { ...log, [goal.day]: { ...log[goal.day], [game]: { score, medal: medalFor(goal, score) } } };
  return Object.fromEntries(Object.entries(days).slice(-daysKept));
}

export function medalsOn(log: DailyLog, day: string): Medal[] {
  return Object.values(log[day] ?? {}).flatMap(({ medal }) => medal ?? []);
}

function daysInARowUpTo(log: DailyLog, lastDay: number): number {
  let days = 0;
  while (medalsOn(log, dayNumbered(lastDay - days)).length > 0) days++;
  return days;
}

/** Days in a row with a medal. A day still under way does not break it. */
export function streakOn(log: DailyLog, today: string): number {
  return daysInARowUpTo(log, dayNumber(today)) || daysInARowUpTo(log, dayNumber(today) - 1);
}

export function longestStreak(log: DailyLog): number {
  const lastDays = Object.keys(log)
    .map(dayNumber)
    .filter((day) => medalsOn(log, dayNumbered(day + 1)).length === 0);
  return Math.max(0, ...lastDays.map((day) => daysInARowUpTo(log, day)));
}

/** Of one game, or of all. */
export function medalCounts(log: DailyLog, game?: string): Record<Medal, number> {
  const counts = { bronze: 0, silver: 0, gold: 0 };
  for (const results of Object.values(log))
    for (const [id, { medal }] of Object.entries(results)) if (medal && (game ?? id) === id) counts[medal]++;
  return counts;
}
