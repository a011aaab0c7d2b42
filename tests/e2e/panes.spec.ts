import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

async function centreOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not on the screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function startDrag(page: Page, from: Locator, to: { x: number; y: number }) {
  await from.hover();
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

test('a pane sorts, sizes, flattens, and follows outside changes with its cursor and marks', async ({
  launch,
  sandbox,
}) => {
  const folder = writeTree(join(sandbox, 'a'), {
    'b.txt': 'four',
    'c.md': 'sixsix',
    'd.txt': '1',
    '.secret': '',
    'sub/deep/e.txt': 'x'.repeat(2000),
  });
  symlinkSync('sub', join(folder, 'way'));
  symlinkSync('nowhere', join(folder, 'lost'));
  const { page } = await launch({ args: [folder] });
  const left = paneOf(page, 'left');
  await expect(left.names).toHaveText(['..', 'sub', 'way', 'b.txt', 'c.md', 'd.txt', 'lost']);
  await expect(left.row('way').getByRole('img')).toHaveAccessibleName('Link to');
  await expect(left.row('lost').getByRole('img')).toHaveAccessibleName('Broken link to');
  await expect(left.status).toContainText(/6 items · 11 B · 1 hidden.* free/);
  await press(page, 'Control+h');
  await expect(left.row('.secret')).toBeVisible();
  await press(page, 'Control+h', 'Control+F6');
  await expect(left.names).toHaveText(['..', 'sub', 'way', 'c.md', 'b.txt', 'd.txt', 'lost']);
  await press(page, 'Control+F6');
  await expect(left.names).toHaveText(['..', 'sub', 'way', 'lost', 'd.txt', 'b.txt', 'c.md']);

  await press(page, 'Control+F3', 's', 'Space');
  await expect(left.row('sub')).toContainText('2.0 KB');
  await jumpTo(page, 'b');
  await press(page, 'Shift+ArrowDown', 'Shift+ArrowDown');
  writeFileSync(join(folder, 'a.txt'), '');
  rmSync(join(folder, 'b.txt'));
  await expect(left.names).toHaveText(['..', 'sub', 'way', 'a.txt', 'c.md', 'd.txt', 'lost']);
  await expect(left.marked).toHaveText(['sub', 'c.md']);
  await expect(left.cursor).toHaveText('d.txt');
  writeFileSync(join(folder, 'd.txt'), 'x'.repeat(77));
  await expect(left.row('d.txt')).toContainText('77 B');
  await press(page, 'NumpadMultiply');
  await expect(left.marked).toHaveText(['way', 'a.txt', 'd.txt', 'lost']);

  await press(page, 'Control+b', 'e');
  await expect(left.row('e.txt').locator('[data-column=path]')).toHaveText('sub/deep');
  await press(page, 'Control+ArrowRight', 'Control+u');
  await expect(left.folder).toHaveText('deep');
  await expect(left.cursor).toHaveText('e.txt');

  renameSync(join(folder, 'sub'), join(folder, 'moved'));
  await expect(left.folder).toHaveText('a');
  await expect(page.getByRole('alert')).toContainText('deep no longer exists');

  await press(page, 'Alt+1');
  await page.getByRole('menuitem', { name: /^(Ticked: )?\/ .* free of / }).click();
  await expect(left.folder).toHaveText('/');
});

test('the mouse marks, arranges columns, and drags files in, across and out', async ({ launch, sandbox }) => {
  writeTree(sandbox, {
    'a/one.txt': '1',
    'a/two.txt': '2',
    'a/zed.txt': '3',
    'b/box/': '',
    'c/in.txt': '',
    'c/x y.txt': '',
  });
  const app = await launch({ args: [join(sandbox, 'a'), join(sandbox, 'b')] });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  await left.row('one.txt').click();
  await left.row('zed.txt').click({ modifiers: ['Shift'] });
  await left.row('two.txt').click({ modifiers: ['Control'] });
  await expect(left.marked).toHaveText(['one.txt', 'zed.txt']);

  await startDrag(page, left.row('one.txt'), await centreOf(right.list));
  await expect(page.getByText('Copy 2 items to b')).toBeVisible();
  await page.mouse.up();
  await expect(right.names).toHaveText(['..', 'box', 'one.txt', 'zed.txt']);
  await startDrag(page, left.row('two.txt'), await centreOf(right.row('box').getByText('box')));
  await page.keyboard.down('Shift');
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect(left.names).toHaveText(['..', 'one.txt', 'zed.txt']);
  expect(readFileSync(join(sandbox, 'b/box/two.txt'), 'utf8')).toBe('2');

  const dragged = app.electron.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) =>
        BrowserWindow.getAllWindows().forEach(
          ({ webContents }) => (webContents.startDrag = ({ files }) => resolve(files)),
        ),
      ),
  );
  await startDrag(page, left.row('zed.txt'), { x: -20, y: 200 });
  expect(await dragged).toEqual([join(sandbox, 'a/zed.txt')]);
  await page.mouse.up();

  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(sandbox, 'c/in.txt')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, data, ...(await centreOf(left.list)) });
  await expect(left.row('in.txt')).toBeVisible();
  await app.electron.evaluate(
    ({ clipboard }, url) => clipboard.writeText(url),
    pathToFileURL(join(sandbox, 'c/x y.txt')).href,
  );
  await left.list.click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Paste' }).click();
  await expect(left.row('x y.txt')).toBeVisible();

  const headers = left.pane.getByRole('columnheader');
  await headers.first().click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Permissions' }).click();
  await expect(left.row('one.txt')).toContainText('rw-');
  await headers.getByText('Size').dragTo(headers.getByText('Ext'));
  const handle = headers.nth(1).locator('.column-handle');
  const edge = await centreOf(handle);
  await startDrag(page, handle, { ...edge, x: edge.x - 30 });
  await page.mouse.up();
  await headers.getByText('Name').click();
  await right.row('box').dblclick();
  await expect(right.folder).toHaveText('box');
  await startDrag(page, page.getByRole('separator', { name: 'Pane width' }), { x: 60 + 1220 * 0.6, y: 300 });
  await page.mouse.up();
  await app.quit();

  const again = (await launch()).page;
  const restored = paneOf(again, 'left');
  await expect(restored.pane.getByRole('columnheader')).toHaveText([
    'Name',
    'Size',
    'Ext',
    'Modified',
    'Permissions',
  ]);
  await expect(restored.pane.getByRole('columnheader').nth(1)).toHaveCSS('width', '98px');
  await expect(restored.names).toHaveText(['..', 'zed.txt', 'x y.txt', 'one.txt', 'in.txt']);
  await expect(again.getByRole('separator', { name: 'Pane width' })).toHaveAttribute('aria-valuenow', '60');
});

