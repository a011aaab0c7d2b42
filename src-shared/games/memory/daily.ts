import { type Challenge, dayNumber, seedOfDay } from '../arcade/daily';
import { chooseCard, perfectRecallMoves } from './recall';
import { type Table, flip, memoryRules, movesMade, outcomeOf, settled } from './rules';

/** 10, 12 and 15 pairs by turns. */
export function dailyLevel(day: string): number {
  return 2 + (dayNumber(day) % 3);
}

export function dailyChallenge(day: string): Challenge {
  const seed = seedOfDay(day);
  let table = memoryRules(dailyLevel(day), 1).start(seed);
  while (outcomeOf(table) === 'playing') table = flip(settled(table), chooseCard(table, Infinity)) as Table;
  const pairCount = table.faces.length / 2;
  const provenScore = movesMade(table);
  // A solver that was lucky with the deal must not set a mark that only luck can reach.
  const gold = Math.max(provenScore, Math.ceil(perfectRecallMoves(pairCount))) + 2;
  const marks = { bronze: Math.round(1.8 * gold), silver: Math.round(1.3 * gold), gold };
  return { day, seed, task: `${pairCount} pairs, fewest moves`, provenScore, marks };
}
