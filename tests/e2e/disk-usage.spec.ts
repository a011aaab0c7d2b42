import { existsSync, linkSync } from 'node:fs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';

const kilobytes = (count: number) => Buffer.alloc(count * 1000, 'x');

test('what fills the disk is listed and mapped, entered, trashed and brought back', async ({
  launch,
  sandbox,
}) => {
  const root = writeTree(`${sandbox}/left`, {
    'videos/holiday/beach.mp4': kilobytes(4000),
    'videos/holiday/hills.mp4': kilobytes(2000),
    'videos/talk.mp4': kilobytes(1000),
    '.cache/blob': kilobytes(3000),
    'backup.tar': kilobytes(2000),
    'notes.txt': kilobytes(40),
  });
  linkSync(`${root}/backup.tar`, `${root}/videos/same.tar`);
  const app = await launch({ args: [root, sandbox] });
  const { page } = app;
  const left = paneOf(page, 'left');
  const tool = page.getByRole('dialog', { name: 'What fills the disk' });
  const names = tool.locator('.usage-name');
  const tile = (name: string) => tool.locator('.usage-tile', { hasText: name });
  await expect(left.row('videos')).toBeVisible();

  await press(page, 'Alt+U');
  await expect(names).toHaveText(['videos', '.cache', 'backup.tar', 'notes.txt']);
  await expect(tool.locator('.usage-total')).toHaveText(/^12(\.\d)? MB in 7 files$/);
  const areaOf = (name: string) => tile(name).evaluate((box) => box.clientWidth * box.clientHeight);
  expect((await areaOf('videos')) / (await areaOf('backup.tar'))).toBeCloseTo(3.5, 0);
  expect(await app.accessibilityProblems()).toEqual([]);

  await press(page, 'Enter');
  await expect(names).toHaveText(['holiday', 'talk.mp4', 'same.tar']);
  await expect(tool).toContainText('Counted under another name');
  await press(page, 'Space', 'Space');
  await expect(tool).toContainText('2 items marked');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'F8');
  await expect(page.getByRole('dialog', { name: /trash/i })).toContainText('talk.mp4');
  await press(page, 'Enter');
  await expect(names).toHaveText(['same.tar']);
  expect(existsSync(`${root}/videos/holiday`)).toBe(false);
  await press(page, 'Control+Z');
  await expect(page.getByRole('dialog', { name: /^Undo/ })).toBeVisible();
  await press(page, 'Enter');
  await expect(names).toHaveText(['holiday', 'talk.mp4', 'same.tar']);
  await press(page, 'Backspace');
  await expect(names.first()).toHaveText('videos');

  await names.nth(1).click();
  await tile('backup.tar').click({ modifiers: ['ControlOrMeta'] });
  await expect(tool).toContainText('2 items marked · 5.0 MB');
  await tile('talk.mp4').dblclick();
  await expect(names).toHaveText(['holiday', 'talk.mp4', 'same.tar']);
  await tile('beach.mp4').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Move to the trash' }).click();
  await page.getByRole('dialog', { name: /trash/i }).getByRole('button', { name: /trash/i }).click();
  await expect(names).toHaveText(['hills.mp4']);
  await tool.getByRole('button', { name: 'Show in the pane' }).click();
  await expect(left.folder).toHaveText('holiday');
  await expect(left.cursor).toHaveText('hills.mp4');
});
