import { expect, test as base } from '../support/app';
import { ensureArchivers, shell } from '../support/archives';
import { mountDead } from '../support/dead-mount';
import { type Mounting, ensureDiskTools, mountDisk } from '../support/disks';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree } from '../support/trees';

const test = base.extend<{ mounting: Mounting; dead: string }>({
  // oxlint-disable-next-line no-empty-pattern
  async mounting({}, use) {
    ensureDiskTools();
    const tidying = [];
    await use({ skip: (note) => test.skip(true, note), onTestFinished: (tidy) => tidying.push(tidy) });
    for (const tidy of tidying) tidy();
  },
  async dead({ sandbox }, use) {
    const unmount = mountDead(`${sandbox}/share`);
    test.skip(!unmount, 'Mounting is not allowed here.');
    await use(`${sandbox}/share`);
    unmount();
  },
});

test('a name that a stick refuses is offered a legal one, and what it cannot keep is said', async ({
  launch,
  sandbox,
  mounting,
}) => {
  const left = writeTree(`${sandbox}/left`, { 'd/10:30 call.txt': 'notes' });
  shell(left, 'setfattr -n user.tag -v red d/*');
  const stick = mountDisk(mounting, 'exfat');
  const { page } = await launch({ args: [left, stick] });
  await expect(paneOf(page, 'left').row('d')).toBeVisible();
  await jumpTo(page, 'd');
  await press(page, 'F6');
  await page.getByRole('dialog').waitFor();
  await press(page, 'Enter');
  const question = page.getByRole('dialog', { name: '10:30 call.txt needs another name' });
  await expect(question).toContainText('does not allow “:” in a name. It would take “10_30 call.txt”.');
  await press(page, 'Alt+u');
  await expect(page.getByText('could not keep all extended attributes')).toBeVisible();
  expect([readTree(left), readTree(stick)]).toEqual([{}, { 'd/10_30 call.txt': 'notes' }]);
});

test('F3 on a share that has gone gives up, and other files can still be viewed', async ({
  launch,
  sandbox,
  dead,
}) => {
  const left = writeTree(`${sandbox}/left`, { 'fine.txt': 'all well', 'lost.txt': 'text' });
  const app = await launch({ args: [left, left] });
  const { page } = app;
  await expect(paneOf(page, 'left').row('lost.txt')).toBeVisible();
  await jumpTo(page, 'lost');
  shell(left, `rm lost.txt; ln -s ${dead}/lost.txt lost.txt`);
  await press(page, 'F3');
  await expect(page.getByText('does not answer')).toBeVisible({ timeout: 15_000 });
  await press(page, 'Escape');
  await jumpTo(page, 'fine');
  await press(page, 'F3');
  await expect(page.getByRole('dialog', { name: 'View fine.txt' })).toContainText('all well');
  await app.quit();
});

test('Stop and quit ends the app while a copy waits for a share that has gone', async ({
  launch,
  sandbox,
}) => {
  const [left, right] = [
    writeTree(`${sandbox}/left`, { 'd/a': 'a' }),
    writeTree(`${sandbox}/right`, { '/': '' }),
  ];
  const unmount = mountDead(`${left}/d/share`);
  test.skip(!unmount, 'Mounting is not allowed here.');
  try {
    const app = await launch({ args: [left, right] });
    const { page } = app;
    await expect(paneOf(page, 'left').row('d')).toBeVisible();
    await jumpTo(page, 'd');
    await press(page, 'F5');
    await page.getByRole('dialog').waitFor();
    await press(page, 'Enter');
    const waits = () => shell('/', `cat /proc/${app.electron.process().pid}/task/*/wchan || true`);
    await expect.poll(waits).toMatch(/request_wait|fuse/);
    await app.requestClose();
    await page.getByRole('button', { name: 'Stop and quit' }).click();
    expect(await app.exited).toEqual([0, null]);
  } finally {
    unmount();
  }
});

test('items from an archive and from a folder are pasted together', async ({ launch, sandbox }) => {
  ensureArchivers();
  const left = writeTree(`${sandbox}/left`, { x: 'packed', 'b.txt': 'plain' });
  const right = writeTree(`${sandbox}/right`, { '/': '' });
  shell(left, 'zip -qm a.zip x');
  const { page, electron } = await launch({ args: [right, left] });
  await expect(paneOf(page, 'right').row('a.zip')).toBeVisible();
  await electron.evaluate(
    ({ clipboard }, text) => clipboard.writeText(text),
    `${left}/a.zip/x\n${left}/b.txt`,
  );
  await press(page, 'Control+v');
  await expect.poll(() => readTree(right)).toEqual({ x: 'packed', 'b.txt': 'plain' });
});
