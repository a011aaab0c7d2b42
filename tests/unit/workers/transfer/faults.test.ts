import * as disk from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { asOrdinaryUser, engine, farFolderWith, intercept, systemError } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { mountSmallDisk, readTree, secondDevice } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const big = 'b'.repeat(700_000);

/** A disk with room for `big` once but not twice: a real one where mounting is allowed. */
function smallDiskWith(files: Record<string, string>) {
  const folder = folderWith();
  const unmount = mountSmallDisk(folder, 1024 * 1024);
  if (unmount) onTestFinished(unmount);
  writeTree(folder, files);
  if (!unmount) {
    intercept('writeSync', () => {
      if (Object.values(readTree(folder)).join('').length > 900_000) throw systemError('ENOSPC');
    });
  }
  return folder;
}

test.each(['copy', 'move'] as const)(
  'a full disk leaves the old target and the source of a %s whole',
  async (verb) => {
    const from = folderWith({ a: big.toUpperCase() });
    const to = smallDiskWith({ a: big });
    intercept('renameSync', (path) => {
      if (path === `${from}/a`) throw systemError('EXDEV');
    });
    const { problems } = await engine(['overwrite', 'skip'])[verb]([`${from}/a`], to);
    expect([readTree(from), readTree(to)]).toEqual([{ a: big.toUpperCase() }, { a: big }]);
    expect(problems[0]?.reason).toContain('the disk is full');
  },
);

test('retry succeeds once there is room, and counts the bytes once', async () => {
  const from = folderWith({ a: big });
  const to = smallDiskWith({ ballast: big });
  const { job, problems } = await engine(() => {
    disk.unlinkSync(`${to}/ballast`);
    return 'retry';
  }).copy([`${from}/a`], to);
  expect([readTree(to), problems]).toEqual([{ a: big }, []]);
  expect(job.progress.read()).toMatchObject({ bytesDone: big.length, bytesTotal: big.length });
});

test('a cancel inside a file leaves the old target, no temporary file and no unused folders', async () => {
  const from = folderWith({ a: big, 'd/sub/b': 'b' });
  const to = folderWith({ a: 'old' });
  const job = engine(['overwrite']);
  const writes = intercept('writeSync', () => job.job.control.cancel());
  await job.copy([`${from}/a`, `${from}/d`], to);
  expect(writes).toHaveBeenCalledOnce();
  expect(readTree(to)).toEqual({ a: 'old' });
  expect(job.problems.map(({ path }) => path)).toEqual([`${from}/a`, `${from}/d/sub`]);
});

test('verifying catches a copy that the disk spoilt', async () => {
  const [from, to] = [folderWith({ a: big }), folderWith()];
  intercept('fsyncSync', (descriptor) => disk.writeSync(descriptor as number, '!', 600_000));
  const { problems } = await engine(['skip']).copy([`${from}/a`], to, { verify: true });
  expect(readTree(to)).toEqual({});
  expect(problems[0]?.reason).toContain('differed');
});

test('a name that another program takes during the copy is asked about', async () => {
  const [from, to] = [folderWith({ a: 'ours' }), folderWith()];
  intercept('futimesSync', () => disk.writeFileSync(`${to}/a`, 'theirs'));
  await engine(['keep-both']).copy([`${from}/a`], to);
  expect(readTree(to)).toEqual({ a: 'theirs', 'a (2)': 'ours' });
});

test.runIf(process.geteuid?.() === 0)('a copy into a set-group-id folder keeps its own group', async () => {
  const [from, to] = [folderWith({ 'd/secret': 's', 'd/leaf/a': 'a' }), folderWith()];
  disk.chownSync(to, 0, 50);
  disk.chmodSync(to, 0o2777);
  await engine().copy([`${from}/d`], to);
  const groups = (root: string) =>
    ['d', 'd/secret', 'd/leaf', 'd/leaf/a'].map((name) => disk.statSync(`${root}/${name}`).gid);
  expect(groups(to)).toEqual(groups(from));
});

describe('as an ordinary user', () => {
  test('an unreadable file and folder are listed after one "skip all", and the rest is copied', async () => {
    const root = folderWith();
    await asOrdinaryUser([root], async () => {
      writeTree(root, { 'd/secret': 's', 'd/closed/x': 'x', 'd/open': 'o', 'to/': '' });
      for (const name of ['secret', 'closed']) disk.chmodSync(`${root}/d/${name}`, 0);
      const { problems } = await engine(['skip all']).copy([`${root}/d`], `${root}/to`);
      disk.chmodSync(`${root}/d/closed`, 0o700);
      expect(readTree(`${root}/to`)).toEqual({ 'd/open': 'o' });
      expect(problems.map(({ reason }) => reason)).toEqual([
        'Could not list the folder: permission denied.',
        'Could not copy it: permission denied.',
      ]);
    });
  });

  test('a read-only folder is copied with its mode, and the copy can be undone', async () => {
    const root = folderWith();
    await asOrdinaryUser([root], async () => {
      writeTree(root, { 'd/a': 'a', 'to/': '' });
      disk.chmodSync(`${root}/d`, 0o555);
      const { changes } = await engine().copy([`${root}/d`], `${root}/to`);
      disk.chmodSync(`${root}/d`, 0o755);
      expect([readTree(`${root}/to`), disk.statSync(`${root}/to/d`).mode & 0o777]).toEqual([
        { 'd/a': 'a' },
        0o555,
      ]);
      await engine().run('undo', changes);
      expect(readTree(`${root}/to`)).toEqual({});
    });
  });

  test.skipIf(!secondDevice)(
    'what is in a read-only folder cannot be moved, trashed or deleted, and stays',
    async () => {
      const [root, far] = [folderWith(), farFolderWith()];
      await asOrdinaryUser([root, far], async () => {
        writeTree(root, { 'd/a': 'a' });
        disk.chmodSync(`${root}/d`, 0o555);
        const job = engine(['skip all']);
        await job.move([`${root}/d/a`], far);
        await job.run('trashAll', { paths: [`${root}/d/a`], homeTrash: `${root}/Trash` });
        await job.run('deleteAll', [`${root}/d`]);
        disk.chmodSync(`${root}/d`, 0o755);
        expect(readTree(`${root}/d`)).toEqual({ a: 'a' });
        expect(job.problems.map(({ reason }) => reason)).toEqual([
          'Could not remove the original after copying it: permission denied.',
          'Could not move it to the trash: permission denied.',
          'Could not delete it: permission denied.',
        ]);
      });
    },
  );

  test.runIf(process.geteuid?.() === 0)(
    "a copy of root's set-user-id program is an ordinary one",
    async () => {
      const root = folderWith({ program: '#!' });
      disk.chmodSync(`${root}/program`, 0o4755);
      await asOrdinaryUser([root], async () => {
        await engine().copy([`${root}/program`], root, { name: 'mine' });
        expect(disk.statSync(`${root}/mine`).mode & 0o7777).toBe(0o755);
      });
    },
  );
});
