import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { mountDead } from '../support/dead-mount';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test('marks stay on their names, and odd names and .asar files are handled byte for byte', async ({
  launch,
  sandbox,
}) => {
  const folder = writeTree(join(sandbox, 'a'), {
    'b.txt': '',
    'c.txt': '',
    'd.txt': '',
    'odd/notes.asar': 'plain',
  });
  const [odd, target] = [join(folder, 'odd'), writeTree(join(sandbox, 'b'), { '/': '' })];
  const inside = (parent: string, name: string) =>
    Buffer.concat([Buffer.from(`${parent}/`), Buffer.from(name, 'latin1')]);
  const oddNames = ['byte\xff.txt', 'line\nbreak.txt', 'space '];
  for (const name of oddNames) writeFileSync(inside(odd, name), name);
  const { page } = await launch({ args: [folder, target] });
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];

  await expect(left.names).toHaveCount(5);
  await press(page, 'b', 'Insert', 'Insert', 'Control+F3');
  writeFileSync(join(folder, 'e.txt'), '');
  await press(page, 'Control+r');
  await expect(left.names).toHaveText(['..', 'odd', 'e.txt', 'd.txt', 'c.txt', 'b.txt']);
  await press(page, 'Shift+Delete');
  await page.getByRole('button', { name: 'Delete permanently' }).click();
  await expect.poll(() => readdirSync(folder).sort()).toEqual(['d.txt', 'e.txt', 'odd']);

  await jumpTo(page, 'odd');
  await press(page, 'Enter', 'Control+F3');
  await expect(left.names).toHaveText(['..', 'byte\uFFFD.txt', 'line␊break.txt', 'notes.asar', 'space␣']);
  await expect(left.row('notes.asar')).toContainText('5 B');
  await press(page, 'Control+a', 'Control+c', 'Tab', 'Control+v');
  await expect(right.names).toHaveText(await left.names.allTextContents());
  for (const name of oddNames) expect(readFileSync(inside(target, name), 'utf8')).toBe(name);

  for (const start of ['by', 'li']) {
    await jumpTo(page, start);
    await press(page, 'F2', 'Home', 'z', 'Enter');
    await expect(right.cursor).toContainText(`z${start}`);
  }
  expect(readdirSync(target, 'latin1').sort()).toEqual([
    'notes.asar',
    'space ',
    'zbyte\xff.txt',
    'zline\nbreak.txt',
  ]);
});

test('a remembered folder that is gone says so, and is not forgotten', async ({ launch, sandbox }) => {
  const folder = join(sandbox, 'stick/photos');
  mkdirSync(folder, { recursive: true });
  const first = await launch({ args: [folder] });
  await expect(paneOf(first.page, 'left').folder).toHaveText('photos');
  await first.quit();
  rmSync(join(sandbox, 'stick'), { recursive: true });

  const app = await launch();
  const left = paneOf(app.page, 'left');
  await expect(left.pane.getByRole('alert')).toContainText('photos: it does not exist');
  await expect(paneOf(app.page, 'right').cursor).toHaveText('..');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(app.page, 'Backspace');
  await expect(left.row('home')).toBeVisible();
  writeTree(folder, { 'back.jpg': '' });
  await press(app.page, 'Alt+ArrowLeft');
  await expect(left.names).toHaveText(['..', 'back.jpg']);
});

test('a folder that never answers holds up nothing else, and Esc gives up', async ({ launch, sandbox }) => {
  const share = join(sandbox, 'mounts/share');
  writeTree(sandbox, { 'mounts/beside.txt': '', 'home/sub/file.txt': '' });
  const tab = {
    path: share,
    isFlat: false,
    sort: { column: 'name', isDescending: false },
    history: { back: [], forward: [] },
  };
  const data = { left: { tabs: [tab], activeTab: 0 }, right: { tabs: [], activeTab: 0 }, activeSide: 'left' };
  writeTree(sandbox, { 'data/files-panes.json': JSON.stringify({ version: 1, data }) });
  const unmount = mountDead(share);
  test.skip(!unmount, 'Mounting is not allowed here.');
  try {
    const app = await launch();
    const { page } = app;
    const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
    await expect(left.pane.getByText('Waiting for the folder')).toBeVisible();
    await expect(right.row('sub')).toBeVisible();
    await press(page, 'Tab', 's', 'Enter');
    await expect(right.names).toHaveText(['..', 'file.txt']);
    await press(page, 'Tab', 'Escape');
    await expect(left.pane.getByRole('alert')).toContainText('You stopped waiting');

    // The folder that holds the dead mount point is listed too, if only by name.
    await press(page, 'Backspace');
    await expect(left.names).toHaveText(['..', 'share', 'beside.txt']);
    await press(page, 'Enter');
    await expect(left.list).toHaveAttribute('aria-busy', 'true');
    await app.quit();
  } finally {
    unmount?.();
  }
});
