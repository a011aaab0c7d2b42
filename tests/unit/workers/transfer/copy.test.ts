import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import * as disk from 'node:fs';
import { describe, expect, test } from 'vitest';
import { native } from '@workers/disk/lossless';
import { engine, intercept } from '../../../support/engine';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

function setDate(path: string, date: string) {
  disk.lutimesSync(path, new Date(date), new Date(date));
}

describe('a copy', () => {
  test('has every file and empty folder, and its progress ends at the total', async () => {
    const tree = { 'top/a.txt': 'aaa', 'top/empty/': '', 'top/deep/er/b': '', 'top/notes.asar': 'plain' };
    const [from, to] = [folderWith(tree), folderWith()];
    const { job, problems } = await engine().copy([`${from}/top`], to, { verify: true });
    expect([readTree(from), readTree(to), problems]).toEqual([tree, tree, []]);
    expect(job.progress.read()).toEqual({
      bytesDone: 8,
      bytesTotal: 8,
      filesDone: 3,
      filesTotal: 3,
      totalIsFinal: true,
    });
  });

  test.each([262_143, 262_144, 262_145, 3_000_001])('of %i bytes is the same, and verifies', async (size) => {
    const bytes = randomBytes(size);
    const [from, to] = [folderWith({ big: bytes }), folderWith()];
    await engine().copy([`${from}/big`], to, { verify: true });
    expect(disk.readFileSync(`${to}/big`).equals(bytes)).toBe(true);
  });

  test('keeps the modes and the exact dates of files, folders and links', async () => {
    const [from, to] = [folderWith({ 'old/run.sh': '#!', 'old/sub/secret': 's' }), folderWith()];
    disk.symlinkSync('run.sh', `${from}/old/link`);
    disk.chmodSync(`${from}/old/run.sh`, 0o4777);
    disk.chmodSync(`${from}/old/sub/secret`, 0o400);
    disk.chmodSync(`${from}/old/sub`, 0o2750);
    const names = ['old/run.sh', 'old/link', 'old/sub/secret', 'old/sub', 'old'];
    for (const [index, name] of names.entries())
      setDate(`${from}/${name}`, `2014-03-04T05:06:07.${101 + 199 * index}Z`);
    await engine().copy([`${from}/old`], to);
    const facts = (root: string) =>
      names
        .map((name) => disk.lstatSync(`${root}/${name}`, { bigint: true }))
        .map(({ mode, mtimeNs }) => [mode, mtimeNs / 1000n]);
    expect(facts(to)).toEqual(facts(from));
  });

  test.each([0o644, 0o666, 0o640, 0o604, 0o444, 0o755])(
    'of mode %d is never open to more people than its original',
    async (mode) => {
      const [from, to] = [folderWith({ a: 'a' }), folderWith()];
      disk.chmodSync(`${from}/a`, mode);
      let whileWriting;
      intercept('writeSync', (output) => (whileWriting = disk.fstatSync(output as number).mode));
      await engine().copy([`${from}/a`], to);
      // Until the copy has its group, the group's bits could let in the wrong people.
      const forAll = mode & (mode >> 3) & 7;
      expect(whileWriting & 0o77 & ~((forAll << 3) | forAll)).toBe(0);
      expect(disk.statSync(`${to}/a`).mode & 0o777).toBe(mode);
    },
  );

  test('keeps a date from before 1970', async () => {
    const [from, to] = [folderWith({ a: '' }), folderWith()];
    setDate(`${from}/a`, '1961-04-12T06:07:00Z');
    await engine().copy([`${from}/a`], to);
    expect(disk.statSync(`${to}/a`).mtime).toEqual(new Date('1961-04-12T06:07:00Z'));
  });

  test('keeps links as they are: relative, broken or looping', async () => {
    const [from, to] = [folderWith({ 'd/file': 'x' }), folderWith()];
    for (const [name, target] of Object.entries({
      near: 'file',
      broken: '../nowhere',
      up: '..',
      self: 'self',
    }))
      disk.symlinkSync(target, `${from}/d/${name}`);
    await engine().copy([`${from}/d`], to);
    expect(readTree(to)).toEqual(readTree(from));
  });

  test('of a sparse file is sparse', async () => {
    const [from, to] = [folderWith({ image: 'head' }), folderWith()];
    const descriptor = disk.openSync(`${from}/image`, 'r+');
    disk.writeSync(descriptor, 'middle', 5_000_003);
    disk.ftruncateSync(descriptor, 20_000_001);
    disk.closeSync(descriptor);
    await engine().copy([`${from}/image`], to, { verify: true });
    expect(disk.readFileSync(`${to}/image`).equals(disk.readFileSync(`${from}/image`))).toBe(true);
    expect(disk.statSync(`${to}/image`).blocks).toBeLessThanOrEqual(disk.statSync(`${from}/image`).blocks);
  });

  test.runIf(process.platform === 'linux')('keeps odd names byte for byte', async () => {
    const [from, to] = [
      folderWith({ 'd/line\nbreak': '1', 'd/space ': '2', [`d/${'n'.repeat(255)}`]: '3' }),
      folderWith(),
    ];
    disk.mkdirSync(native(`${from}/d/\udcff`));
    disk.writeFileSync(native(`${from}/d/\udcff/caf\udce9`), '4');
    await engine().copy([`${from}/d`], to);
    expect(readTree(to)).toEqual(readTree(from));
    expect(disk.readdirSync(`${to}/d`, 'buffer')).toContainEqual(Buffer.of(0xff));
  });

  test('reports a FIFO and goes on', async () => {
    const [from, to] = [folderWith({ 'd/file': 'x' }), folderWith()];
    execFileSync('mkfifo', [`${from}/d/pipe`]);
    const { problems } = await engine().copy([`${from}/d`], to);
    expect(readTree(to)).toEqual({ 'd/file': 'x' });
    expect(problems).toEqual([
      { path: `${from}/d/pipe`, reason: expect.stringContaining('pipe, socket or device') },
    ]);
  });

  test('in place takes the next free number', async () => {
    const root = folderWith({ 'a.tar.gz': '1', 'a (2).tar.gz': '2', 'v1.0/x': '3' });
    await engine().copy([`${root}/a.tar.gz`, `${root}/v1.0`], root, { duplicates: true });
    expect(readTree(root)).toMatchObject({ 'a (2).tar.gz': '2', 'a (3).tar.gz': '1', 'v1.0 (2)/x': '3' });
  });
});

