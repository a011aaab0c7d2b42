// Disks on which names and inode numbers do not mean what they do on a Linux one.
import { readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shell } from '../../../support/archives';
import { mountAgain, mountDisk } from '../../../support/disks';
import { docxOf } from '../../../support/documents';
import { engine } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const overwrite = ['--on-conflict', 'overwrite'];
const mirror = (from: string, to: string) =>
  twindeck(['sync', '--mirror', from, to], { env: { XDG_DATA_HOME: folderWith() } });
const filesIn = (...roots: string[]) =>
  roots.flatMap((root) => Object.values(readTree(root)).filter(Boolean)).toSorted();

describe('on exFAT, which ignores case', () => {
  const twins = {
    'd/A.txt': 'upper',
    'd/a.txt': 'lower',
    'd/Photos/1.jpg': 'one',
    'd/photos/1.jpg': 'other',
  };
  const contents = Object.values(twins).toSorted();

  test.for(['overwrite', 'newer', 'keep-both'])(
    'a move with %s keeps both of two names that differ in case',
    async (choice, context) => {
      const [from, to] = [folderWith(twins), mountDisk(context, 'exfat')];
      const { status } = await twindeck(['move', '--on-conflict', choice, `${from}/d`, to]);
      expect(filesIn(from, to)).toEqual(contents);
      expect([status, filesIn(to).length]).toEqual(choice === 'keep-both' ? [0, 4] : [1, 2]);
    },
  );

  test.for(['d', 'd.zip/d'])(
    'a copy of %s does not overwrite what it has just put there',
    async (source, context) => {
      const [from, to] = [folderWith(twins), mountDisk(context, 'exfat')];
      shell(from, 'zip -qr d.zip d');
      const { status, stderr } = await twindeck(['copy', ...overwrite, `${from}/${source}`, to]);
      expect([status, stderr.match(/has just put another item/g)?.length]).toEqual([1, 2]);
    },
  );

  test('nor does a move within the disk, of folders that go in one piece', async (context) => {
    const disk = writeTree(mountDisk(context, 'exfat'), {
      '1/Photos/1.jpg': 'one',
      '2/photos/1.JPG': 'other',
      'to/': '',
    });
    await twindeck(['move', ...overwrite, `${disk}/1/Photos`, `${disk}/2/photos`, `${disk}/to`]);
    expect(filesIn(disk)).toEqual(['one', 'other']);
  });

  test('another spelling does not hide that one folder is inside the other, or is the other', async (context) => {
    const tree = { 'Dir/a': 'a', 'Dir/sub/b': 'b' };
    const disk = writeTree(mountDisk(context, 'exfat'), tree);
    for (const [from, to] of [
      ['Dir/sub', 'DIR'],
      ['DIR', 'Dir/sub'],
      ['Dir', 'DIR'],
      ['Dir', 'DIR/new'],
    ])
      expect(await mirror(`${disk}/${from}`, `${disk}/${to}`)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/is inside|same folder/),
      });
    for (const verb of ['copy', 'move']) {
      expect(await twindeck([verb, `${disk}/Dir`, `${disk}/DIR/sub`])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('into itself'),
      });
      expect((await twindeck([verb, ...overwrite, `${disk}/Dir/A`, `${disk}/DIR`])).stderr).toContain(
        'the same file',
      );
    }
    expect(readTree(disk)).toEqual(tree);
  });

  test('a search sees a document that was replaced by one of the same size and date', async (context) => {
    const [old, fresh] = [docxOf('an old plum'), docxOf('a new peach')];
    const sizeBytes = Math.max(old.length, fresh.length);
    const padded = (bytes: Uint8Array) => Buffer.concat([bytes], sizeBytes);
    const [disk, from] = [
      mountDisk(context, 'exfat'),
      folderWith({ old: padded(old), fresh: padded(fresh) }),
    ];
    const env = { TWINDECK_HOME: folderWith() };
    shell(from, `touch -d 2020-01-01 old fresh; cp --preserve=timestamps old ${disk}/a.docx`);
    expect((await twindeck(['find', 'plum', disk], { env })).status).toBe(0);
    expect(Object.keys(readTree(env.TWINDECK_HOME)).join()).toMatch(/extracted-text\/\w{32}/);
    shell(from, `cp --preserve=timestamps fresh ${disk}/a.docx`);
    expect((await twindeck(['find', 'peach', disk], { env })).stdout).toContain('a new peach');
  });
});

