import { appendFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine, farFolderWith } from '../../../support/engine';
import { appWithTools } from '../../../support/tools';
import { readTree, secondDevice } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

describe.skipIf(process.platform === 'win32')('links', () => {
  test('symbolic ones are made, undone after a restart, and redone', async () => {
    const root = folderWith({ 'from/a': 'a', 'from/d/b': 'b', 'deep/to/': '' });
    symlinkSync('deep/to', `${root}/way`);
    const before = readTree(root);
    const first = appWithTools();
    const sources = [`${root}/from/a`, `${root}/from/d`];
    await first.perform('tools:link', { sources, folder: `${root}/way`, style: 'relative' });
    const links = { a: '-> ../../from/a', d: '-> ../../from/d' };
    expect(readTree(`${root}/deep/to`)).toEqual(links);
    const { revise } = appWithTools(first.env);
    await revise('undo');
    expect(readTree(root)).toEqual(before);
    await revise('redo');
    expect(readTree(`${root}/deep/to`)).toEqual(links);
  });

  test('one that replaces a file gives it back on undo', async () => {
    const root = folderWith({ a: 'a', 'to/a': 'precious' });
    const { tools, last, reaches, finished, undo } = appWithTools();
    await tools['tools:link']({ sources: [`${root}/a`], folder: `${root}/to`, style: 'absolute' });
    await reaches('waiting');
    last().answer({ choice: 'overwrite', forAll: false });
    await reaches('done');
    await finished();
    expect(readTree(`${root}/to`)).toEqual({ a: `-> ${root}/a` });
    await undo();
    expect(readTree(root)).toEqual({ a: 'a', 'to/a': 'precious' });
  });

  test('a link never takes the place of its own source', async () => {
    const folder = folderWith({ 'a.txt': 'a' });
    await engine().run('makeLinks', { sources: [`${folder}/a.txt`], folder, style: 'relative' });
    expect(readTree(folder)).toEqual({ 'a.txt': 'a', 'a (2).txt': '-> a.txt' });
  });

  test('a hard one is undone after an edit, but not once it is the only name', async () => {
    const folder = folderWith({ a: 'a' });
    const { perform, revise, offer } = appWithTools();
    await perform('tools:link', { sources: [`${folder}/a`], folder, name: 'b', style: 'hard' });
    expect(statSync(`${folder}/a`).nlink).toBe(2);
    appendFileSync(`${folder}/b`, '+');
    await revise('undo');
    expect(readTree(folder)).toEqual({ a: 'a+' });
    await revise('redo');
    rmSync(`${folder}/a`);
    expect(JSON.stringify(await offer())).toContain('may be the only name');
    expect(readTree(folder)).toEqual({ b: 'a+' });
  });

  test.runIf(secondDevice)('a hard one to a folder or across disks says why not', async () => {
    const [root, folder] = [folderWith({ a: 'a', 'd/': '' }), farFolderWith()];
    const { run, problems } = engine(['skip']);
    await run('makeLinks', { sources: [`${root}/a`, `${root}/d`], folder, style: 'hard' });
    expect(problems.map(({ reason }) => reason).join()).toMatch(/same disk.*A folder cannot/);
    expect(readTree(folder)).toEqual({});
  });
});
