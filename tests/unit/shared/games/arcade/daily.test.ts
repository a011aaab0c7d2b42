import { describe, expect, test } from 'vitest';
import { gameIds } from '@shared/app/launch-request';
import { dayNumber, dayNumbered, isLowerBetter, medalFor } from '@shared/games/arcade/daily';
import { longestStreak, medalCounts, streakOn, withResult } from '@shared/games/arcade/daily-log';
import { startRun } from '@shared/games/arcade/run';
import { challenges } from '@shared/games/challenges';
import { gamesStored } from '@shared/games/stored';
import { problemsOf, startRound, verdictsOf, withMove } from '@shared/games/tic-tac-toe/daily';
import { adviceFor } from '@shared/games/tic-tac-toe/opponent';
import { parseStored } from '@shared/stored-format';
import { actionGames } from '../../../../support/action-games';
import { playDemo } from '../../../../support/arcade-rules';

const days = ['2028-02-29', '2028-03-01'];

test.for(gameIds)('%s: a date gives its own challenge, whose gold has been reached', (game) => {
  const [first, second] = days.map((day) => challenges[game](day));
  expect(first.seed).not.toBe(second.seed);
  for (const challenge of [first, second]) {
    const { bronze, silver, gold } = challenge.marks;
    const rising = isLowerBetter(challenge) ? [gold, silver, bronze] : [bronze, silver, gold];
    expect(0 < rising[0] && rising[0] < rising[1] && rising[1] < rising[2]).toBe(true);
    expect(medalFor(challenge, challenge.provenScore)).toBe('gold');
  }
  if (!(game in actionGames)) return expect(challenges[game](days[0])).toEqual(first);

  // The run that the player is given is the one in which the demo player earned its score.
  const { rules, createPlayer } = actionGames[game];
  const run = playDemo(rules, startRun(rules, first.seed, first.run.setup), createPlayer(), 60_000);
  expect(rules.status(run.state)).toMatchObject({ outcome: 'won', scores: [first.provenScore] });
  expect(run.ticks).toBe(first.run.demoTicks);
});

test('a year of Tic Tac Toe problems can all be solved', () => {
  for (let index = 0; index < 365; index += 7) {
    const { seed, provenScore } = challenges['tic-tac-toe'](dayNumbered(dayNumber(days[0]) + index));
    expect(provenScore).toBe(5);
    for (const { position, goal } of problemsOf(seed)) expect(adviceFor(position)?.outlook).toBe(goal);
  }
});

test('a Tic Tac Toe problem refuses a taken cell, and is open until its game ends', () => {
  const round = startRound(1);
  expect(withMove(round, round.positions[0].moves[0])).toBeUndefined();
  expect(verdictsOf(round)).toEqual(Array(5).fill(undefined));
});

describe('the log', () => {
  const points = { bronze: 10, silver: 20, gold: 30 };
  const moves = { bronze: 30, silver: 20, gold: 10 };
  const logOf = (...results: [day: string, score: number][]) =>
    results.reduce((log, [day, score]) => withResult(log, 'pac-man', { day, marks: points }, score), {});

  test('a mark that is met exactly earns its medal, whichever way scores run', () => {
    const medalsFor = (marks) => [9, 10, 20, 30, 31].map((score) => medalFor({ day: days[0], marks }, score));
    expect(medalsFor(points)).toEqual([undefined, 'bronze', 'silver', 'gold', 'gold']);
    expect(medalsFor(moves)).toEqual(['gold', 'gold', 'silver', 'bronze', undefined]);
  });

  test('keeps the best of a day for each game, and survives being stored', () => {
    const [day] = days;
    let log = logOf([day, 5], [day, 25], [day, 12]);
    for (const score of [25, 10, 40]) log = withResult(log, 'memory', { day, marks: moves }, score);
    expect(log).toEqual({
      [day]: { 'pac-man': { score: 25, medal: 'silver' }, memory: { score: 10, medal: 'gold' } },
    });
    expect([medalCounts(log), medalCounts(log, 'memory')]).toEqual([
      { bronze: 0, silver: 1, gold: 1 },
      { bronze: 0, silver: 0, gold: 1 },
    ]);
    const text = JSON.stringify({ version: 1, data: log });
    expect(parseStored(gamesStored['arcade-daily'], text)).toEqual({ kind: 'ok', value: log });
  });

  test('a streak crosses the new year, outlasts a day under way, and ends with a day without a medal', () => {
    const log = logOf(
      ['2026-12-30', 10],
      ['2026-12-31', 30],
      ['2027-01-01', 10],
      ['2027-01-02', 9],
      ['2027-01-03', 10],
    );
    const streaks = [1, 2, 3, 4, 5].map((date) => streakOn(log, `2027-01-0${date}`));
    expect([streaks, longestStreak(log), longestStreak({})]).toEqual([[3, 3, 1, 1, 0], 3, 0]);
  });
});
