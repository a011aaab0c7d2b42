import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathFromBytes, pathToBytes } from '@workers/disk/lossless';
import { readWholeFile, writeWholeFile } from '@workers/disk/whole-file';
import { folderWith } from '../../../support/unit';

test('any bytes make a path and come back unchanged', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }).map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.concat(pieces);
      expect(pathToBytes(pathFromBytes(bytes))).toEqual(bytes);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.runIf(process.platform !== 'win32')('saving through a link keeps the link and the mode', async () => {
  const folder = folderWith({ file: 'old' });
  chmodSync(join(folder, 'file'), 0o640);
  symlinkSync('file', join(folder, 'link'));
  await writeWholeFile(join(folder, 'link'), 'new');
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect([readFileSync(join(folder, 'file'), 'utf8'), statSync(join(folder, 'file')).mode & 0o777]).toEqual([
    'new',
    0o640,
  ]);
});

test('a save that fails midway leaves the old file and no other', async () => {
  const folder = folderWith({ file: 'old' });
  function* failing() {
    yield 'half';
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  }
  await expect(writeWholeFile(join(folder, 'file'), failing())).rejects.toThrow(/the disk is full/);
  expect([readdirSync(folder), readFileSync(join(folder, 'file'), 'utf8')]).toEqual([['file'], 'old']);
});

test('a file past the limit is refused with both sizes', async () => {
  await expect(readWholeFile(join(folderWith({ file: 'x'.repeat(2000) }), 'file'), 1000)).rejects.toThrow(
    /is 2.0 KB; the limit is 1.0 KB/,
  );
});
