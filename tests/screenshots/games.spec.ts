import { startRun } from '@shared/games/arcade/run';
import { actionGames } from '../support/action-games';
import { expect } from '../support/app';
import { currentRun, openGame, plantRun, resumeSaved } from '../support/arcade';
import { playDemo } from '../support/arcade-rules';
import { press } from '../support/panes';
import { save, test } from './camera';

test('Play', async ({ launch }) => {
  const app = await launch({ args: ['--view', 'arcade'] });
  await expect(app.page.getByRole('button', { name: /Battle City.*against the clock/ })).toBeVisible();
  await save(app, 'play.webp', 'dark');
});

const moments = {
  arkanoid: { mode: 'coin-op', startLevel: 7, ticks: 900 },
  'battle-city': { mode: 'solo', startLevel: 22, ticks: 1500 },
  'pac-man': { mode: 'attack', startLevel: 1, ticks: 1100 },
};

for (const id of ['arkanoid', 'battle-city', 'pac-man'] as const) {
  test(`${id}`, async ({ launch, sandbox }) => {
    const { rules, createPlayer } = actionGames[id];
    const { ticks, ...setup } = moments[id];
    const run = startRun(rules, 2, { ...setup, options: {}, rulesVersion: rules.version });
    plantRun(sandbox, id, rules.version, playDemo(rules, run, createPlayer(), ticks));
    const app = await openGame(launch, id);
    await app.page.emulateMedia({ colorScheme: 'dark' });
    await resumeSaved(app.page);
    await expect.poll(async () => (await currentRun(app.page)).ticks).toBeGreaterThan(ticks);
    await save(app, `${id}.png`, 'dark');
  });
}

test('prize-path', async ({ launch }) => {
  const app = await openGame(launch, 'prize-path');
  await press(app.page, 'Enter');
  await expect(app.page.getByRole('button', { name: /you are here/ })).toBeFocused();
  await press(app.page, 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowDown');
  await expect(app.page.getByRole('button', { name: /step 5, you are here/ })).toBeFocused();
  await save(app, 'prize-path.webp', 'dark');
});
