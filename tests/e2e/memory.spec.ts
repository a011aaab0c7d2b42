import { expect, test } from '../support/app';
import { openGame } from '../support/arcade';
import { cellsOf, enterName, plantSave, statsOf, statusOf } from '../support/puzzles';

/** Cards 0 and 1 match, 2 and 3, and so on. The first player has found `matched` cards. */
function savedRound(rival: string, matched: number) {
  const cards = [...Array(16).keys()];
  const table = {
    seed: 1,
    columns: 4,
    playerCount: rival === 'solo' ? 1 : 2,
    faces: cards.map((card) => card >> 1),
    owners: cards.map((card) => (card < matched ? 0 : null)),
    showing: [],
    flips: cards.slice(0, matched),
    turn: 0,
  };
  return { table, level: 1, rival, capacity: 36, elapsedMs: 61_000 };
}

test('Memory: fast clicks count truly, a game survives a restart, and its result is recorded', async ({
  launch,
  sandbox,
}) => {
  plantSave(sandbox, 'memory', savedRound('solo', 0));
  const app = await openGame(launch, 'memory');
  await app.page.keyboard.press('Enter');
  const shownAfterEach = await cellsOf(app.page, 'Cards')
    .first()
    .evaluate(async (first) => {
      const cards = [...first.closest('[role=grid]')!.querySelectorAll('button')];
      const counts = [];
      for (const card of [0, 0, 2, 2, 4, 6, 8, 10]) {
        await Promise.resolve(cards[card]!.click());
        counts.push(cards.filter((each) => each.dataset.state !== 'down').length);
      }
      return counts;
    });
  expect(shownAfterEach).toEqual([1, 1, 2, 2, 1, 2, 1, 2]);
  await expect(app.page.getByRole('button', { name: /face down/ })).toHaveCount(16);
  for (const key of ['Enter', 'ArrowRight', 'Space']) await app.page.keyboard.press(key);
  await expect(statusOf(app.page)).toHaveText('A pair: heart!');
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.quit();

  const { page } = await openGame(launch, 'memory');
  await page.keyboard.press('Enter');
  await expect(statsOf(page)).toHaveText(['4', '1/8', /^1:\d\d$/]);
  for (let card = 2; card < 16; card++) await cellsOf(page, 'Cards').nth(card).click();
  await enterName(page, 'Pairs');
  await expect(statusOf(page)).toContainText(
    /11 moves in \d:\d\d. Perfect recall averages 12.39, so you took 1.39 fewer/,
  );
  await expect(page.getByText('Best here: 11 moves')).toBeVisible();
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(cellsOf(page, 'Cards')).toHaveCount(20);
  await expect(statsOf(page)).toHaveText(['0', '0/10', '0:00']);
});

test('Memory: after a miss the computer takes the pairs that it has seen', async ({ launch, sandbox }) => {
  plantSave(sandbox, 'memory', savedRound('computer', 12));
  const { page } = await openGame(launch, 'memory');
  await page.keyboard.press('Enter');
  for (const card of [12, 14]) await cellsOf(page, 'Cards').nth(card).click();
  await expect(statusOf(page)).toHaveText('You win6 pairs to 2.');
});

test('Memory: a miss hands the turn to the second player', async ({ launch, sandbox }) => {
  plantSave(sandbox, 'memory', savedRound('two-players', 8));
  const { page } = await openGame(launch, 'memory');
  await page.keyboard.press('Enter');
  for (const card of [12, 14]) await cellsOf(page, 'Cards').nth(card).click();
  await expect(statusOf(page)).toContainText('Player 2’s turn');
  for (let card = 8; card < 16; card++) await cellsOf(page, 'Cards').nth(card).click();
  await expect(statusOf(page)).toHaveText('It is a draw4 pairs to 4.');
});
