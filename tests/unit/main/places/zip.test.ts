// A zip as a place, through the app's own handlers, queue, threads and journal.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rewriteZip } from '@main/archives/rewriting';
import { takeOut } from '@main/archives/unpacking';
import { operationsOf } from '@main/operations/operations';
import { createHandlers as placeHandlers } from '@main/places/handlers';
import { inspect, stampOf } from '@workers/disk/inspect';
import { checkedZip, shell } from '../../../support/archives';
import { app } from '../../../support/handlers';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const original = { 'a.txt': 'alpha', 'docs/': '', 'docs/b.txt': 'beta' };

function withZip() {
  const root = folderWith({
    't/a.txt': 'alpha',
    't/docs/b.txt': 'beta',
    'new/c.txt': 'gamma',
    'new/a.txt': 'other',
    'out/': '',
  });
  shell(root, 'cd t; zip -qr ../a.zip a.txt docs; cd ..; rm -r t');
  const zip = `${root}/a.zip`;
  const it = app();
  const before = readTree(root);
  /** Undo gives every byte back, and redo the same result again. */
  async function expectReversible() {
    const [after, content] = [Object.keys(readTree(root)), checkedZip(zip)];
    await it.undo();
    expect(readTree(root)).toEqual(before);
    await it.revise('redo');
    expect([Object.keys(readTree(root)), checkedZip(zip)]).toEqual([after, content]);
  }
  async function answer(choice: string) {
    await it.reaches('waiting');
    const { question } = it.last().snapshot();
    it.last().answer({ choice, forAll: false });
    return question;
  }
  return { ...it, root, zip, expectReversible, answer };
}

test('a folder is moved into a zip, and an undo brings it back', async () => {
  const { root, zip, start, finished, expectReversible } = withZip();
  await start([`${root}/new`], `${zip}/docs`, { isMove: true });
  await finished();
  expect(checkedZip(zip)).toEqual({
    ...original,
    'docs/new/': '',
    'docs/new/a.txt': 'other',
    'docs/new/c.txt': 'gamma',
  });
  expect(Object.keys(readTree(root))).toEqual(['a.zip', 'out/']);
  await expectReversible();
});

test('a move asks about a taken name, and leaves the source that was skipped', async () => {
  const { root, zip, start, answer, reaches } = withZip();
  await start([`${root}/new/a.txt`, `${root}/new/c.txt`], zip, { isMove: true });
  expect(await answer('skip')).toMatchObject({
    existing: { path: `${zip}/a.txt`, sizeBytes: 5 },
    keepsOld: true,
  });
  await reaches('done-with-errors');
  expect(checkedZip(zip)).toEqual({ ...original, 'c.txt': 'gamma' });
  expect(readTree(`${root}/new`)).toEqual({ 'a.txt': 'other' });
});

test('a folder is moved out of a zip', async () => {
  const { root, zip, start, finished, expectReversible } = withZip();
  await start([`${zip}/docs`], `${root}/out`, { isMove: true });
  await finished();
  expect([checkedZip(zip), readTree(`${root}/out`)]).toEqual([
    { 'a.txt': 'alpha' },
    { 'docs/b.txt': 'beta' },
  ]);
  await expectReversible();
});

test('a move into another zip leaves an entry that was edited meanwhile', async () => {
  const { root, zip, start, answer, reaches } = withZip();
  shell(root, 'cd new; zip -q ../b.zip a.txt');
  await start([`${zip}/a.txt`], `${root}/b.zip`, { isMove: true });
  await reaches('waiting');
  shell(root, 'printf "edited since" > a.txt; zip -qm a.zip a.txt');
  await answer('overwrite');
  await reaches('done-with-errors');
  expect(checkedZip(`${root}/b.zip`)).toEqual({ 'a.txt': 'alpha' });
  expect(checkedZip(zip)).toEqual({ ...original, 'a.txt': 'edited since' });
});

