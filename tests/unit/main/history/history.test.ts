// The journal through the window's handlers and the command line, which share it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as disk from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createHandlers as archiveHandlers } from '@main/archives/handlers';
import { runCommandLine } from '@main/cli/main';
import { createHandlers as renameHandlers } from '@main/rename/handlers';
import { journalLimits } from '@shared/history/rows';
import { shell } from '../../../support/archives';
import { mountMemory } from '../../../support/disks';
import { engine, farFolderWith } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { app, ownHome } from '../../../support/handlers';
import { preloading } from '../../../support/preload';
import { readTree, writeEndlessFile } from '../../../support/trees';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const tree = { 'd/a': 'new a', 'd/sub/b': 'b', 'd/empty/': '', c: 'c', 'to/d/a': 'the old a' };
const trashOf = (env) => `${env.XDG_DATA_HOME}/Trash`;

async function overwriting(window, begin: Promise<unknown>) {
  await begin;
  await window.reaches('waiting');
  expect(window.last().snapshot().question).toMatchObject({ kind: 'conflict', keepsOld: true });
  window.last().answer({ choice: 'overwrite', forAll: true });
}

const operations = {
  copy: (window, root) => overwriting(window, window.start([`${root}/d`, `${root}/c`], `${root}/to`)),
  move: (window, root) =>
    overwriting(window, window.start([`${root}/d`, `${root}/c`], `${root}/to`, { isMove: true })),
  'move to another disk': (window, root, far) => window.start([`${root}/d`], far, { isMove: true }),
  'copy to a new folder': (window, root) => window.start([`${root}/d`], `${root}/x/y`, { makesFolder: true }),
  trash: (window, root) => window.handlers['transfer:trash']([`${root}/d`, `${root}/c`]),
  'rename over a file': (window, root) =>
    window.handlers['transfer:rename']({ path: `${root}/d/a`, name: 'twin', overwrite: true }),
  'new file': (window, root) => window.handlers['transfer:create']({ path: `${root}/x/new`, kind: 'file' }),
  'swap of names': (window, root) =>
    renameHandlers(window.services)['rename:start']([
      { path: `${root}/c`, name: 'd' },
      { path: `${root}/d`, name: 'c' },
      { path: `${root}/d/a`, name: 'z' },
    ]),
  unpack: (window, root) =>
    archiveHandlers(window.services)['archives:unpack']({
      archives: [`${root}/e.tar`],
      folder: root,
      separately: true,
    }),
};

test.for(Object.keys(operations))('after restarts, a %s is undone, redone and undone again', async (name) => {
  const [root, far, env] = [folderWith({ ...tree, 'd/twin': 'twin' }), farFolderWith(), ownHome()];
  shell(root, 'tar cf e.tar d');
  const picture = () => [readTree(root), readTree(far)];
  const before = picture();
  const window = app(env);
  await operations[name](window, root, far);
  if (window.services.jobs.list().length > 0) await window.finished();
  const after = picture();
  expect(after).not.toEqual(before);
  for (const [revision, expected] of [
    ['undo', before],
    ['redo', after],
    ['undo', before],
  ] as const) {
    await app(env).revise(revision);
    expect(picture(), revision).toEqual(expected);
  }
  expect(await app(env).offer('undo')).toBeUndefined();
});

test('an older operation can be undone, unless a later one depends on it', async () => {
  const root = folderWith({ a: 'a', b: 'b', 'one/': '', 'two/': '' });
  const { start, finished, handlers, offer, revise } = app();
  for (const [source, folder] of [
    ['a', 'one'],
    ['one/a', 'two'],
    ['b', 'one'],
  ]) {
    await start([`${root}/${source}`], `${root}/${folder}`);
    await finished();
  }
  const [, second, first] = await handlers['history:list']();
  expect((await offer('undo', first.id)).refusal).toBe(
    `“Copying a to two” came later and depends on ${root}/one/a. Undo that first.`,
  );
  await revise('undo', second.id);
  await revise('undo', first.id);
  expect(readTree(root)).toEqual({ a: 'a', b: 'b', 'one/b': 'b', 'two/': '' });
  expect((await handlers['history:files'](first.id)).files).toEqual([
    { what: 'Copied', from: `${root}/a`, to: `${root}/one/a` },
  ]);

  expect(await offer('redo')).toMatchObject({ id: first.id });
  await handlers['transfer:create']({ path: `${root}/one/a`, kind: 'file' });
  expect(await offer('redo')).toBeUndefined();
  expect((await offer('redo', first.id)).refusal).toContain('There is something else at');
});

