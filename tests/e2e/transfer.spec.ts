import { readdirSync, rmSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { type App, expect, test as base } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree, writeEndlessFile } from '../support/trees';

type Opened = App & { left: string; right: string };

/** Opens the app on two folders, filled from paths that begin with left/ and right/. */
const test = base.extend<{ open: (files: Record<string, string>) => Promise<Opened> }>({
  open: ({ launch, sandbox }, use) =>
    use(async (files) => {
      writeTree(sandbox, { 'left/': '', 'right/': '', ...files });
      const [left, right] = [`${sandbox}/left`, `${sandbox}/right`];
      const app = await launch({ args: [left, right] });
      await expect(paneOf(app.page, 'left').cursor).toHaveText('..');
      return { ...app, left, right };
    }),
});

/** Waits for the dialog with this title, then presses keys in it. */
async function answer({ page }: App, title: string, ...keys: string[]) {
  const dialog = page.getByRole('dialog', { name: title });
  await expect(dialog).toBeVisible();
  await press(page, ...keys);
  return dialog;
}

test('a conflict shows both sides, outlasts a reload, and what was skipped is listed', async ({ open }) => {
  const app = await open({
    'left/a.txt': 'new a',
    'left/b.txt': 'new b',
    'left/c.txt': 'new c',
    'right/a.txt': 'a',
    'right/b.txt': 'b',
    'right/c.txt': 'c',
  });
  const { page, left, right } = app;
  for (const path of [`${right}/a.txt`, `${right}/b.txt`, `${left}/c.txt`])
    utimesSync(path, new Date(2020, 0, 2, 3, 4, 5), new Date(2020, 0, 2, 3, 4, 5));
  await press(page, 'Control+A', 'F5');
  await answer(app, 'Copy 3 items');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Enter');

  const conflict = await answer(app, 'a.txt already exists');
  await expect(conflict.getByRole('group', { name: 'Incoming' })).toContainText(/5 bytes.*Newer/);
  await expect(conflict.getByRole('group', { name: 'Already there' })).toContainText(
    /1 byte2020-01-02 03:04:05$/,
  );
  await expect(conflict.getByRole('button', { name: 'Skip' })).toBeFocused();
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.reload();
  await answer(app, 'a.txt already exists', 'Alt+K');
  await answer(app, 'b.txt already exists', 'Alt+A', 'Alt+N');

  await expect(await answer(app, '1 item left undone')).toContainText(
    'c.txt already exists and is not older',
  );
  await page.reload();
  await answer(app, '1 item left undone', 'Enter');
  expect(readTree(right)).toEqual({ 'a.txt': 'a', 'a (2).txt': 'new a', 'b.txt': 'new b', 'c.txt': 'c' });

  await expect(paneOf(page, 'left').list).toBeFocused();
  await press(page, 'Control+Z');
  await expect(await answer(app, 'Undo copying 3 items to right?')).toContainText(
    '1 overwritten file will come back',
  );
  await press(page, 'Enter');
  await expect(paneOf(page, 'right').names).toHaveCount(4);
  await expect.poll(() => readTree(right)).toEqual({ 'a.txt': 'a', 'b.txt': 'b', 'c.txt': 'c' });
});

test('a long copy is paused, resumed and cancelled from another view, and the next in the queue starts', async ({
  open,
  sandbox,
}) => {
  writeTree(sandbox, { 'left/': '' });
  writeEndlessFile(`${sandbox}/left/huge`);
  const app = await open({ 'left/next': 'n' });
  const { page, left, right } = app;
  for (const name of ['huge', 'next']) {
    await jumpTo(page, name);
    await press(page, 'F5');
    await expect(await answer(app, 'Copy 1 item', 'Enter')).toBeHidden();
  }
  const row = page.getByRole('group', { name: 'Copying huge to right' });
  await expect(row).toContainText(/of 1\.0 TB.*B\/s.* left/);
  await expect(page.getByRole('group', { name: 'Copying next to right' })).toContainText('Queued');
  await app.command('Settings');
  await press(page, 'Control+J');
  await expect(row).toContainText('Paused');
  await press(page, 'Control+J');
  await expect(row).not.toContainText('Paused');

  unlinkSync(`${left}/next`);
  await expect(page.getByRole('group', { name: 'Copying next to right' })).toContainText('Queued');
  await press(page, 'Control+Shift+J');
  await expect(page.getByRole('alert')).toContainText([
    'Cancelled copying huge to right',
    'next: it does not exist',
  ]);
  expect(readdirSync(right)).toEqual([]);
});

