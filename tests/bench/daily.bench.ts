// Five weeks of daily challenges, which bring every Battle City stage round once.
import { dayNumber, dayNumbered } from '@shared/games/arcade/daily';
import { startRun } from '@shared/games/arcade/run';
import { challenges } from '@shared/games/challenges';
import { actionGames } from '../support/action-games';
import { test } from '../support/app';
import { playDemo } from '../support/arcade-rules';
import { median, report } from './measure';

const titles = { arkanoid: 'Arkanoid', 'battle-city': 'Battle City', 'pac-man': 'Pac-Man' };
const days = Array.from({ length: 35 }, (_, index) => dayNumbered(dayNumber('2027-01-01') + index));

for (const [id, { rules, createPlayer }] of Object.entries(actionGames)) {
  test(`${id}: daily challenges`, () => {
    const results = days.map((day) => {
      const startMs = performance.now();
      const { seed, run, marks } = challenges[id](day);
      const elapsedMs = performance.now() - startMs;
      const { state } = playDemo(rules, startRun(rules, seed, run.setup), createPlayer(), run.demoTicks);
      const { outcome, scores } = rules.status(state);
      return { elapsedMs, gold: marks.gold, isWonWithGold: outcome === 'won' && scores[0] >= marks.gold };
    });
    const golds = results.map(({ gold }) => gold);
    const timesMs = results.map(({ elapsedMs }) => elapsedMs);
    const wins = results.filter(({ isWonWithGold }) => isWonWithGold).length;
    const range = `(gold from ${Math.min(...golds)} to ${Math.max(...golds)})`;
    report(`${titles[id]}: daily challenges won with gold`, wins, '', { atLeast: days.length }, range);
    report(
      `${titles[id]}: median time to set a day’s marks`,
      median(timesMs),
      ' ms',
      {},
      `(longest ${Math.max(...timesMs).toFixed(0)} ms)`,
    );
  });
}