test('where there is no trash, the question says so, and nothing else is overwritten without one', async (context) => {
  const [from, stick] = [folderWith({ a: 'new', b: 'new' }), mountMemory(context, 1e6)];
  writeTree(stick, { a: 'old', b: 'old', [`.Trash-${process.geteuid()}`]: 'in the way' });
  const args = ['copy', '--backup', '--on-conflict', 'overwrite', `${from}/a`, stick];
  expect(await twindeck(args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('could not be kept'),
  });
  expect(readTree(stick)).toMatchObject({ a: 'old' });

  const { start, reaches, last, finished, offer } = app();
  await start([`${from}/a`, `${from}/b`], stick);
  await reaches('waiting');
  expect(last().snapshot().question).toMatchObject({
    keepsOld: false,
    whyNotKept: expect.stringContaining('.Trash-'),
  });
  last().answer({ choice: 'overwrite', forAll: true });
  await finished();
  expect(readTree(stick)).toMatchObject({ a: 'new', b: 'new' });
  expect((await offer()).refusal).toBe('What was overwritten cannot be brought back.');
});

test('without a freedesktop.org trash, the journal keeps what is overwritten, also from another disk', async () => {
  const [from, to, kept] = [folderWith({ a: 'new' }), farFolderWith({ a: 'older' }), folderWith()];
  const job = engine(['overwrite']);
  job.ledger.keeping = { keptFolder: `${kept}/kept`, backup: {} };
  await job.copy([`${from}/a`], to);
  expect([readTree(to), Object.values(readTree(kept))]).toEqual([{ a: 'new' }, ['older']]);
  await engine().run('undo', job.changes);
  expect([readTree(to), readTree(kept)]).toEqual([{ a: 'older' }, { 'kept/': '' }]);
});

describe('on the command line', () => {
  test('only --backup keeps what is overwritten, and undo says what stays', async () => {
    const [root, env] = [folderWith(tree), ownHome()];
    const run = (...args: string[]) => twindeck(args, { env, cwd: root });
    await run('copy', '--on-conflict', 'overwrite', '--backup', 'd', 'to');
    expect(readTree(trashOf(env))).toMatchObject({ 'files/a': 'the old a' });
    expect(await run('undo')).toEqual({ status: 0, stdout: 'Undone: copying d to to\n', stderr: '' });
    expect(readTree(root)).toEqual(tree);

    await run('copy', '--on-conflict', 'overwrite', 'd', 'to');
    expect(await run('undo')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('1 file overwritten without'),
    });
    expect(readTree(root)).toEqual({ ...tree, 'to/d/a': 'new a' });
    expect(await run('undo')).toEqual({
      status: 1,
      stdout: '',
      stderr: 'twindeck: There is nothing to undo.\n',
    });
    expect((await run('undo', '--list')).stdout).toMatch(
      /^(\d{4}-\d\d-\d\d \d\d:\d\d  undone +Copying d to to\n){2}$/,
    );
  });

  test('a refusal touches nothing, and can be skipped', async () => {
    const [root, env] = [folderWith({ a: 'a', b: 'b', 'to/': '' }), ownHome()];
    const run = (...args: string[]) => twindeck(args, { env, cwd: root });
    for (const name of ['a', 'b']) await run('move', name, 'to');
    disk.writeFileSync(`${root}/to/b`, 'edited');
    expect(await run('undo')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('to/b has changed since'),
    });
    expect((await run('undo', '--skip')).status).toBe(0);
    expect((await run('undo', '--last')).status).toBe(0);
    expect(readTree(root)).toEqual({ a: 'a', 'to/b': 'edited' });
  });

  test('a folder named undo is opened, as in version 0.1', async () => {
    const root = folderWith({ 'undo/': '', 'other/': '' });
    const before = process.cwd();
    process.chdir(root);
    onTestFinished(() => process.chdir(before));
    for (const args of [['undo'], ['undo', 'other'], ['undo', '--view', 'find']])
      expect(await runCommandLine(args)).toBe('open-app');
    expect((await twindeck(['undo', '--last'], { cwd: root })).stderr).toContain('nothing to undo');
  });

  test('an operation whose process is alive is left alone, and so is what it uses', async () => {
    const [root, env] = [folderWith({ 'd/a': 'a', 'to/': '', 'far/': '' }), ownHome()];
    await twindeck(['copy', 'd', 'to'], { env, cwd: root });
    writeEndlessFile(`${root}/huge`);
    const child = spawn(process.execPath, [launcher, 'copy', 'to/d', 'huge', 'far'], { cwd: root });
    onTestFinished(() => void child.kill('SIGKILL'));
    await expect.poll(() => disk.existsSync(`${root}/far/d/a`), { timeout: 30_000 }).toBe(true);
    child.kill('SIGSTOP');
    expect(await twindeck(['undo'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('still running'),
    });
    const { handlers, offer } = app(env);
    const [, first] = await handlers['history:list']();
    expect((await offer('undo', first.id)).refusal).toContain('is still running, and uses');
    expect(await handlers['history:interrupted']()).toEqual([]);

    child.kill('SIGKILL');
    await once(child, 'close');
    const undos = await Promise.all([1, 2].map(() => twindeck(['undo', '--last'], { env })));
    expect(undos.map(({ status }) => status)).toContain(0);
    expect(readTree(`${root}/far`)).toEqual({});
  });
});