test('items are copied, moved, renamed, made and deleted inside a zip, and each step is undone and redone', async () => {
  const { zip, start, finished, handlers, undo, revise } = withZip();
  const first = readFileSync(zip);
  await start([`${zip}/docs`], zip);
  await finished();
  await start([`${zip}/a.txt`], `${zip}/docs/z.txt`, { isMove: true, mayBeName: true });
  await finished();
  expect(
    await handlers['transfer:rename']({ path: `${zip}/docs/z.txt`, name: 'b.txt', overwrite: false }),
  ).toBeUndefined();
  expect(await handlers['transfer:rename']({ path: `${zip}/docs`, name: 'бумаги', overwrite: false })).toBe(
    `${zip}/бумаги`,
  );
  await handlers['transfer:create']({ path: `${zip}/x/y`, kind: 'folder' });
  await expect(handlers['transfer:create']({ path: `${zip}/x`, kind: 'file' })).rejects.toMatchObject({
    code: 'exists',
  });
  await handlers['transfer:trash']([`${zip}/docs (2)/b.txt`]);
  await finished();
  const last = {
    'бумаги/': '',
    'бумаги/b.txt': 'beta',
    'бумаги/z.txt': 'alpha',
    'docs (2)/': '',
    'x/': '',
    'x/y/': '',
  };
  expect(checkedZip(zip)).toEqual(last);
  for (let step = 0; step < 5; step++) await undo();
  expect(readFileSync(zip)).toEqual(first);
  for (let step = 0; step < 5; step++) await revise('redo');
  expect(checkedZip(zip)).toEqual(last);
});

test('files go from one archive into another, and questions name them by their own paths', async () => {
  const { root, zip, start, answer, finished, undo } = withZip();
  shell(root, 'cd new; zip -q ../b.zip a.txt c.txt');
  const before = readTree(root);
  await start([`${root}/b.zip/a.txt`, `${root}/b.zip/c.txt`], zip, { isMove: true });
  expect(await answer('overwrite')).toMatchObject({ incoming: { path: `${root}/b.zip/a.txt` } });
  await finished();
  expect([checkedZip(zip), checkedZip(`${root}/b.zip`)]).toEqual([
    { ...original, 'a.txt': 'other', 'c.txt': 'gamma' },
    {},
  ]);
  await undo();
  expect(readTree(root)).toEqual(before);
});

test('two rewrites in one job are undone together', async () => {
  const { root, zip, start, finished, expectReversible } = withZip();
  await start([`${root}/new/c.txt`, `${zip}/a.txt`], `${zip}/docs`);
  await finished();
  expect(checkedZip(zip)).toEqual({ ...original, 'docs/a.txt': 'alpha', 'docs/c.txt': 'gamma' });
  await expectReversible();
});

test('an edited copy is put back, unless its entry has changed meanwhile', async () => {
  const { root, zip, services, expectReversible } = withZip();
  const places = placeHandlers({ ...services, log: console });
  const loaned = await places['places:borrow']({
    ticket: 't',
    path: `${zip}/a.txt`,
    isQuick: false,
    mayChange: true,
  });
  writeFileSync(loaned.path, 'edited');
  expect(await places['places:put-back']({ ticket: 't', overwrites: false })).toBe(true);
  expect(checkedZip(zip)).toEqual({ ...original, 'a.txt': 'edited' });
  expect(shell(root, 'zipinfo a.zip a.txt')).toMatch(/^-rw-r--r--/);
  await expectReversible();

  shell(root, 'cd new; zip -q ../a.zip c.txt');
  writeFileSync(loaned.path, 'again');
  expect(await places['places:put-back']({ ticket: 't', overwrites: false })).toBe(true);
  shell(root, 'cd new; zip -q ../a.zip a.txt');
  expect(await places['places:put-back']({ ticket: 't', overwrites: false })).toBe(false);
  expect(checkedZip(zip)['a.txt']).toBe('other');
  expect(await places['places:put-back']({ ticket: 't', overwrites: true })).toBe(true);
  expect(checkedZip(zip)['a.txt']).toBe('again');
  await places['places:give-back']('t');
  await expect.poll(() => statSync(loaned.path, { throwIfNoEntry: false })).toBeUndefined();
});

test('lists of files are taken out and put in without questions', async () => {
  const { root, zip, services, finished, undo } = withZip();
  const before = readTree(root);
  const items = [
    {
      source: `${zip}/docs/b.txt`,
      target: `${root}/new/a.txt`,
      overwritesStamp: stampOf(inspect(`${root}/new/a.txt`)),
    },
    { source: `${zip}/a.txt`, target: `${root}/out/deep/x` },
  ];
  const files = [{ source: `${root}/new/c.txt`, target: 'a.txt' }];
  operationsOf(services).enqueue({
    deed: { verb: 'sync', count: 1, name: 'a' },
    paths: [root],
    async work(run, ledger) {
      await takeOut({ items, folder: root }, ledger, run);
      await rewriteZip(
        zip,
        { files: [...files, { source: folderWith(), target: 'x' }], removals: ['docs'] },
        run,
      );
    },
  });
  await finished();
  expect(readTree(root)).toMatchObject({ 'new/a.txt': 'beta', 'out/deep/x': 'alpha' });
  expect(checkedZip(zip)).toEqual({ 'a.txt': 'gamma', 'x/': '' });
  await undo();
  expect(readTree(root)).toEqual(before);
});
