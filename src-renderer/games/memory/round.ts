import { seedOfDay } from '@shared/games/arcade/daily';
import { dailyLevel } from '@shared/games/memory/daily';
import { type Table, levels, memoryRules } from '@shared/games/memory/rules';
import { hasPlayed } from '../../arcade/daily';
import { freshSeed } from '../../arcade/seeds';
import { puzzleOptions } from '../puzzles/options';

export const options = puzzleOptions('memory');

export const rivals = [
  ['solo', 'One player'],
  ['computer', 'Versus computer'],
  ['two-players', 'Two players'],
] as const;

export const levelChoices = levels.map(
  ({ columns, rows }, index) =>
    [index + 1, `Level ${index + 1}: ${columns}×${rows}, ${(columns * rows) / 2} pairs`] as const,
);

export const capacities = [
  [0, 'None'],
  [2, 'The last 2 cards'],
  [4, 'The last 4 cards'],
  [6, 'The last 6 cards'],
  [10, 'The last 10 cards'],
  [36, 'Perfect'],
] as const;

/** One game, as it is saved. */
export interface Round {
  readonly table: Table;
  readonly level: number;
  readonly rival: (typeof rivals)[number][0];
  /** How many cards the computer holds in mind. */
  readonly capacity: number;
  readonly elapsedMs: number;
  /** Set for a daily deal: '2026-12-25'. */
  readonly day?: string;
  /** The daily deal has been seen before. */
  readonly isPractice?: boolean;
}

export function dealRound(rival: Round['rival']): Round {
  const level = options.choice('level', levelChoices, 1);
  return {
    table: memoryRules(level, rival === 'solo' ? 1 : 2).start(freshSeed()),
    level,
    rival,
    capacity: options.choice('capacity', capacities, 4),
    elapsedMs: 0,
  };
}

export function dailyRound(day: string): Round {
  const level = dailyLevel(day);
  const table = memoryRules(level, 1).start(seedOfDay(day));
  return {
    table,
    level,
    rival: 'solo',
    capacity: 0,
    elapsedMs: 0,
    day,
    isPractice: hasPlayed('memory', day),
  };
}

export function playerNames({ rival }: Round): readonly [string, string] {
  return rival === 'two-players' ? ['Player 1', 'Player 2'] : ['You', 'Computer'];
}