describe('with a folder that is mounted twice', () => {
  const tree = { 'd/a': 'alpha', 'd/deep/b': 'beta', 'sub/c': 'gamma' };

  test.for(['d', 'd/a'])('moving %s onto itself is refused', async (source, context) => {
    const real = folderWith(tree);
    const view = mountAgain(context, real);
    const below = source === 'd' ? '' : '/d';
    for (const [from, to] of [
      [real, view],
      [view, real],
    ])
      expect(await twindeck(['move', ...overwrite, `${from}/${source}`, to + below])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('It is the same'),
      });
    expect(readTree(real)).toEqual(tree);
  });

  test('a link does not replace the file that it points to, nor one source another', async (context) => {
    const real = folderWith(tree);
    const [view, other] = [mountAgain(context, real), folderWith({ c: 'delta' })];
    symlinkSync(`${view}/d/a`, `${other}/a`);
    await twindeck(['move', ...overwrite, `${other}/a`, `${real}/d`]);
    await twindeck(['move', ...overwrite, `${other}/c`, `${real}/sub/c`, `${view}/sub`]);
    expect(readTree(real)).toEqual(tree);
  });

  test('a mirror onto the folder above is refused, even where the mount shows only the one below', async (context) => {
    const real = folderWith(tree);
    const [view, part] = [mountAgain(context, real), mountAgain(context, `${real}/sub`)];
    for (const [from, to] of [
      [`${real}/sub`, view],
      [`${view}/sub`, real],
      [part, real],
      [real, part],
    ])
      expect(await mirror(from, to)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('is inside'),
      });
    expect(readTree(real)).toEqual(tree);
  });

  test('a copy into a mount of its own subfolder ends', async (context) => {
    const real = folderWith(tree);
    const { status, stderr } = await twindeck(['copy', `${real}/d`, mountAgain(context, `${real}/d/deep`)]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('the copy that is being made')]);
    expect(readTree(real)).toEqual({ ...tree, 'd/deep/d/a': 'alpha', 'd/deep/d/deep/b': 'beta' });
  });

  test('a file does not pass for its own duplicate', async (context) => {
    const real = folderWith(tree);
    const path = `${real}/d/a`;
    const marked = [{ path, modifiedMs: statSync(path).mtimeMs }];
    const removals = [{ sizeBytes: 5, marked, kept: [`${mountAgain(context, real)}/d/a`] }];
    await engine(['skip']).run('trashCopies', { removals, homeTrash: folderWith() });
    expect(readTree(real)).toEqual(tree);
  });

  test('folders that only look alike are merged', async (context) => {
    const [from, real] = [folderWith(tree), folderWith(tree)];
    writeFileSync(`${from}/d/a`, 'ALPHA');
    expect((await twindeck(['move', ...overwrite, `${from}/d`, mountAgain(context, real)])).status).toBe(0);
    expect(readTree(real)).toEqual({ ...tree, 'd/a': 'ALPHA' });
  });
});

describe.for(['exfat', 'ntfs'] as const)('a name that %s does not allow', (kind) => {
  const tree = { 'd/a:b': 'colon', 'd/why?/c': 'inside', 'd/fine': 'fine' };

  test('is left, with the character and a name that would do', async (context) => {
    const [from, to] = [folderWith(tree), mountDisk(context, kind)];
    for (const args of [
      ['move', `${from}/d`, to],
      ['sync', from, to],
    ]) {
      const { status, stderr } = await twindeck(args);
      expect(stderr).toContain('does not allow “:” in a name. It would take “a_b”.');
      expect([status, /\.part|EINVAL|not exist/.test(stderr)]).toEqual([1, false]);
      expect(readTree(to)).toEqual({ 'd/fine': 'fine' });
    }
    await expect(
      engine().run('rename', { path: `${to}/d/fine`, name: 'x*', overwrite: false }),
    ).rejects.toThrow('“*”');
  });

  test.for(['d', 'd.zip/d'])('arrives from %s under that name on request', async (source, context) => {
    const [from, to] = [folderWith(tree), mountDisk(context, kind)];
    shell(from, 'zip -qr d.zip d');
    expect((await twindeck(['copy', '--on-bad-name', 'rename', `${from}/${source}`, to])).status).toBe(0);
    expect(readTree(to)).toEqual({ 'd/a_b': 'colon', 'd/why_/c': 'inside', 'd/fine': 'fine' });
  });

  test('does not replace the file that has the legal name', async (context) => {
    const [from, to] = [folderWith({ 'd/a:b': 'colon', 'd/a_b': 'plain' }), mountDisk(context, kind)];
    await twindeck(['move', ...overwrite, '--on-bad-name', 'rename', `${from}/d`, to]);
    expect([filesIn(from, to), readdirSync(`${to}/d`)]).toEqual([['colon', 'plain'], ['a_b']]);
  });
});
