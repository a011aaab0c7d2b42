// Seeded games without a window, so the figures are the same on any machine.
import { startRun } from '@shared/games/arcade/run';
import { createDemoPlayer } from '@shared/games/arkanoid/demo-player';
import { parSeconds, playSeconds } from '@shared/games/arkanoid/par';
import { rules } from '@shared/games/arkanoid/rules';
import { type State, bossLevel } from '@shared/games/arkanoid/state';
import { test } from '../support/app';
import { playDemo } from '../support/arcade-rules';
import { median, note, report } from './measure';

const seeds = [1, 2, 3, 4, 5];
const hourTicks = 60 * 60 * 60;

function play(seed: number, mode: string, startLevel: number, until: (state: State) => boolean) {
  const run = startRun(rules, seed, { mode, options: {}, startLevel, rulesVersion: rules.version });
  return playDemo(rules, run, createDemoPlayer(), 3 * hourTicks, until).state;
}

test('Arkanoid: the demo player against par', () => {
  const isWon = ({ phase }: State) => phase === 'cleared' || phase === 'victory';
  let levelsUnderPar = 0;
  for (let level = 1; level <= bossLevel; level++) {
    const ends = seeds.map((seed) => play(seed, 'coin-op', level, isWon));
    const seconds = median(ends.map((state) => (isWon(state) ? playSeconds(state) : Infinity)));
    const par = Math.min(...ends.map(parSeconds));
    note(`Arkanoid: median time on level ${level}`, seconds, ' s', { atMost: par });
    if (seconds <= par) levelsUnderPar++;
  }
  report('Arkanoid: levels on which the median time is within par', levelsUnderPar, '', {
    atLeast: bossLevel,
  });
});

test('Arkanoid: lives in hand', () => {
  for (const [mode, name] of [
    ['arcade', 'New game'],
    ['coin-op', 'arcade mode'],
  ] as const) {
    const { lives, level, score } = play(1, mode, 1, (state) => state.level === 32);
    report(`Arkanoid: lives on level ${level} in ${name}`, lives, '', {}, `(${score} points)`);
  }
});
