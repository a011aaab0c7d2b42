import { expect, test } from 'vitest';
import { shell } from '../../../support/archives';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

function withArchives() {
  const cwd = folderWith({ 't/a.txt': 'alpha', 't/sub/b.txt': 'beta', plain: 'plain', 'to/': '' });
  shell(cwd, 'zip -qr t.zip t; tar czf both.tgz t.zip; zip -qr -P sesame locked.zip t');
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
  ['move plain t.zip/t to', 2, 'cannot move files that are inside an archive'],
  ['sync t.zip/t to', 2, 'cannot sync folders inside an archive'],
  ['sync to t.zip/t', 2, 'cannot sync folders inside an archive'],
  ['find alpha t.zip/t', 2, 'is inside an archive. Search t.zip'],
])('%s says why not, and changes nothing', async (line, status, reason) => {
  const { cwd, run } = withArchives();
  const before = readTree(cwd);
  expect(await run(...line.split(' '))).toMatchObject({ status, stderr: expect.stringContaining(reason) });
  expect(readTree(cwd)).toEqual(before);
});
