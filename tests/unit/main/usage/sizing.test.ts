import { execFileSync } from 'node:child_process';
import { linkSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createHandlers } from '@main/usage/handlers';
import { UsageTree } from '@main/usage/tree';
import { maxUsageRows } from '@shared/usage/view';
import { native } from '@workers/disk/lossless';
import { sizeFolders } from '@workers/usage/size-folders';
import { engine, intercept, systemError } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { app } from '../../../support/handlers';
import { mountSmallDisk, writeEndlessFile } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const onLinux = test.runIf(process.platform === 'linux');
const du = (path: string) => parseInt(execFileSync('du', ['-sxB1', path], { encoding: 'utf8' }));
const kilobytes = (count: number) => 'x'.repeat(count * 1000);

async function scanned(root: string) {
  const handlers = createHandlers(app().services);
  expect(await handlers['usage:scan'](root)).toBe(true);
  const view = (path = root) => handlers['usage:view'](path);
  return { handlers, view, rows: (path = root) => view(path).rows.map((row) => `${row.name} ${row.kind}`) };
}

onLinux('sizes are those of du: hidden files in, hard links once, holes and link targets out', async () => {
  const root = folderWith({ '.cache/x/big': kilobytes(900), film: kilobytes(300), 'docs/a': kilobytes(50) });
  linkSync(`${root}/film`, `${root}/docs/film too`);
  symlinkSync('.cache', `${root}/way`);
  writeEndlessFile(`${root}/sparse`);
  writeFileSync(native(`${root}/docs/caf\udce9`), kilobytes(20));
  const { view, rows } = await scanned(root);
  expect(view()).toMatchObject({ bytes: du(root), fileCount: 7, problemCount: 0 });
  expect(rows()).toEqual(['.cache folder', 'film file', 'docs folder', 'sparse file', 'way file']);
  expect(rows(`${root}/docs`)).toEqual(['a file', 'caf\udce9 file', 'film too other-name']);
  expect(view(`${root}/.cache/x`).bytes).toBe(du(`${root}/.cache/x`));
});

onLinux(
  'an update follows removals and moves, and counts a hard link under the name that is left',
  async () => {
    const root = folderWith({ film: kilobytes(300), 'a/deep/er/f': kilobytes(50), 'b/': '' });
    linkSync(`${root}/film`, `${root}/b/film`);
    const { handlers, view, rows } = await scanned(root);
    rmSync(`${root}/film`);
    renameSync(`${root}/a/deep`, `${root}/b/deep`);
    await handlers['usage:update']([root, `${root}/a`, `${root}/b`, '/elsewhere']);
    expect([view().bytes, rows(`${root}/b`)]).toEqual([du(root), ['film file', 'deep folder']]);
    expect(view(`${root}/a/deep/er`).path).toBe(`${root}/a`);
  },
);

onLinux('another disk is named and not entered', async ({ skip }) => {
  const root = folderWith({ 'stick/': '' });
  onTestFinished(mountSmallDisk(`${root}/stick`, 1e6) ?? skip());
  writeTree(root, { 'stick/f': kilobytes(100) });
  expect((await scanned(root)).view().rows).toEqual([{ name: 'stick', kind: 'other-disk', bytes: 0 }]);
});

test('a folder that is missing fails the scan', async () => {
  await expect(createHandlers(app().services)['usage:scan'](`${folderWith()}/gone`)).rejects.toThrow(
    'does not exist',
  );
});

test('a folder that cannot be read is listed as such', () => {
  const root = folderWith({ 'shut/f': 'x' });
  intercept('readdirSync', (path) => {
    if (String(path).endsWith('shut')) throw systemError('EACCES');
  });
  const { control, progress } = engine().job;
  const tree = new UsageTree(root);
  const work = { isShallow: true, control: control.buffer, progress: progress.buffer };
  const top = sizeFolders({ ...work, folders: [root] });
  const below = sizeFolders({ ...work, folders: top.unreached, device: top.root?.device });
  for (const folder of [...top.sized, ...below.sized]) tree.add(folder);
  tree.settle();
  expect(tree.view(root)).toMatchObject({ problemCount: 1, rows: [{ name: 'shut', kind: 'unreadable' }] });
});

test('the items beyond the limit are summed up', () => {
  const bytes = Array.from({ length: maxUsageRows + 2 }, (_, index) => index + 1);
  const tree = new UsageTree('/r');
  tree.add({ path: '/r', names: bytes.join('/'), bytes, kinds: bytes.map(() => 0), links: [], problems: [] });
  tree.settle();
  expect(tree.view('/r')?.rest).toEqual({ count: 2, bytes: 3 });
});
