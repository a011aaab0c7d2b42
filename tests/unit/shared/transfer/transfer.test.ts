import { expect, test } from 'vitest';
import { parseStored } from '@shared/stored-format';
import { transferStored } from '@shared/transfer/stored';
import { numberedName } from '@shared/transfer/numbered-name';

test.each([
  ['report.txt', 'report (2).txt'],
  ['report (9).txt', 'report (10).txt'],
  ['Film (1999).mkv', 'Film (1999) (2).mkv'],
  ['backup.TAR.gz', 'backup (2).TAR.gz'],
  ['.bashrc', '.bashrc (2)'],
  ['.bashrc (2)', '.bashrc (3)'],
  ['Dr. Who', 'Dr. Who (2)'],
  ['two\nlines (2).md', 'two\nlines (3).md'],
])('after %j comes %j', (name, next) => {
  expect(numberedName(name, false)).toBe(next);
});

test('version 1 of the settings still opens', () => {
  const text = '{"version":1,"data":{"verify":true,"confirmTrash":false}}';
  expect(parseStored(transferStored.transfer, text)).toMatchObject({
    kind: 'ok',
    value: { verify: true, confirmTrash: false },
  });
});
