import * as disk from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine, farFolderWith, intercept, systemError } from '../../../support/engine';
import { readTree, secondDevice } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

test('on one device a folder moves in one piece', async () => {
  const [from, to] = [folderWith({ 'd/a': 'a' }), folderWith()];
  const { ino } = disk.statSync(`${from}/d`);
  const { problems } = await engine().move([`${from}/d/a`, `${from}/d`, `${from}/d`], to);
  expect([readTree(from), readTree(to), problems]).toEqual([{}, { 'd/a': 'a' }, []]);
  expect(disk.statSync(`${to}/d`).ino).toBe(ino);
});

describe.each([
  ['on one device', folderWith],
  ['across devices', farFolderWith],
])('%s', (_where, targetWith) => {
  test('a skipped file stays, with its folders, and is listed', async () => {
    const from = folderWith({ 'd/sub/clash': 'mine', 'd/sub/a': 'a', 'd/other/b': 'b' });
    const to = targetWith({ 'd/sub/clash': 'theirs' });
    const { problems } = await engine(['skip']).move([`${from}/d`], to);
    expect(readTree(from)).toEqual({ 'd/sub/clash': 'mine' });
    expect(readTree(to)).toEqual({ 'd/sub/clash': 'theirs', 'd/sub/a': 'a', 'd/other/b': 'b' });
    expect(problems.map(({ path }) => path)).toEqual([`${from}/d/sub/clash`]);
  });

  test('"overwrite all" does not let two sources of one name overwrite each other', async () => {
    const from = folderWith({ 'a/x': '1', 'b/x': '2', 'a/d/y': '3', 'b/d/y': '4' });
    const to = targetWith();
    const job = engine(['skip all']);
    job.ledger.standing.conflict = 'overwrite';
    await job.move(
      ['a/x', 'b/x', 'a/d', 'b/d'].map((name) => `${from}/${name}`),
      to,
    );
    expect([readTree(from), readTree(to)]).toEqual([
      { 'a/': '', 'b/x': '2', 'b/d/y': '4' },
      { x: '1', 'd/y': '3' },
    ]);
  });
});

test('a folder merged into its own parent does not overwrite what has yet to move', async () => {
  const root = folderWith({ 'a/a/x': 'outer', 'a/a/a/x': 'inner' });
  await engine(['overwrite all']).move([`${root}/a/a`], root);
  expect(readTree(root)).toEqual({ 'a/x': 'outer', 'a/a/a/x': 'inner' });
});

describe.skipIf(!secondDevice)('to a second device', () => {
  test('everything arrives, and the source is gone', async () => {
    const tree = { 'd/a': 'a', 'd/empty/': '', 'd/sub/b': 'b' };
    const [from, to] = [folderWith(tree), farFolderWith()];
    disk.symlinkSync('a', `${from}/d/link`);
    disk.utimesSync(`${from}/d`, 1_400_000_000, 1_400_000_000);
    await engine().move([`${from}/d`], to);
    expect([readTree(from), readTree(to)]).toEqual([{}, { ...tree, 'd/link': '-> a' }]);
    expect(disk.statSync(`${to}/d`).mtimeMs).toBeCloseTo(1_400_000_000_000, 1);
  });

  test('the copy and then its folder are flushed before the original goes', async () => {
    const [from, to] = [folderWith({ a: 'a' }), farFolderWith()];
    const calls: string[] = [];
    intercept('fsyncSync', (descriptor) =>
      calls.push(disk.fstatSync(descriptor as number).isFile() ? 'flush file' : 'flush folder'),
    );
    intercept('renameSync', (path) => String(path).endsWith('.part') && calls.push('rename'));
    intercept('unlinkSync', () => calls.push('unlink'));
    await engine().move([`${from}/a`], to);
    expect(calls.slice(0, 4)).toEqual(['flush file', 'rename', 'flush folder', 'unlink']);
  });

  test('a file that cannot be read stays, and the rest move', async () => {
    const [from, to] = [folderWith({ 'd/bad': 'bad', 'd/good': 'good' }), farFolderWith()];
    intercept('openSync', (path) => {
      if (path === `${from}/d/bad` && !isOver) throw systemError('EIO');
    });
    let isOver = false;
    const { problems } = await engine(['retry', 'skip']).move([`${from}/d`], to);
    isOver = true;
    expect([readTree(from), readTree(to)]).toEqual([{ 'd/bad': 'bad' }, { 'd/good': 'good' }]);
    expect(problems).toEqual([
      { path: `${from}/d/bad`, reason: 'Could not move it: the disk reported an input/output error.' },
    ]);
  });

  test.each([
    ['while it is copied', 1, {}],
    ['just before it would go', 2, { log: 'one' }],
  ])('an original that is written to %s stays', async (_when, flushNumber, copies) => {
    const [from, to] = [folderWith({ log: 'one' }), farFolderWith()];
    let flushes = 0;
    intercept('fsyncSync', () => ++flushes === flushNumber && disk.appendFileSync(`${from}/log`, ' two'));
    const { problems } = await engine(['skip']).move([`${from}/log`], to);
    expect([readTree(from), readTree(to)]).toEqual([{ log: 'one two' }, copies]);
    expect(problems[0]?.reason).toContain('changed');
  });

  test('a file that appears in the source meanwhile is kept and reported', async () => {
    const [from, to] = [folderWith({ 'd/a': 'a' }), farFolderWith()];
    intercept(
      'unlinkSync',
      (path) => String(path).startsWith(`${from}/d/`) && disk.writeFileSync(`${from}/d/late`, 'late'),
    );
    const { problems } = await engine().move([`${from}/d`], to);
    expect(readTree(from)).toEqual({ 'd/late': 'late' });
    expect(problems).toEqual([{ path: `${from}/d`, reason: expect.stringContaining('new files') }]);
  });
});
