import { expect, test } from 'vitest';
import { docxOf, zipOf } from '../../../support/documents';
import { mailOf, mimePart, multipart } from '../../../support/mail';
import { search } from '../../../support/search';
import { folderWith, twindeck } from '../../../support/unit';

const files = {
  'lease.txt': '',
  'leases.zip': zipOf({ 'other.txt': '' }),
  'old.zip': zipOf({
    'leases/a.txt': '',
    '.lease': '',
    'inner.zip': zipOf({ 'Léase.pdf': '', 'lease.docx': docxOf('') }),
  }),
  'offer.eml': mailOf(
    'Offer',
    multipart('mixed', mimePart('text/plain', 'Hello'), mimePart('text/plain', 'Terms', 'lease.txt')),
  ),
  'cut.zip': zipOf({ 'lease.txt': '' }).subarray(0, 20),
};
const byName = { text: '', mask: 'lease', archiveNames: true };

test('lists files and folders inside archives and mail, however deep', async () => {
  const root = folderWith(files);
  const { hits, skipped, progress } = await search(root, { ...byName, hidden: false, ignoreAccents: true });
  expect(hits.map(({ path, kind }) => `${kind} ${path}`)).toEqual([
    'file lease.txt',
    'file leases.zip',
    'file offer.eml/lease.txt',
    'file old.zip/inner.zip/Léase.pdf',
    'file old.zip/inner.zip/lease.docx',
    'folder old.zip/leases',
  ]);
  expect(Object.keys(skipped)).toEqual(['cut.zip']);
  expect(progress).toMatchObject({ bytesDone: progress.bytesTotal, filesDone: progress.filesTotal });
  expect((await search(root, { ...byName, archiveNames: false })).paths).toEqual(['lease.txt', 'leases.zip']);
});

test('--archive-names prints each entry as a path', async () => {
  const cwd = folderWith(files);
  const find = (...args: string[]) =>
    twindeck(['find', '', 'old.zip', '--mask', '*.docx', '--archive-names', ...args], { cwd });
  expect(await find()).toEqual({ status: 0, stdout: 'old.zip/inner.zip/lease.docx\n', stderr: '' });
  expect(JSON.parse((await find('--json')).stdout.split('\n')[0])).toEqual({
    type: 'match',
    path: 'old.zip',
    inside: ['inner.zip', 'lease.docx'],
  });
});
