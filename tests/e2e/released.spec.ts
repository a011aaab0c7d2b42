import { cpSync, readdirSync } from 'node:fs';
import { gameIds } from '@shared/app/launch-request';
import { expect, test } from '../support/app';
import { chooseEntry, currentRun, openGame } from '../support/arcade';
import { cellsOf, statsOf } from '../support/puzzles';
import { releasedFolder, releasedText } from '../support/released';

test.beforeEach(({ sandbox }) => cpSync(`${releasedFolder}/data`, `${sandbox}/data`, { recursive: true }));

test('the data of version 0.1 opens in the window', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.pane[data-side=left]').getByRole('tab')).toHaveCount(3);
  await page.keyboard.press('Control+4');
  await expect(page.getByRole('list', { name: 'Games' }).getByText('Player One')).toHaveCount(gameIds.length);
  await app.quit();
  expect([app.errors, readdirSync(app.dataFolder).filter((name) => name.includes('damaged'))]).toEqual([
    [],
    [],
  ]);
});

for (const id of ['arkanoid', 'battle-city', 'pac-man'] as const) {
  test(`a run of ${id} that version 0.1 saved goes on`, async ({ launch }) => {
    const saved = JSON.parse(JSON.parse(releasedText(`data/game-save.${id}.json`)).data.json);
    const { page } = await openGame(launch, id);
    await chooseEntry(page, 'Top ten');
    const leader = page.getByRole('row', { name: /^1 Player One/ });
    await expect(leader.getByRole('button', { name: 'Watch replay 1' })).toBeVisible();
    await page.keyboard.press('Escape');
    await chooseEntry(page, 'Continue');
    await expect.poll(async () => JSON.parse(JSON.stringify(await currentRun(page)))).toEqual(saved);
    await chooseEntry(page, 'Resume');
    await expect.poll(async () => (await currentRun(page)).ticks).toBeGreaterThan(saved.ticks);
  });
}

const puzzles = {
  memory: { grid: 'Cards', cellCount: 20, stats: ['2', '1/10', /^0:0\d$/] },
  'tic-tac-toe': { grid: 'Board', cellCount: 9, stats: ['3', '1', '1'] },
  'prize-path': { grid: 'Board', cellCount: 63, stats: ['4', '12'] },
};
for (const [id, { grid, cellCount, stats }] of Object.entries(puzzles)) {
  test(`a game of ${id} that version 0.1 saved goes on`, async ({ launch }) => {
    const { page } = await openGame(launch, id);
    await chooseEntry(page, 'Continue');
    await expect(cellsOf(page, grid)).toHaveCount(cellCount);
    await expect(statsOf(page)).toHaveText(stats);
  });
}
