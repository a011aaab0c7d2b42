import { createHash } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type PackFormat, packFormats } from '@shared/archives/file-names';
import { ZipFileWriter } from '@workers/archives/write-zip';
import { shell } from '../../../support/archives';
import { type Reply, engine, intercept, systemError } from '../../../support/engine';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const noise = createHash('shake256', { outputLength: 1_200_000 }).digest();
const files = {
  't/a': 'alpha',
  't/empty': '',
  't/none/': '',
  't/отчёт.txt': 'text '.repeat(200_000),
  't/noise': noise,
};
const unpackers = {
  zip: 'unzip -tq ../x; unzip -q ../x',
  'tar.gz': 'gzip -t < ../x; tar xpzf ../x',
  '7z': '7zz x -snl -snld20 ../x',
};

async function pack(
  root: string,
  format: PackFormat,
  replies: Reply[] = [],
  job = engine(replies),
  target = `${root}/x`,
) {
  const packing = { sources: [`${root}/t`], target, format };
  job.ledger.claimSources((await job.run('planPack', packing)).chosen);
  await job.run('pack', packing);
  return job;
}

describe.each(packFormats)('%s', (format) => {
  function unpacked(root: string) {
    shell(root, `mkdir out; cd out; ${unpackers[format]}`);
    return readTree(`${root}/out`);
  }

  test('is accepted by the usual programs, with dates, modes, links and odd names', async () => {
    const root = folderWith({ ...files, [`t/${'long'.repeat(60)}/file`]: 'deep' });
    shell(
      root,
      `cd t; ln -s long*/file link; ln a twin; chmod 751 a; mkfifo pipe; touch -d 2014-03-04T05:06:07Z a none`,
    );
    const { problems, job } = await pack(root, format);
    expect(problems).toEqual([{ path: `${root}/t/pipe`, reason: expect.stringContaining('pipe') }]);
    shell(root, 'rm t/pipe; 7zz t x');
    expect(unpacked(root)).toEqual(readTree(root, 't/'));
    for (const name of ['a', 'none'])
      expect(lstatSync(`${root}/out/t/${name}`).mtime.toISOString()).toBe('2014-03-04T05:06:07.000Z');
    expect(statSync(`${root}/out/t/a`)).toMatchObject({ mode: 0o100751, nlink: format === 'tar.gz' ? 2 : 1 });
    expect(statSync(`${root}/x`).size).toBeLessThan(noise.length + 20_000);
    const progress = job.progress.read();
    expect(progress).toMatchObject({ bytesDone: progress.bytesTotal, filesDone: 7, filesTotal: 7 });
  });

  test.each(['retry', 'skip'] as const)(
    'is whole after a read fails in mid-file, and the answer is %s',
    async (reply) => {
      const root = folderWith(files);
      let reads = 0;
      const spy = intercept('readSync', (descriptor) => {
        if (fstatSync(descriptor).size === noise.length && ++reads === 2) throw systemError('EIO');
      });
      const { problems } = await pack(root, format, [reply]);
      spy.mockRestore();
      const { 't/noise': _, ...others } = readTree(root, 't/');
      expect(unpacked(root)).toEqual(reply === 'skip' ? others : readTree(root, 't/'));
      expect(problems.map(({ path }) => path)).toEqual(reply === 'skip' ? [`${root}/t/noise`] : []);
    },
  );

  test('a cancel leaves the old archive, and no temporary file', async () => {
    const root = folderWith({ ...files, x: 'old' });
    const job = engine(['overwrite']);
    intercept('writeSync', () => job.job.control.cancel());
    await pack(root, format, [], job);
    expect(readdirSync(root)).toEqual(['t', 'x']);
    expect(readTree(root).x).toBe('old');
  });
});

test('a tar.gz keeps a name that is not UTF-8, and a date before 1970', async () => {
  const root = folderWith({ 't/': '' });
  shell(root, `touch -d 1960-01-01T00:00:00Z t/$'a\\xff\\n'`);
  await pack(root, 'tar.gz');
  expect(shell(root, 'tar tvzf x --utc')).toContain('1960-01-01 00:00 t/a\\377\\n');
});

test('an archive inside the packed folder does not hold itself', async () => {
  const root = folderWith({ 't/a': 'alpha', 't/x.zip': 'old' });
  await pack(root, 'zip', ['overwrite'], undefined, `${root}/t/x.zip`);
  expect(shell(root, 'unzip -Z1 t/x.zip')).toBe('t/\nt/a\n');
});

test('a hard link to the archive that is being replaced is left out, and reported', async () => {
  const root = folderWith({ 't/a': 'alpha', x: 'old' });
  shell(root, 'ln x t/twin');
  const { problems } = await pack(root, 'zip', ['overwrite', 'overwrite']);
  expect(shell(root, 'unzip -Z1 x')).toBe('t/\nt/a\n');
  expect(problems).toMatchObject([{ path: `${root}/t/twin` }]);
});

test('a file that grows while it is packed is asked about', async () => {
  const root = folderWith({ 't/log': 'one' });
  intercept('readSync', () => appendFileSync(`${root}/t/log`, 'more'));
  expect((await pack(root, 'zip', ['skip'])).problems).toMatchObject([
    { reason: 'It changed while it was being packed.' },
  ]);
});

test('undo removes the archive, but not once it may hold the only copy of something', async () => {
  const root = folderWith({ 't/a': 'alpha', 't/b': 'beta' });
  const first = await pack(root, 'zip');
  await first.run('undo', [...first.changes]);
  expect(readdirSync(root)).toEqual(['t']);
  const { run, changes } = await pack(root, 'zip');
  writeFileSync(`${root}/t/b`, 'edited');
  expect(await run('checkUndo', changes)).toMatch(/t\/b has changed/);
});

test('more than 65,535 entries make a zip64', () => {
  const root = folderWith();
  const descriptor = openSync(`${root}/x.zip`, 'w');
  const writer = new ZipFileWriter(descriptor);
  const entry = { kind: 'file', mode: 0o100644, uid: 0, gid: 0, modifiedMs: 1e12, sizeBytes: 0 } as const;
  for (let index = 0; index < 66_000; index++) writer.add({ ...entry, name: Buffer.from(`f${index}`) }, []);
  writer.finish();
  closeSync(descriptor);
  expect(shell(root, 'unzip -tqq x.zip; unzip -Z1 x.zip | wc -l')).toBe('66000\n');
});
