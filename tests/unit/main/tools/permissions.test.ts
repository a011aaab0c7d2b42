import { chmodSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asOrdinaryUser, engine } from '../../../support/engine';
import { appWithTools } from '../../../support/tools';
import { folderWith } from '../../../support/unit';

const exactly = (mode: number) => ({ set: mode, clear: 0o7777 });
const before = { top: '750', 'top/a': '640', 'top/sub': '2775', 'top/sub/run': '755', outside: '604' };

function tree() {
  const root = folderWith({ 'top/a': '', 'top/sub/run': '', outside: '' });
  const paths = Object.keys(before).map((name) => `${root}/${name}`);
  Object.values(before).forEach((mode, index) => chmodSync(paths[index], parseInt(mode, 8)));
  symlinkSync('../outside', `${root}/top/link`);
  const modes = () => paths.map((path) => (statSync(path).mode & 0o7777).toString(8));
  return { root, paths, modes };
}

describe.skipIf(process.platform === 'win32')('permissions', () => {
  const deep = { files: { set: 0o020, clear: 0o007 }, folders: exactly(0o700), isDeep: true };
  const after = ['700', '660', '700', '770', '604'];

  test('files and folders change apart, links are not followed, and undo outlasts a restart', async () => {
    const { root, modes } = tree();
    const first = appWithTools();
    await first.perform('tools:change-modes', { paths: [`${root}/top`], ...deep });
    expect(modes()).toEqual(after);
    const { revise } = appWithTools(first.env);
    await revise('undo');
    expect(modes()).toEqual(Object.values(before));
    await revise('redo');
    expect(modes()).toEqual(after);
  });

  test('an owner can shut a tree and take that back', async () => {
    const { root, paths, modes } = tree();
    const { run, changes, problems } = engine();
    const order = { paths: [`${root}/top`], files: exactly(0), folders: exactly(0), isDeep: true };
    // These load the tasks' code, which the other user may not be allowed to read.
    await run('changeModes', { ...order, paths: [] });
    await run('undo', []);
    await asOrdinaryUser([root, ...paths], async () => {
      await run('changeModes', order);
      expect([changes.length, statSync(`${root}/top`).mode & 0o777]).toEqual([4, 0]);
      await run('undo', [...changes]);
    });
    expect([modes(), problems]).toEqual([Object.values(before), []]);
  });

  test('undo reports what has changed or gone since, and does the rest', async () => {
    const { root } = tree();
    const { run, changes, problems } = engine();
    await run('changeModes', { paths: [`${root}/top`], ...deep });
    chmodSync(`${root}/top/a`, 0o400);
    rmSync(`${root}/top/sub/run`);
    await run('undo', [...changes]);
    expect(problems.map(({ path }) => path).toSorted()).toEqual([`${root}/top/a`, `${root}/top/sub/run`]);
    expect(['top', 'top/a'].map((name) => statSync(`${root}/${name}`).mode & 0o777)).toEqual([0o750, 0o400]);
  });

  test('the chosen items alone change, past a failure', async () => {
    const { root, modes } = tree();
    const { run, problems } = engine(['skip']);
    const paths = ['gone', 'top', 'top/link'].map((name) => `${root}/${name}`);
    await run('changeModes', { paths, ...deep, isDeep: false });
    expect([modes(), problems.length]).toEqual([['700', '640', '2775', '755', '620'], 1]);
  });
});