describe('a journal that is', () => {
  test('on a full disk stops nothing, and serves until the app quits', async (context) => {
    const [root, full] = [folderWith({ a: 'a', 'to/': '' }), mountMemory(context, 65_536)];
    expect(() => disk.writeFileSync(`${full}/filler`, Buffer.alloc(1e6))).toThrow('ENOSPC');
    const env = { ...ownHome(), TWINDECK_HOME: full };
    vi.stubEnv('TWINDECK_HOME', full);
    const { start, finished, last, undo } = app(env);
    await start([`${root}/a`], `${root}/to`, { isMove: true });
    await finished();
    expect(last().snapshot().notes).toEqual([expect.stringContaining('could not be written')]);
    await undo();
    expect(readTree(root)).toEqual({ a: 'a', 'to/': '' });
    expect(await twindeck(['copy', 'a', 'to'], { env, cwd: root })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('Note'),
    });
  });

  test.for(['turn', 'changes'])('damaged in its %s is refused, and costs no file', async (part) => {
    const [root, env] = [folderWith(tree), ownHome()];
    await twindeck(['move', 'c', 'to'], { env, cwd: root });
    shell(env.TWINDECK_HOME, `sed -i 's/"/_/' journal/*/0.${part}`);
    const before = readTree(root);
    expect(await twindeck(['undo'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('damaged'),
    });
    expect(readTree(root)).toEqual(before);
    await twindeck(['move', 'd', 'to/d'], { env, cwd: root });
    expect((await twindeck(['undo'], { env })).status).toBe(0);
  });

  test('without the last steps of a rename, as after a power cut, still finds every file', async () => {
    const names = ['1', '2', '3', '4', '5', '6'];
    const files = Object.fromEntries(names.map((name) => [name, `content ${name}`]));
    const [root, env] = [folderWith(files), ownHome()];
    const killing = preloading("let count = 0; before('writeSync', () => ++count === 7 && kill())", env);
    await twindeck(['rename', '[C]', ...names.toReversed()], { ...killing, cwd: root });
    expect(readTree(root)).not.toEqual(files);
    shell(env.TWINDECK_HOME, 'sed -i /named/d journal/*/0.steps');
    await twindeck(['undo'], { env });
    expect(readTree(root)).toEqual(files);
  });

  test('past its limits forgets the oldest, and only its owner can read it', async () => {
    const root = folderWith();
    const { handlers, env } = app();
    const create = (name: string) => handlers['transfer:create']({ path: `${root}/${name}`, kind: 'file' });
    for (let count = 0; count <= journalLimits.operations; count++) await create(`f${count}`);
    const rows = await handlers['history:list']();
    expect([rows.length, rows.at(-1).title]).toEqual([journalLimits.operations, 'Creating the file f1']);
    expect(shell(env.TWINDECK_HOME, 'find journal -perm /077')).toBe('');

    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + (journalLimits.days + 1) * 86_400_000);
    onTestFinished(() => later.mockRestore());
    await create('last');
    expect(await handlers['history:list']()).toHaveLength(1);
  });
});
