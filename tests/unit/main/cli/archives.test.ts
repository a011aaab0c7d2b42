import { expect, test } from 'vitest';
import { shell } from '../../../support/archives';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

function withArchives() {
  const cwd = folderWith({ 't/a.txt': 'alpha', 't/sub/b.txt': 'beta', plain: 'plain', 'to/': '' });
  shell(
    cwd,
    'zip -qr t.zip t; tar czf both.tgz t.zip; zip -qr -P sesame locked.zip t; zip -q nested.zip t.zip',
  );
  return { cwd, run: (...args: string[]) => twindeck(args, { cwd }) };
}

test('copy takes sources from archives, beside ordinary ones', async () => {
  const { cwd, run } = withArchives();
  const copied = await run('copy', 't.zip/t/a.txt', 'plain', 'both.tgz/t.zip/t/sub', 'to');
  expect(copied).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readTree(`${cwd}/to`)).toEqual({ 'a.txt': 'alpha', plain: 'plain', 'sub/b.txt': 'beta' });
});

test.each([
  ['copy locked.zip/t/a.txt to', 1, 'password-protected.\ntwindeck: 0 items copied; 1 left undone.'],
  ['copy t.zip/t/missing to', 1, 'not in the archive'],
  ['copy t.zip/t nowhere', 2, 'does not exist'],
  ['move plain both.tgz/t.zip to', 2, 'cannot move files that are inside an archive'],
  ['move t.zip/t to', 2, 'add --out-of-zip'],
  ['move --out-of-zip nested.zip/t.zip/t to', 2, 'cannot move files that are inside an archive'],
  ['copy plain t.zip', 2, 'write the target as'],
  ['copy plain t.zip/missing', 2, 'does not exist'],
  ['copy plain both.tgz/', 2, 'Only a zip in one file can be changed'],
  ['copy plain nested.zip/t.zip/t', 2, 'cannot put files inside an archive'],
  ['copy plain locked.zip/', 1, 'Nothing was added. It is password-protected.'],
  ['copy t.zip t.zip/', 1, 'cannot be put into itself'],
  ['sync t both.tgz/', 2, 'Only a zip'],
  ['sync t/sub nested.zip/t.zip/t', 1, 'Only a zip'],
  ['replace alpha beta t.zip/t', 2, 'is inside an archive'],
])('%s says why not, and changes nothing', async (line, status, reason) => {
  const { cwd, run } = withArchives();
  const before = readTree(cwd);
  expect(await run(...line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(reason) });
  expect(readTree(cwd)).toEqual(before);
});
