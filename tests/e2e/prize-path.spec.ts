import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { type Direction, describeCell, scoreOf, walk, withPrize } from '@shared/games/prize-path/board';
import { prizePathRules } from '@shared/games/prize-path/play';
import { histogramCsv } from '@shared/games/prize-path/report';
import { analyse } from '@shared/games/prize-path/search';
import { expect, test } from '../support/app';
import { chooseEntry, openGame } from '../support/arcade';
import { writeTree } from '../support/folders';
import { asJpeg, asPng, boardScene, covered, render } from '../support/prize-screenshot';
import { cellsOf, enterName, plantSave, statsOf, statusOf } from '../support/puzzles';

const { board } = prizePathRules.start(42);
const arrows = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

async function press(page: Page, path: string) {
  for (const move of path) await page.keyboard.press(arrows[move as Direction]);
}

/** Hands the page a file in the event that the system would send. */
function handOver(page: Page, how: 'drop' | 'paste', name: string, bytes: Buffer) {
  return page.locator('.prize-path').evaluate(
    (target, file) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0))], file.name));
      target.dispatchEvent(
        file.how === 'drop'
          ? new DragEvent('drop', { dataTransfer: data, bubbles: true })
          : new ClipboardEvent('paste', { clipboardData: data, bubbles: true }),
      );
    },
    { how, name, base64: bytes.toString('base64') },
  );
}

test('Prize Path: a saved walk meets a dead end, undoes, and ends on the best path', async ({
  launch,
  sandbox,
}) => {
  plantSave(sandbox, 'prize-path', { board, path: 'LLLUURRU', seed: 42, isScored: true, undoCount: 0 });
  const app = await openGame(launch, 'prize-path');
  const { page } = app;
  const cells = cellsOf(page, 'Board');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /step 8, you are here/ })).toBeFocused();
  await press(page, 'UL');
  await expect(statusOf(page)).toContainText('Dead end ahead');
  await page.keyboard.press('U');
  await expect(statusOf(page)).toContainText('6 moves to go');
  await cells.nth(board.start).click();
  await expect(statsOf(page)).toHaveText(['0', '15']);

  const best = analyse(board).best.most.paths[0]!;
  await page.mouse.down();
  for (const cell of walk(board, best)!.slice(1, 4)) await cells.nth(cell).hover();
  await page.mouse.up();
  await press(page, best.slice(3));
  await enterName(page, 'Walker');
  await expect(statusOf(page)).toContainText(
    `A best path: ${scoreOf(board, best)} pointsRank 1 of 507,328 paths`,
  );
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.getByRole('button', { name: 'Daily board' }).click();
  await expect(page.getByRole('heading', { name: /^Daily board \d{4}-\d\d-\d\d$/ })).toBeVisible();
  await page.getByLabel('Board number').fill('42');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Board 42 practice' })).toBeVisible();
  await page.keyboard.press('H');
  await expect(cells.nth(walk(board, best)![1]!)).toHaveAttribute('data-hinted');

  await page.getByRole('button', { name: 'Top ten' }).click();
  await expect(page.getByRole('row', { name: /Walker/ })).toContainText('100');
  await page.getByRole('button', { name: 'Watch replay 1', exact: true }).click();
  await expect(cells.nth(walk(board, best)![2]!)).toHaveAccessibleName(/step 2/);
});