test('Enter opens documents, asks before programs and reports failures; F9 opens a terminal', async ({
  launch,
  sandbox,
}) => {
  const log = join(sandbox, 'log');
  writeTree(sandbox, {
    'bin/xdg-open': `#!/bin/sh\ncase "$1" in *.txt) echo "opened $1" >> ${log};; *) exit 3;; esac\n`,
    'bin/terminal': `#!/bin/sh\necho "terminal $(pwd)" >> ${log}\n`,
    'a/$(notes).txt': 'executable, as on a FAT disk, but no program',
    'a/run.sh': `#!/bin/sh\necho "ran" >> ${log}\n`,
    'a/unknown.xyz': '',
    log: '',
  });
  for (const path of ['bin/xdg-open', 'bin/terminal', 'a/$(notes).txt', 'a/run.sh'])
    chmodSync(join(sandbox, path), 0o755);
  const folder = join(sandbox, 'a');
  const env = { PATH: `${join(sandbox, 'bin')}:${process.env.PATH}`, TERMINAL: 'terminal' };
  const { page } = await launch({ args: [folder], env });
  const logged = () => readFileSync(log, 'utf8').trim().split('\n');
  await expect(paneOf(page, 'left').names).toHaveCount(4);

  for (const key of ['Escape', 'Enter']) {
    await jumpTo(page, 'run');
    await press(page, 'Enter');
    await expect(page.getByRole('dialog', { name: 'Run run.sh?' })).toBeVisible();
    await press(page, key);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect.poll(logged).toEqual(['ran']);
  await press(page, 'ArrowUp', 'Enter');
  await expect.poll(logged).toEqual(['ran', `opened ${folder}/$(notes).txt`]);
  await press(page, 'F9');
  await expect.poll(logged).toContain(`terminal ${folder}`);
  await press(page, 'End', 'Enter');
  await expect(page.getByRole('alert')).toContainText('unknown.xyz: no application is set up');
});

test('a tab of search results is restored, and file operations work on it', async ({ launch, sandbox }) => {
  const home = writeTree(join(sandbox, 'home'), {
    'x/hit.txt': 'in x',
    'y/hit.txt': 'in y',
    'y/other.txt': '',
  });
  mkdirSync(join(home, 'out'));
  const tab = {
    path: home,
    isFlat: false,
    sort: { column: 'path', isDescending: true },
    history: { back: [], forward: [] },
  };
  const left = { tabs: [{ ...tab, results: { title: 'needle', key: 'k' } }], activeTab: 0 };
  const right = { tabs: [{ ...tab, path: join(home, 'out') }], activeTab: 0 };
  const hits = ['x/hit.txt', 'y/hit.txt', 'gone.txt'].map((path) => join(home, path));
  writeTree(sandbox, {
    'data/files-panes.json': JSON.stringify({ version: 1, data: { left, right, activeSide: 'left' } }),
    'data/files-results.json': JSON.stringify({ version: 1, data: { k: hits } }),
  });
  const { page } = await launch();
  const results = paneOf(page, 'left');
  const folders = results.pane.locator('[role=gridcell][data-column=path]');
  await expect(results.tabs).toHaveText(['needle']);
  await expect(folders).toHaveText(['', 'y', 'x']);

  await press(page, 'End', 'F2');
  await page.keyboard.type('found');
  await press(page, 'Enter');
  await expect(results.cursor).toHaveText('found.txt');
  await press(page, 'Control+a', 'F6');
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect(folders).toHaveText(['', 'out', 'out']);
  expect(readFileSync(join(home, 'out/found.txt'), 'utf8')).toBe('in x');
  expect(existsSync(join(home, 'y/hit.txt'))).toBe(false);
  await press(page, 'End', 'Control+Enter');
  await expect(results.tabs).toHaveText(['needle', 'out']);
  await expect(results.cursor).toHaveText('hit.txt');

  writeFileSync(join(home, 'out/marks.csv'), 'Name,Maths\nAda,90\n');
  await expect(results.row('marks.csv')).toBeVisible();
  await press(page, 'End', 'Control+g');
  await expect(page.getByRole('dialog')).toContainText('Ada');
});

test('copied files are on the clipboard as files, until something else is', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'a/x #%ü.txt': 'x', 'a/y': 'y', 'b/': '' });
  const { page, electron } = await launch({
    args: [join(sandbox, 'a'), join(sandbox, 'b')],
    env: { XDG_CURRENT_DESKTOP: 'KDE' },
  });
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  const offered = () =>
    electron.evaluate(async ({ clipboard }) =>
      clipboard.readBuffer
        ? clipboard.readBuffer('text/uri-list').toString()
        : (await (await clipboard.read())[0].getType('text/uri-list')).text(),
    );
  await expect(left.row('y')).toBeVisible();
  await jumpTo(page, 'x');
  await press(page, 'Control+x');
  await expect.poll(offered).toContain(pathToFileURL(join(sandbox, 'a/x #%ü.txt')).href);

  await electron.evaluate(({ clipboard }, path) => clipboard.writeText(path), join(sandbox, 'a/y'));
  await press(page, 'Tab', 'Control+v');
  await expect(right.names).toHaveText(['..', 'y']);
  await expect(left.names).toHaveText(['..', 'x #%ü.txt', 'y']);
});

