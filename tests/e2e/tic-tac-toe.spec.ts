import { expect, test } from '../support/app';
import { chooseEntry, openGame } from '../support/arcade';
import { cellsOf, enterName, plantSave, statsOf, statusOf } from '../support/puzzles';

test('Tic Tac Toe: two players win, undo and draw, then hints hold the computer to a draw', async ({
  launch,
}) => {
  const app = await openGame(launch, 'tic-tac-toe');
  const { page } = app;
  const cells = cellsOf(page, 'Board');
  await chooseEntry(page, 'Two players');
  await expect(cells.nth(4)).toBeFocused();
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await expect(statusOf(page)).toContainText('is taken by X');
  for (const key of ['ArrowUp', 'Space', '1', '3', '9']) await page.keyboard.press(key);
  await expect(statusOf(page)).toHaveText('X wins');
  await expect(page.getByRole('button', { name: /winning line/ })).toHaveCount(3);
  await expect(statsOf(page)).toHaveText(['1', '0', '0']);
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.press('Control+Z');
  await expect(statsOf(page)).toHaveText(['0', '0', '0']);
  await cells.nth(8).click();
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.keyboard.type('123546879');
  await expect(statusOf(page)).toHaveText('It is a draw');
  await expect(statsOf(page)).toHaveText(['1', '1', '0']);

  await page.getByLabel('Opponent').selectOption('unbeatable');
  await page.getByLabel('Your mark').selectOption('O');
  await page.getByLabel('Who starts').selectOption('opponent');
  for (let move = 0; move < 4; move++) {
    await expect(statusOf(page)).toContainText('Your move, O');
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.locator('[data-hinted]').click();
  }
  await expect(statusOf(page)).toHaveText('It is a draw');
});

test('Tic Tac Toe: a saved match continues, and its streak is recorded when it ends', async ({
  launch,
  sandbox,
}) => {
  plantSave(sandbox, 'tic-tac-toe', {
    opponent: 'medium',
    mark: 'X',
    starter: 'player',
    seed: 1,
    position: { first: 'X', moves: [0, 3, 1, 4] },
    earlier: { X: 3, O: 0, draw: 1 },
    earlierStreak: 3,
    isAssisted: false,
  });
  const { page } = await openGame(launch, 'tic-tac-toe');
  await page.keyboard.press('Enter');
  await cellsOf(page, 'Board').nth(8).click();
  await expect(statusOf(page)).toHaveText('O wins');
  await expect(statsOf(page)).toHaveText(['3', '1', '1']);
  await page.keyboard.press('N');
  await enterName(page, 'Crosses');
  await page.getByRole('button', { name: 'Top ten' }).click();
  await expect(page.getByRole('row', { name: /Crosses/ })).toContainText('3 wins');
});
