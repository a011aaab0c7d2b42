import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree, writeEndlessFile } from '../support/trees';

const tree = { 'left/report.txt': 'the new report', 'left/notes.txt': 'notes', 'right/report.txt': 'old' };

async function answer(page, title: string | RegExp, key = 'Enter') {
  const dialog = page.getByRole('dialog', { name: title });
  const text = await dialog.innerText();
  await press(page, key);
  await expect(dialog).toBeHidden();
  return text;
}

test('an overwrite is undone and redone after a restart, beside what the command line did', async ({
  launch,
  sandbox,
}) => {
  const work = writeTree(join(sandbox, 'work'), tree);
  const args = [join(work, 'left'), join(work, 'right')];
  const first = await launch({ args });
  await expect(paneOf(first.page, 'left').names).toHaveCount(3);
  await jumpTo(first.page, 'rep');
  await press(first.page, 'F5');
  await answer(first.page, 'Copy 1 item');
  expect(await answer(first.page, 'report.txt already exists', 'Alt+o')).toContain('goes to the trash');
  await expect.poll(() => readTree(work)['right/report.txt']).toBe('the new report');
  await expect(first.page.locator('.job-bar')).toBeHidden();
  await first.quit();
  const env = { ...process.env, TWINDECK_HOME: first.dataFolder };
  spawnSync(
    process.execPath,
    [join(root, 'scripts/twindeck.mjs'), 'rename', 'old [N].[E]', join(work, 'left/notes.txt')],
    { env },
  );

  const app = await launch({ args });
  const { page } = app;
  await expect(paneOf(page, 'left').names).toHaveCount(3);
  await press(page, 'Control+5');
  const operations = page.getByRole('grid', { name: 'Operations' }).locator('.tool-row');
  await expect(operations).toHaveText([
    /Renaming notes.txt1Command lineDone/,
    /Copying report.txt to right.*WindowDone/,
  ]);
  await press(page, 'ArrowDown');
  await expect(page.getByRole('grid', { name: 'Files of the operation' })).toContainText('Old file kept');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Enter');
  expect(await answer(page, 'Undo copying report.txt to right?')).toContain(
    '1 overwritten file will come back.',
  );
  await expect(operations.last()).toContainText('Undone');
  expect(readTree(work)).toEqual({
    'left/report.txt': 'the new report',
    'left/old notes.txt': 'notes',
    'right/report.txt': 'old',
  });

  await press(page, 'Control+1', 'Control+Shift+Z');
  await answer(page, 'Redo copying report.txt to right?');
  await expect.poll(() => readTree(work)['right/report.txt']).toBe('the new report');
});

for (const [choice, names] of [
  ['Finish it', ['a', 'huge']],
  ['Take it back', []],
] as const)
  test(`after a crash, the next start offers: ${choice}`, async ({ launch, sandbox }) => {
    const work = writeTree(join(sandbox, 'work'), { 'left/d/a': 'a', 'right/': '' });
    writeEndlessFile(join(work, 'left/d/huge'));
    const args = [join(work, 'left'), join(work, 'right')];
    const first = await launch({ args });
    await expect(paneOf(first.page, 'left').names).toHaveCount(2);
    await press(first.page, 'End', 'F5');
    await answer(first.page, 'Copy 1 item');
    const copied = () => (existsSync(join(work, 'right/d')) ? readdirSync(join(work, 'right/d')) : []);
    await expect.poll(() => copied().length).toBe(2);
    await first.kill();
    rmSync(join(work, 'left/d/huge'));
    writeTree(work, { 'left/d/huge': 'no longer' });

    const { page } = await launch({ args });
    await page
      .getByRole('dialog', { name: 'Copying d to right was interrupted' })
      .getByRole('button', { name: choice })
      .click();
    await expect.poll(copied).toEqual(names);
    await expect.poll(() => readdirSync(join(work, 'right'))).toEqual(names.length > 0 ? ['d'] : []);
  });

test('the trash is a place, from which files are restored and deleted by keyboard', async ({
  launch,
  sandbox,
}) => {
  const work = writeTree(join(sandbox, 'work'), tree);
  const app = await launch({ args: [join(work, 'left'), join(work, 'right')] });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  await expect(left.names).toHaveCount(3);
  await press(page, 'Tab', 'End', 'F8');
  await answer(page, 'Move report.txt to the trash?');
  await expect(right.names).toHaveCount(1);
  await press(page, 'Alt+t');
  await expect(right.folder).toHaveText('Trash');
  await press(page, 'Tab', 'Control+a', 'F6');
  await answer(page, 'Move 2 items to the trash?');
  await expect(right.names).toHaveText(['notes.txt', 'report.txt', 'report.txt']);
  await expect(right.list.getByRole('columnheader')).toContainText(['Name', 'Was in', 'Deleted']);
  await expect(right.row('notes.txt')).toContainText(join(work, 'left'));
  expect(await app.accessibilityProblems()).toEqual([]);

  await press(page, 'Tab', 'Home', 'Delete');
  await answer(page, 'Delete notes.txt permanently?');
  await expect(right.names).toHaveCount(2);
  await press(page, 'Control+a', 'Alt+r');
  await expect(right.pane).toContainText('The trash is empty.');
  expect(readTree(work)).toEqual({ 'left/report.txt': 'the new report', 'right/report.txt': 'old' });
  await expect(left.names).toHaveText(['..', 'report.txt']);
});