test('a copied file whose name is not UTF-8 can be pasted into a field and a pane', async ({
  launch,
  sandbox,
}) => {
  test.skip(process.platform !== 'linux', 'Other systems have no such names.');
  writeTree(sandbox, { 'a/': '', 'b/': '' });
  writeFileSync(Buffer.from(join(sandbox, 'a/caf\xe9'), 'latin1'), '');
  const { page, electron } = await launch({
    args: [join(sandbox, 'a'), join(sandbox, 'b')],
    env: { XDG_CURRENT_DESKTOP: 'KDE' },
  });
  await expect(paneOf(page, 'left').names).toHaveCount(2);
  await press(page, 'End', 'Control+c');
  await expect(page.getByText('will be copied when you paste')).toBeVisible();
  await press(page, 'Control+s');
  // Unlike the test driver's keys, this one passes through the main process as a real one does.
  await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.webContents.sendInputEvent({
      type: 'keyDown',
      keyCode: 'V',
      modifiers: ['control'],
    }),
  );
  await expect(page.getByLabel('Quick filter')).toHaveValue(/a\/caf/);
  await press(page, 'Escape', 'Tab', 'Control+v');
  await expect(paneOf(page, 'right').names).toHaveText(['..', 'caf\ufffd']);
});

test('a long list shows the right rows after every jump, filter and change of tab', async ({
  launch,
  sandbox,
}) => {
  const nameOf = (number: number) => `${number}.${['txt', 'png', 'zip'][number % 3]}`;
  const all = Array.from({ length: 600 }, (_, number) => nameOf(number));
  const folder = writeTree(join(sandbox, 'a'), Object.fromEntries(all.map((name) => [name, ''])));
  const app = await launch({ args: [folder] });
  const { page } = app;
  const left = paneOf(page, 'left');
  /** What is drawn at each row's place on screen, against what belongs there. */
  const wrongRows = (names: string[]) =>
    left.list.evaluate(
      (list, wanted) => {
        const { left: x, top, height } = list.getBoundingClientRect();
        return wanted.flatMap((name, row) => {
          const y = 36 + row * 24 - list.scrollTop;
          if (y < 30 || y > height - 6) return [];
          const drawn = document.elementFromPoint(x + 40, top + y)?.closest('.file-row');
          return drawn?.querySelector('.file-name')?.textContent === name ? [] : [name];
        });
      },
      ['..', ...names],
    );
  const shows = async (names: string[], cursor: string) => {
    await expect(left.cursor).toHaveText(cursor);
    await expect.poll(() => wrongRows(names)).toEqual([]);
  };

  await shows(all, '..');
  expect(await wrongRows(all.toReversed())).not.toEqual([]);
  await press(page, 'End');
  await shows(all, '599.zip');
  await jumpTo(page, '300');
  await left.list.evaluate((list) => list.scrollBy(0, 5000));
  await shows(all, '300.txt');
  await press(page, 'Control+t', 'Home');
  await shows(all, '..');
  await press(page, 'Control+Tab');
  await shows(all, '300.txt');
  await press(page, 'Control+s');
  await page.keyboard.type('*5*.png');
  await shows(
    all.filter((name) => /5.*png/.test(name)),
    '25.png',
  );
  await press(page, 'Escape');
  await shows(all, '25.png');
  await press(page, 'Control+s');
  await page.keyboard.type('77x');
  await expect(left.names).toHaveText(['..']);
  await press(page, 'Escape');
  await shows(all, '25.png');
  await expect(left.cursor).toBeInViewport();

  await test.step('the cursor stays in sight', async () => {
    await jumpTo(page, '200');
    await shows(all, '200.zip');
    await app.resize(1100, 650);
    await expect.poll(() => page.evaluate(() => innerHeight)).toBe(650);
    await expect(left.cursor).toBeInViewport({ ratio: 0.9 });
    await press(page, 'Control+3');
    writeTree(folder, { '0a': '', '0b': '', '0c': '', '0d': '' });
    await expect(left.status).toContainText('604 items');
    await press(page, 'Control+1');
    await expect(left.cursor).toBeInViewport({ ratio: 0.9 });
    await left.list.evaluate((list) => list.scrollBy(0, 3000));
    await expect(left.cursor).not.toBeInViewport();
    await press(page, 'Space');
    await expect(left.marked).toBeInViewport();
  });
});

test('in a narrow pane dates give up their time, and nothing is cut off', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'a/one.txt': '1' });
  const modified = new Date(2020, 9, 28, 14, 5);
  utimesSync(join(sandbox, 'a/one.txt'), modified, modified);
  const app = await launch({ args: [join(sandbox, 'a')] });
  const left = paneOf(app.page, 'left');
  const date = left.row('one.txt').locator('[data-column=modified]');
  await app.resize(1280, 800);
  await expect(date).toHaveText('2020-10-28 14:05');

  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.webContents.setZoomFactor(2),
  );
  await expect(date).toHaveText('2020-10-28');
  await expect(date.getByTitle('2020-10-28 14:05')).toBeVisible();
  expect(await left.list.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  const sparePx = await date.evaluate((cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    const endPx = cell.getBoundingClientRect().right - parseFloat(getComputedStyle(cell).paddingRight);
    return endPx - text.getBoundingClientRect().right;
  });
  expect(sparePx).toBeGreaterThanOrEqual(0);
});
