import * as disk from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runTrash } from '@main/operations/run-trash';
import { native } from '@workers/disk/lossless';
import { engine } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { mountSmallDisk, readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

function mountOrSkip(folder: string, skip: (note: string) => never) {
  onTestFinished(mountSmallDisk(folder, 1024 * 1024) ?? skip('Mounting is not allowed.'));
}

describe('deleting', () => {
  test('takes a tree, but of a link to a folder only the link', async () => {
    const root = folderWith({ 'keep/a': 'a', 'gone/sub/b': 'b' });
    for (const link of ['link', 'gone/sub/link']) disk.symlinkSync(`${root}/keep`, `${root}/${link}`);
    const { run, job } = engine();
    await run('deleteAll', [`${root}/link`, `${root}/gone`, `${root}/gone/sub/b`]);
    expect(readTree(root)).toEqual({ 'keep/a': 'a' });
    expect(job.progress.read()).toMatchObject({ filesDone: 3, filesTotal: 3 });
  });

  test('stays out of a disk that is mounted inside', async ({ skip }) => {
    const root = folderWith({ 'd/a': 'a', 'd/usb/': '' });
    mountOrSkip(`${root}/d/usb`, skip);
    writeTree(root, { 'd/usb/photo': 'p' });
    await engine(['skip']).run('deleteAll', [`${root}/d`]);
    expect(readTree(root)).toEqual({ 'd/usb/photo': 'p' });
  });
});

describe.runIf(process.platform === 'linux')('the trash', () => {
  test('holds each item under a free name with a note of where it was, and gives it back', async () => {
    const [root, home] = [
      folderWith({ 'a/50% é.txt': '1', 'b/50% é.txt': '2', 'd/x': '3', ['é'.repeat(127)]: '4' }),
      folderWith(),
    ];
    disk.writeFileSync(native(`${root}/\udcff\n`), '5');
    const before = readTree(root);
    const { run, changes } = engine();
    const paths = ['a/50% é.txt', 'b/50% é.txt', 'd', 'é'.repeat(127), '\udcff\n'].map(
      (name) => `${root}/${name}`,
    );
    await run('trashAll', { paths, homeTrash: `${home}/Trash` });
    expect(readTree(root)).toEqual({ 'a/': '', 'b/': '' });
    expect(readTree(`${home}/Trash`)).toMatchObject({
      'files/50% é.txt': '1',
      'files/50% é.2.txt': '2',
      'files/d/x': '3',
      'info/50% é.2.txt.trashinfo': expect.stringMatching(
        /^\[Trash Info]\nPath=\/.+\/b\/50%25%20%C3%A9\.txt\nDeletionDate=\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\n$/,
      ),
      'info/\udcff\n.trashinfo': expect.stringContaining('/%FF%0A\n'),
    });

    await engine().run('undo', changes);
    expect([readTree(root), readTree(home)]).toEqual([before, { 'Trash/files/': '', 'Trash/info/': '' }]);
  });

  test.for([
    ['its own', false, `.Trash-${process.geteuid?.()}`],
    ['a shared', true, `.Trash/${process.geteuid?.()}`],
  ] as const)('of another disk is %s folder at its top', async ([_which, isShared, trash], { skip }) => {
    const [usb, home] = [folderWith(), folderWith()];
    mountOrSkip(usb, skip);
    writeTree(usb, { 'd/a': 'a', '.Trash/': '' });
    if (isShared) disk.chmodSync(`${usb}/.Trash`, 0o1777);
    await engine().run('trashAll', { paths: [`${usb}/d/a`], homeTrash: `${home}/Trash` });
    expect(readTree(`${usb}/${trash}`)).toEqual({
      'files/a': 'a',
      'info/a.trashinfo': expect.stringContaining('\nPath=d/a\n'),
    });
  });

  test('that is unavailable means a question for each item', async () => {
    const root = folderWith({ kept: '1', 'gone/x': '2', Trash: 'a file in the way' });
    const { run, questions, problems } = engine(['skip', 'delete']);
    await run('trashAll', { paths: [`${root}/kept`, `${root}/gone`], homeTrash: `${root}/Trash` });
    expect(questions.map(({ kind }) => kind)).toEqual(['no-trash', 'no-trash']);
    expect(Object.keys(readTree(root)).toSorted()).toEqual(['Trash', 'kept']);
    expect(problems.map(({ path }) => path)).toEqual([`${root}/kept`]);
  });

  test('does not take itself, or what is in it already', async () => {
    const root = folderWith({ 'share/Trash/files/old': 'old' });
    const { run, problems } = engine(['skip all']);
    for (const name of ['share', 'share/Trash/files/old'])
      await run('trashAll', { paths: [`${root}/${name}`], homeTrash: `${root}/share/Trash` });
    expect(problems.map(({ reason }) => reason)).toEqual([
      'It was kept. The trash itself is inside it.',
      'It was kept. It is in the trash already.',
    ]);
  });
});

test("what the system's trash refuses is asked about, and stays", async () => {
  const root = folderWith({ a: 'a', b: 'b' });
  const { ledger, run, questions } = engine(['skip']);
  await runTrash([`${root}/a`, `${root}/b`], ledger, run, async (path) => {
    if (path.endsWith('a')) throw new Error('No Recycle Bin.');
    disk.unlinkSync(path);
  });
  expect(questions).toMatchObject([
    { kind: 'no-trash', message: expect.stringContaining('No Recycle Bin.') },
  ]);
  expect(readTree(root)).toEqual({ a: 'a' });
});
