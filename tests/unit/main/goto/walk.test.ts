// With the real processes that list folders, and the real thread that holds the names.
import { mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Finder } from '@main/goto/finder';
import { walk } from '@main/goto/walk';
import { glanceAt } from '@main/helpers/glances';
import { native } from '@workers/disk/lossless';
import { openBlock } from '@workers/goto/block';
import { textAt } from '@workers/goto/texts';
import { mountDead } from '../../../support/dead-mount';
import { folderWith } from '../../../support/unit';

const patiently = { timeout: 30_000, interval: 10 };

async function opened(home: string, { bookmarks = [] as string[], file = join(folderWith(), 'names') } = {}) {
  const finder = new Finder(file, home, () => {});
  onTestFinished(() => finder.stop());
  const open = () => finder.open([home, ...bookmarks], { near: home, visited: [] });
  await open();
  return {
    finder,
    file,
    open,
    walked: () => expect.poll(() => finder.coverage.isWalking, patiently).toBe(false),
    found: async (text: string) =>
      (await finder.search({ text, limit: 50 })).rows.map(({ path }) => relative(home, path)),
  };
}

test('lists each name once, with its real bytes, and follows the disk and the bookmarks', async () => {
  const top = folderWith({ 'home/a/note-1': '', 'home/b/note-2': '', 'out/note-3': '', 'linked/note-4': '' });
  const home = join(top, 'home');
  mkdirSync(native(`${home}/\udcfe`));
  writeFileSync(native(`${home}/\udcfe/note-\udcff`), '');
  symlinkSync(home, join(home, 'a/loop'));
  symlinkSync(join(top, 'linked'), join(home, 'link'));
  symlinkSync(join(home, 'b'), join(top, 'alias'));
  const bookmarks = ['home/a', 'out', 'home/link', 'alias', 'missing'].map((path) => join(top, path));
  const { finder, file, open, walked, found } = await opened(home, { bookmarks });
  await walked();
  const lasting = ['a/note-1', 'link/note-4', '\udcfe/note-\udcff'];
  expect((await found('note')).toSorted()).toEqual([...lasting, '../out/note-3', 'b/note-2'].toSorted());
  expect(finder.problems.map(({ path }) => path)).toEqual([join(top, 'missing')]);

  rmSync(join(home, 'b'), { recursive: true });
  writeFileSync(join(home, 'a/note-5'), '');
  bookmarks.splice(1, 1);
  await open();
  await walked();
  expect((await found('note')).toSorted()).toEqual([...lasting, 'a/note-5'].toSorted());

  const { nameCount } = finder.coverage;
  expect((await opened(home, { file })).finder.coverage).toMatchObject({ nameCount, isWalking: true });
});

test('a file that changed lately comes before an old one', async () => {
  const home = folderWith({ 'report-a': '', 'report-b': '' });
  utimesSync(join(home, 'report-a'), 1e9, 1e9);
  const { walked, found } = await opened(home);
  await walked();
  expect(await found('report')).toEqual(['report-b', 'report-a']);
});

test('names that cannot be remembered are still searched, and the trouble is told', async () => {
  const home = folderWith({ taken: '' });
  const { finder, walked, found } = await opened(home, { file: join(home, 'taken/names') });
  await walked();
  expect(await found('taken')).toEqual(['taken']);
  expect(finder.coverage.trouble).toContain('Could not save');
});

test('the limit cuts off hidden folders first, and is told', async () => {
  const home = folderWith({ '.hidden/a': '', 'deep/er/b': '' });
  const met: string[] = [];
  const isCut = await walk({
    home,
    roots: [home],
    maxNames: 4,
    signal: new AbortController().signal,
    onProblem: () => {},
    onBlock: async (bytes) => {
      const { names, days } = openBlock(new Uint8Array(bytes).buffer);
      met.push(...Array.from(days, (_, index) => textAt(names, index)));
    },
  });
  expect([isCut, met]).toEqual([true, ['.hidden', 'deep', 'er', 'b']]);
});

test('a dead mount holds up neither names nor sizes elsewhere, and is listed as skipped', async ({
  skip,
}) => {
  const home = folderWith({ 'z/deep/down/wanted': 'four' });
  const [dead, wanted] = [join(home, 'dead'), join(home, 'z/deep/down/wanted')];
  const unmount = mountDead(dead);
  if (!unmount) return skip();
  onTestFinished(unmount);
  const sizes: [string, number | undefined][] = [];
  const glancing = glanceAt([join(dead, 'file'), wanted], false, (glances) =>
    glances.forEach(([path, { sizeBytes }]) => sizes.push([path, sizeBytes])),
  );
  const { finder, walked, found } = await opened(home);
  await expect.poll(() => found('wanted'), patiently).toEqual(['z/deep/down/wanted']);
  expect(finder.problems).toEqual([]);
  await Promise.all([walked(), glancing]);
  expect(finder.problems).toEqual([{ path: dead, reason: 'its disk does not answer' }]);
  expect(sizes).toEqual([
    [wanted, 4],
    [join(dead, 'file'), undefined],
  ]);
});