test('the target is checked in the dialog, and an error can be retried', async ({ open }) => {
  const app = await open({ 'left/d/a': 'a', 'left/d/b': 'b', 'right/d/a': 'old' });
  const { page, left, right } = app;
  await jumpTo(page, 'd');
  await press(page, 'F6');
  const target = await answer(app, 'Move 1 item');
  await page.keyboard.type('d/inside/\n');
  await expect(target.getByRole('alert')).toContainText('cannot be moved into itself');
  await target.getByLabel('Move to').fill(right);
  await press(page, 'Enter');

  await answer(app, 'a already exists');
  unlinkSync(`${left}/d/b`);
  await press(page, 'Alt+O');
  await expect(await answer(app, 'A problem with b')).toContainText('Could not move it: it does not exist.');
  expect(await app.accessibilityProblems()).toEqual([]);
  writeFileSync(`${left}/d/b`, 'back');
  await press(page, 'Enter');
  await expect(paneOf(page, 'left').names).toHaveText(['..']);
  expect(readTree(right)).toEqual({ 'd/a': 'a', 'd/b': 'back' });

  await press(page, 'Tab');
  await jumpTo(page, 'd');
  await press(page, 'F5');
  const copy = await answer(app, 'Copy 1 item');
  await page.keyboard.type('../left/new/e\n');
  await expect(copy.getByRole('alert')).toContainText('left/new does not exist yet');
  await press(page, 'Enter');
  await expect(paneOf(page, 'left').names).toHaveText(['..', 'new']);
  await expect.poll(() => readTree(left)).toEqual({ 'new/e/a': 'a', 'new/e/b': 'back' });
});

test('the trash gives back what it took, unless the name is taken; without a trash nothing goes unasked', async ({
  open,
}) => {
  const app = await open({ 'left/note': 'text' });
  const { page, left, home } = app;
  const { names } = paneOf(page, 'left');
  await jumpTo(page, 'note');
  await press(page, 'F8');
  await answer(app, 'Move note to the trash?', 'Enter');
  await expect(names).toHaveText(['..']);
  expect(readTree(`${home}/.local/share/Trash/files`)).toEqual({ note: 'text' });

  writeFileSync(`${left}/note`, 'newcomer');
  await press(page, 'Control+Z');
  await expect(await answer(app, 'Cannot undo moving note to the trash')).toContainText(
    'There is something else at',
  );
  await press(page, 'Escape');
  unlinkSync(`${left}/note`);
  await press(page, 'Control+Z');
  await answer(app, 'Undo moving note to the trash?', 'Enter');
  await expect.poll(() => readTree(left)).toEqual({ note: 'text' });
  await expect(names).toHaveText(['..', 'note']);

  rmSync(`${home}/.local/share/Trash`, { recursive: true });
  writeFileSync(`${home}/.local/share/Trash`, 'a file in the way');
  for (const key of ['Enter', 'Alt+D']) {
    expect(readTree(left)).toEqual({ note: 'text' });
    await jumpTo(page, 'note');
    await press(page, 'F8');
    await answer(app, 'Move note to the trash?', 'Enter');
    await answer(app, 'note cannot go to the trash', key);
    if (key === 'Enter') await answer(app, '1 item left undone', 'Enter');
  }
  await expect(names).toHaveText(['..']);
});

test('a list of jobs that arrives after newer news does not hide what was left undone', async ({ open }) => {
  const app = await open({ 'left/note': 'text' });
  writeTree(app.home, { '.local/share/Trash': 'a file in the way' });
  await jumpTo(app.page, 'note');
  await press(app.page, 'F8');
  await answer(app, 'Move note to the trash?', 'Enter');
  await answer(app, 'note cannot go to the trash');

  // The next list shows the job still running, and is held back until the window has heard of its end.
  await app.electron.evaluate(({ ipcMain, BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const handle = Reflect.get(ipcMain, '_invokeHandlers').get('request');
    const heardOfEnd = webContents.executeJavaScript(`new Promise((resolve) => twindeck.listen(
      (name, jobs) => name === 'jobs:changed' && jobs[0]?.status === 'done-with-errors' && resolve()))`);
    let early;
    ipcMain.removeHandler('request');
    ipcMain.handle('request', async (event, name, request) => {
      if (name === 'jobs:list' && early) {
        const late = early;
        early = undefined;
        await heardOfEnd;
        return late;
      }
      if (name === 'jobs:answer') {
        early = await handle(event, 'jobs:list');
        delete early.value[0].question;
      }
      return handle(event, name, request);
    });
  });
  await press(app.page, 'Enter');
  await answer(app, '1 item left undone');
});