test('Prize Path: screenshots are opened, dropped and pasted, corrected, analysed and exported', async ({
  launch,
  sandbox,
}) => {
  const smudged = covered(boardScene(board), { x: 1.15, y: 0.2, width: 0.7, height: 0.6 }, [30, 60, 255]);
  writeTree(sandbox, { 'shot.jpg': asJpeg(render(boardScene(board)), 70) });
  const app = await openGame(launch, 'prize-path');
  const { page } = app;
  await chooseEntry(page, 'Read a screenshot');
  await app.answerPickers(join(sandbox, 'shot.jpg'));
  await page.getByRole('button', { name: 'Open a screenshot' }).click();
  await expect(page.getByText('Found 35 prizes. Every cell is clear.')).toBeVisible();
  await expect(page.getByRole('img', { name: /^(Original|Cropped field)$/ })).toHaveCount(2);

  await handOver(page, 'drop', 'sky.png', asPng(render(() => [150, 200, 255], 60)));
  await expect(page.getByRole('alert')).toContainText('No board was found');
  await expect(page.getByRole('grid')).toHaveCount(0);

  await handOver(page, 'paste', 'smudged.png', asPng(render(smudged)));
  await expect(page.getByText('Check 1 doubtful cell')).toBeVisible();
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.getByRole('button', { name: /row 1, column 2: empty, doubtful/ }).click();
  await expect(page.getByText('Every cell is clear')).toBeVisible();
  await page.getByRole('button', { name: 'Analyse this board' }).click();

  const corrected = withPrize(board, 1, 1);
  const shown = page.getByRole('status', { name: 'Path shown' });
  const { best } = analyse(corrected);
  await expect(shown).toContainText(best.most.paths[0]!);
  await page.getByRole('radio', { name: /^Least valuable/ }).check();
  await page.getByRole('button', { name: 'Next tie' }).click();
  await expect(shown).toHaveText(`${best.least.paths[1]} 2 of ${best.least.ties}`);
  await expect(cellsOf(page, 'Board').nth(walk(board, best.least.paths[1]!)![15]!)).toHaveAccessibleName(
    /step 15/,
  );

  await cellsOf(page, 'Board').nth(24).press('3');
  const edited = analyse(withPrize(corrected, 24, 3));
  const top = edited.histogram.findLastIndex(Boolean);
  await page
    .getByRole('radio', { name: new RegExp(`^${top} points: ${edited.histogram[top]} path`) })
    .check();
  await expect(cellsOf(page, 'Cell usage').nth(24)).toHaveAccessibleName(
    new RegExp(`^${describeCell(board, 24)}: ${edited.usage[top * 63 + 24]} path`),
  );
  expect(await app.accessibilityProblems()).toEqual([]);

  const exported = async (item: RegExp, name: string) => {
    await app.answerPickers(join(sandbox, name));
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: item }).click();
    await expect(page.getByText(name)).toBeVisible();
    return readFileSync(join(sandbox, name));
  };
  expect(String(await exported(/^Paths against points/, 'points.csv'))).toBe(histogramCsv(edited));
  expect(PNG.sync.read(await exported(/PNG/, 'sheet.png'))).toMatchObject({ width: 1748, height: 1708 });
});

test('Prize Path: a stored board of another size is searched with progress, cancel and a limit', async ({
  launch,
  sandbox,
}) => {
  const data = { options: { rows: '012\n003', start: 0, steps: 3 }, keys: {}, highestLevel: 1 };
  writeTree(sandbox, { 'data/game-settings.prize-path.json': JSON.stringify({ version: 1, data }) });
  const { page } = await openGame(launch, 'prize-path');
  await chooseEntry(page, 'Analyse a board');
  const shown = page.getByRole('status', { name: 'Path shown' });
  await expect(shown).toHaveText('RRD 1 of 1');
  await page.getByRole('button', { name: 'Move the start' }).click();
  await cellsOf(page, 'Board').nth(3).click();
  await expect(shown).toHaveText('RRU 1 of 1');

  await page.getByLabel(/^Moves/).selectOption('22');
  await expect(page.getByRole('heading', { name: 'No complete path' })).toBeVisible();
  await page.getByLabel(/^Rows/).selectOption('15');
  await page.getByLabel(/^Columns/).selectOption('15');
  await expect(page.getByRole('progressbar', { name: 'Search' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('heading', { name: 'The search was cancelled' })).toBeVisible();
  await page.getByLabel(/^Moves/).selectOption('40');
  await expect(page.getByRole('alert')).toContainText('too much to search');
  for (let edit = 0; edit < 4; edit++) await page.getByRole('button', { name: 'Undo' }).click();
  await expect(shown).toHaveText('RRU 1 of 1');
});