describe('a name that is taken', () => {
  test('is asked about in a folder that the copy has only just made', async () => {
    const [from, to] = [folderWith({ 'd/a': 'mine' }), folderWith()];
    intercept('futimesSync', () => disk.writeFileSync(`${to}/d/a`, 'theirs'));
    const { questions } = await engine(['keep-both']).copy([`${from}/d`], to);
    expect(questions).toHaveLength(1);
    expect(readTree(to)).toEqual({ 'd/a': 'theirs', 'd/a (2)': 'mine' });
  });

  function clash() {
    const from = folderWith({ 'd/newer': 'N', 'd/older': 'O', 'd/fresh': 'F' });
    const to = folderWith({ 'd/newer': 'old n', 'd/older': 'old o', 'd/only-here': 'kept' });
    for (const path of [`${to}/d/newer`, `${from}/d/older`]) setDate(path, '2020-01-01Z');
    return { from, to };
  }

  test.each([
    ['skip', { 'd/newer': 'old n', 'd/older': 'old o' }, 2],
    ['overwrite', { 'd/newer': 'N', 'd/older': 'O' }, 0],
    ['newer', { 'd/newer': 'N', 'd/older': 'old o' }, 1],
    ['keep-both', { 'd/newer': 'old n', 'd/older': 'old o', 'd/newer (2)': 'N', 'd/older (2)': 'O' }, 0],
  ] as const)(
    'is settled by one "%s" for all, and the folders are merged',
    async (choice, expected, skipped) => {
      const { from, to } = clash();
      const { problems } = await engine([`${choice} all`]).copy([`${from}/d`], to);
      expect(readTree(to)).toEqual({ 'd/fresh': 'F', 'd/only-here': 'kept', ...expected });
      expect(problems).toHaveLength(skipped);
    },
  );

  test('is asked about with both sizes and dates', async () => {
    const { from, to } = clash();
    const { questions } = await engine(['skip']).copy([`${from}/d/older`], `${to}/d`);
    expect(questions).toMatchObject([
      {
        incoming: { sizeBytes: 1, modifiedMs: Date.UTC(2020, 0, 1) },
        existing: { path: `${to}/d/older`, sizeBytes: 5 },
      },
    ]);
  });

  test('is overwritten without touching its other hard link, or what it links to', async () => {
    const [from, to] = [folderWith({ a: 'new', b: 'new' }), folderWith({ a: 'old', real: 'real' })];
    disk.linkSync(`${to}/a`, `${to}/twin`);
    disk.symlinkSync('real', `${to}/b`);
    await engine(['overwrite all']).copy([`${from}/a`, `${from}/b`], to);
    expect(readTree(to)).toEqual({ a: 'new', twin: 'old', b: 'new', real: 'real' });
  });

  test('is not overwritten if it was edited while the question was open', async () => {
    const [from, to] = [folderWith({ a: 'new' }), folderWith({ a: 'old' })];
    const job = engine(() => {
      if (job.questions.length > 1) return 'skip';
      disk.writeFileSync(`${to}/a`, 'edited');
      return 'overwrite';
    });
    await job.copy([`${from}/a`], to);
    expect(readTree(to)).toEqual({ a: 'edited' });
  });

  test('by a folder is never given to a file, nor the other way round', async () => {
    const [from, to] = [folderWith({ a: 'file', 'b/x': 'x' }), folderWith({ 'a/y': 'y', b: 'file' })];
    const { problems } = await engine(['overwrite', 'overwrite']).move([`${from}/a`, `${from}/b`], to);
    expect([readTree(from), readTree(to)]).toEqual([
      { a: 'file', 'b/x': 'x' },
      { 'a/y': 'y', b: 'file' },
    ]);
    expect(problems).toHaveLength(2);
  });
});

