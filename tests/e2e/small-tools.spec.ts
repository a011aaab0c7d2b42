// Checksum files, links, and the permissions of a tree.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readlinkSync, rmSync, statSync, watch, writeFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test.skip(process.platform !== 'linux', 'These need sha256sum and Unix permissions.');

test('checksums are made and verified, links made, and a tree’s permissions changed and undone', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, {
    'left/site/index.html': 'index',
    'left/site/art/logo.svg': 'logo',
    'left/site/old.css': 'css',
    'left/notes.txt': 'notes',
    'right/': '',
  });
  const cwd = `${sandbox}/left`;
  const app = await launch({ args: [cwd, `${sandbox}/right`] });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  const dialog = page.getByRole('dialog');
  await expect(left.row('site')).toBeVisible();

  await test.step('checksums', async () => {
    await jumpTo(page, 'site');
    await press(page, 'Alt+K');
    await expect(dialog.getByLabel('Write to')).toHaveValue(`${cwd}/site.sha256`);
    expect(await app.accessibilityProblems()).toEqual([]);
    await press(page, 'Enter');
    await expect(left.row('site.sha256')).toBeVisible();
    expect(execFileSync('sha256sum', ['-c', 'site.sha256'], { cwd, encoding: 'utf8' })).toBe(
      'site/art/logo.svg: OK\nsite/index.html: OK\nsite/old.css: OK\n',
    );
    writeFileSync(`${cwd}/site/index.html`, 'edited');
    rmSync(`${cwd}/site/old.css`);
    await left.row('site.sha256').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Verify checksums' }).click();
    await expect(dialog).toContainText('1 file differs · 1 file is missing · 1 file matches');
    expect(await app.accessibilityProblems()).toEqual([]);
    await press(page, 'Enter');
    await expect(left.cursor).toHaveText('index.html');
    await press(page, 'Backspace');
    await expect(left.cursor).toHaveText('site');
  });

  await test.step('links', async () => {
    await press(page, 'Control+Shift+F5');
    await dialog.getByLabel('Kind').selectOption('Symbolic, by a relative path');
    expect(await app.accessibilityProblems()).toEqual([]);
    await dialog.getByRole('button', { name: 'Link' }).click();
    await expect(right.row('site')).toBeVisible();
    expect(readlinkSync(`${sandbox}/right/site`)).toBe('../left/site');
    await left.row('notes.txt').click();
    await app.command('hardlink');
    await expect(dialog.getByLabel('New link')).toBeFocused();
    await page.keyboard.type('same.txt\n');
    await expect(right.row('same.txt')).toBeVisible();
    expect(statSync(`${sandbox}/right/same.txt`).ino).toBe(statSync(`${cwd}/notes.txt`).ino);
  });

  await test.step('permissions', async () => {
    const items = ['site', 'site/art', 'site/art/logo.svg', 'site/index.html'].map(
      (name) => `${cwd}/${name}`,
    );
    const modes = () => items.map((path) => statSync(path).mode & 0o777);
    const before = [0o755, 0o775, 0o755, 0o644];
    items.forEach((path, index) => chmodSync(path, before[index]));
    await left.row('site').click();
    await press(page, 'Alt+P');
    await dialog.getByRole('group', { name: 'Folders' }).getByLabel('Octal').fill('700');
    await dialog
      .getByRole('group', { name: 'Files' })
      .getByLabel(/group.*write/i)
      .click();
    expect(await app.accessibilityProblems()).toEqual([]);
    await dialog.getByRole('button', { name: 'Change permissions' }).click();
    await expect.poll(modes).toEqual([0o700, 0o700, 0o775, 0o664]);
    await expect(page.locator('.job-bar')).toBeHidden();
    await press(page, 'Control+Z');
    await expect(dialog).toContainText('4 items will have the old permissions again');
    await press(page, 'Enter');
    await expect.poll(modes).toEqual(before);
  });
});

test('a change of permissions that a crash cut off is finished, and then undone whole', async ({
  launch,
  sandbox,
}) => {
  const names = Array.from({ length: 10_000 }, (_, number) => `left/site/${number}`);
  writeTree(sandbox, Object.fromEntries(names.map((name) => [name, ''])));
  const modes = () => new Set(names.map((name) => statSync(`${sandbox}/${name}`).mode & 0o777));
  const before = modes();
  const args = [`${sandbox}/left`, sandbox];
  const first = await launch({ args });
  await paneOf(first.page, 'left').row('site').click();
  await press(first.page, 'Alt+P');
  await first.page.getByRole('group', { name: 'Files' }).getByLabel('Octal').fill('400');
  const watcher = watch(`${sandbox}/left/site`);
  const killed = once(watcher, 'change').then(() => (watcher.close(), first.kill()));
  // The window may be gone before it has answered.
  await Promise.allSettled([killed, first.page.keyboard.down('Enter')]);
  expect(modes()).toEqual(new Set([...before, 0o400]));

  const { page } = await launch({ args });
  await page.getByRole('button', { name: 'Finish it' }).click();
  await expect.poll(modes).toEqual(new Set([0o400]));
  await expect(page.locator('.job-bar')).toBeHidden();
  await press(page, 'Control+Z');
  await expect(page.getByRole('dialog')).toContainText('10,000 items will have the old permissions');
  await press(page, 'Enter');
  await expect.poll(modes).toEqual(before);
});
