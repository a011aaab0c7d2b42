import type { Page } from '@playwright/test';
import { challenges } from '@shared/games/challenges';
import { dailyLevel } from '@shared/games/memory/daily';
import { memoryRules } from '@shared/games/memory/rules';
import { describeCell } from '@shared/games/prize-path/board';
import { prizePathRules } from '@shared/games/prize-path/play';
import { analyse } from '@shared/games/prize-path/search';
import { startRun } from '@shared/games/arcade/run';
import { demoPlayer, rules as tanks } from '@shared/games/battle-city/rules';
import { bestMove, positionOf, startRound, withMove, withNextProblem } from '@shared/games/tic-tac-toe/daily';
import { markToMove, resultOf } from '@shared/games/tic-tac-toe/rules';
import { type App, expect, test } from '../support/app';
import { chooseEntry, currentRun, plantRun } from '../support/arcade';
import { playDemo } from '../support/arcade-rules';
import { writeTree } from '../support/folders';
import { cellsOf, statusOf } from '../support/puzzles';

const day = '2027-01-01';
const todays = (page: Page) => page.getByRole('region', { name: 'Today’s challenges' });
const tileOf = (page: Page, title: string) => todays(page).getByRole('button', { name: title });
const marksOn = (page: Page) => page.getByRole('group', { name: 'Daily marks' });

/** Opens Play at noon on `day`. */
async function openPlay({ page }: App) {
  await page.evaluate((noon) => {
    const now = Date.now.bind(Date);
    const aheadMs = Date.parse(noon) - now();
    Date.now = () => now() + aheadMs;
  }, `${day}T12:00`);
  await page.keyboard.press('Control+4');
  await expect(todays(page).getByRole('listitem')).toHaveCount(6);
  return page;
}

async function backToPlay(page: Page) {
  await page.getByRole('button', { name: 'Title screen' }).first().click();
  await page.getByRole('button', { name: 'All games' }).click();
}

test('the action games open the day’s run, and a gold medal carries the streak on', async ({
  launch,
  sandbox,
}) => {
  const yesterday = { '2026-12-31': { memory: { score: 30, medal: 'bronze' } } };
  writeTree(sandbox, { 'data/arcade-daily.json': JSON.stringify({ version: 1, data: yesterday }) });
  const { seed, run, provenScore } = challenges['battle-city'](day);
  const nearlyDone = playDemo(tanks, startRun(tanks, seed, run.setup), demoPlayer, run.demoTicks - 20);
  plantRun(sandbox, 'battle-city-short', tanks.version, nearlyDone);
  const app = await launch();
  const page = await openPlay(app);
  await expect(todays(page)).toContainText('Streak: 1 day');

  await tileOf(page, 'Battle City').click();
  await chooseEntry(page, 'Resume');
  await expect(marksOn(page)).toContainText('Gold medal!');
  await chooseEntry(page, 'Watch a gold run');
  await expect(page.getByRole('heading', { name: 'Battle City replay' })).toBeVisible();
  await backToPlay(page);
  await expect(tileOf(page, 'Battle City')).toContainText(`Gold ${provenScore.toLocaleString('en-US')}`);
  await expect(todays(page)).toContainText('Streak: 2 days');

  for (const title of ['Pac-Man', 'Arkanoid']) {
    await tileOf(page, title).click();
    await expect(page.getByRole('application', { name: `${title} screen` })).toBeFocused();
    expect(await currentRun(page)).toMatchObject({
      isScored: true,
      setup: { mode: 'daily', daily: { day } },
    });
    await backToPlay(page);
  }
  await page.getByRole('button', { name: 'Statistics' }).click();
  await expect(
    page
      .getByRole('row', { name: /^Battle City/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('1');
  await expect(page.getByRole('dialog')).toContainText('Longest: 2 days');
  expect(await app.accessibilityProblems()).toEqual([]);
});

test('the three puzzles of the day are played to gold, and Analyse opens the board just played', async ({
  launch,
}) => {
  const page = await openPlay(await launch());

  await tileOf(page, 'Prize Path').click();
  const { board } = prizePathRules.start(challenges['prize-path'](day).seed);
  await expect(page.getByRole('button', { name: /you are here/ })).toBeFocused();
  const arrows = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
  for (const move of analyse(board).best.most.paths[0]) await page.keyboard.press(arrows[move]);
  await expect(marksOn(page)).toContainText('Gold medal!');
  await page.getByRole('tab', { name: 'Analyse' }).click();
  const cells = page.getByRole('grid').first().getByRole('button');
  await expect(cells).toHaveCount(board.prizes.length);
  const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  expect(labels).toEqual(board.prizes.map((_, cell) => expect.stringContaining(describeCell(board, cell))));
  await backToPlay(page);

  await tileOf(page, 'Memory').click();
  const { faces } = memoryRules(dailyLevel(day), 1).start(challenges.memory(day).seed);
  await expect(cellsOf(page, 'Cards')).toHaveCount(faces.length);
  for (const card of [...faces.keys()].toSorted((a, b) => faces[a] - faces[b]))
    await cellsOf(page, 'Cards').nth(card).press('Enter');
  await expect(marksOn(page)).toContainText('Gold medal!');
  await backToPlay(page);

  await tileOf(page, 'Tic Tac Toe').click();
  for (let round = startRound(challenges['tic-tac-toe'](day).seed); round; round = withNextProblem(round)) {
    if (round.positions.length > 1) await page.getByRole('button', { name: 'Next problem' }).click();
    for (; !resultOf(positionOf(round)); round = withMove(round, bestMove(round))) {
      if (markToMove(positionOf(round)) === 'O') continue;
      await expect(statusOf(page)).toContainText('Your move');
      await page.keyboard.press(String(bestMove(round) + 1));
    }
    await expect(statusOf(page)).toContainText(/solved/i);
  }
  await expect(marksOn(page)).toContainText('Gold medal!');
  await backToPlay(page);
  await expect(page.getByRole('group', { name: 'Medals won' })).toHaveText('Bronze 0 Silver 0 Gold 3');
});