describe('is refused', () => {
  test.each(['copy', 'move'] as const)('to %s a file onto itself, by whatever way', async (verb) => {
    const root = folderWith({ 'real/a': 'precious', 'hard/': '', 'soft/': '' });
    disk.linkSync(`${root}/real/a`, `${root}/hard/a`);
    disk.symlinkSync('../real/a', `${root}/soft/a`);
    disk.symlinkSync('real', `${root}/alias`);
    const before = readTree(root);
    for (const [from, to] of [
      ['real', 'hard'],
      ['real', 'alias'],
      ['real', 'soft'],
      ['soft', 'real'],
    ]) {
      const { problems } = await engine()[verb]([`${root}/${from}/a`], `${root}/${to}`);
      expect(problems[0]?.reason).toContain('the same file');
    }
    expect(readTree(root)).toEqual(before);
  });

  test.each(['copy', 'move'] as const)(
    'to %s a folder into itself, before anything is written',
    async (verb) => {
      const root = folderWith({ file: 'x', 'top/sub/a': 'a' });
      disk.symlinkSync('top/sub', `${root}/alias`);
      const before = readTree(root);
      for (const target of ['top', 'top/sub', 'alias', 'alias/new']) {
        const sources = [`${root}/file`, `${root}/top`];
        await expect(engine()[verb](sources, `${root}/${target}`, { makesFolder: true })).rejects.toThrow(
          'into itself',
        );
      }
      expect(readTree(root)).toEqual(before);
    },
  );
});
