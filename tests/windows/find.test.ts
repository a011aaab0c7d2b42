import { readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { docxOf, pdfOf } from '../support/documents';
import { readTree } from '../support/trees';
import { isWine } from './drives';
import { attribute, folderWith, linesOf, promptIn } from './windows';

test('find reads text, documents and archives', async () => {
  const folder = folderWith({
    'notes/айва.txt': 'tea\r\nquince jam\r\n',
    'wide.txt': Buffer.from('\uFEFFquince tart', 'utf16le'),
    'letter.pdf': pdfOf('Dear reader', 'The quince is ripe'),
    'memo.docx': docxOf('a quince memo'),
    'box.zip': zipSync({ 'in/deep.txt': strToU8('boxed quince') }),
    'log.txt.gz': gzipSync('pressed quince'),
  });
  const { status, stdout, stderr } = await promptIn(folder).twindeck('find', 'QUINCE');
  expect([status, stderr]).toEqual([0, '']);
  expect(linesOf(stdout)).toEqual([
    expect.stringMatching(/^box\.zip.in.deep\.txt:1:boxed quince$/),
    expect.stringMatching(/^letter\.pdf:.*\[page 2\] The quince is ripe$/),
    expect.stringMatching(/^log\.txt\.gz.*pressed quince$/),
    expect.stringMatching(/^memo\.docx:.*a quince memo$/),
    expect.stringMatching(/^notes\\айва\.txt:2:quince jam\r?$/),
    'wide.txt:1:quince tart',
  ]);
});

test('wildcards are expanded in paths, not in the text, and leave out what is hidden', async () => {
  const names = ['a.txt', 'B.TXT', 'c.md', 'hidden.txt', 'one/x.log', 'two/x.log', 'two/y.log'];
  const { twindeck, script } = promptIn(
    folderWith(Object.fromEntries(names.map((name) => [name, 'is *.md']))),
  );
  await script(`setAttributes('hidden.txt', ${attribute.hidden})`);
  const { stdout } = await twindeck('find', '-l', '*.md', '*.txt', '???\\x.*');
  expect(linesOf(stdout)).toEqual(['B.TXT', 'a.txt', 'one\\x.log', 'two\\x.log']);
  expect(await twindeck('find', 'is', '*.none')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('*.none'),
  });
});

// Wine lists a linked folder as a reparse point that is no link, which is just what OneDrive's folders are.
test.runIf(isWine)('find and sync go into a reparse point that is no link', async () => {
  const folder = folderWith({ 'from/plain.txt': 'quince', 'elsewhere/kept.txt': 'quince' });
  symlinkSync('../elsewhere', `${folder.here}/from/OneDrive`);
  const { twindeck, script } = promptIn(folder);
  const listedAsLink = `return fs.readdirSync('from', { withFileTypes: true }).filter((entry) => entry.isSymbolicLink()).length`;
  expect(await script(listedAsLink)).toBe(1);
  expect(linesOf((await twindeck('find', '-l', 'quince', 'from')).stdout)).toEqual([
    'from\\OneDrive\\kept.txt',
    'from\\plain.txt',
  ]);
  expect((await twindeck('sync', 'from', 'to')).status).toBe(0);
  expect(readTree(`${folder.here}/to`)).toEqual({ 'OneDrive/kept.txt': 'quince', 'plain.txt': 'quince' });
});

test('an index serves its folder under any spelling, and hides no change', async () => {
  const filler = Object.fromEntries([1, 2, 3].map((n) => [`Docs/${n}.txt`, 'plain words\n'.repeat(5000)]));
  const folder = folderWith({ ...filler, 'Docs/hit.txt': 'quince' });
  const { twindeck } = promptIn(folder);
  // A disk is trusted once a file there has a change time apart from its date.
  for (const name of Object.keys(filler)) utimesSync(`${folder.here}/${name}`, 1e9, 1e9);
  expect(await twindeck('index', 'add', 'Docs')).toMatchObject({ status: 0 });
  writeFileSync(`${folder.here}/Docs/1.txt`, 'another quince');
  const { stdout } = await twindeck('find', 'quince', 'DOCS', '--json');
  const summary = JSON.parse(stdout.trim().split('\n').at(-1));
  expect(summary).toMatchObject({ files: 4, matchedFiles: 2 });
  expect(summary.bytesRead).toBeLessThan(1000);
  expect((await twindeck('index', 'remove', 'docs')).status).toBe(0);
  expect((await twindeck('index', 'list')).stdout).toBe('');
});

test('replace changes a file that is named twice once, spares a held one, and is undone', async () => {
  const before = { 'a.txt': 'cat\r\n', 'b.txt': 'cat', 'held.txt': 'cat' };
  const folder = folderWith(before);
  const { twindeck, holding } = promptIn(folder);
  expect(await holding('held.txt', () => twindeck('replace', 'cat', 'cats', '*.txt', 'A.TXT'))).toMatchObject(
    {
      status: 1,
      stderr: expect.stringContaining('held.txt is open in another program'),
    },
  );
  expect(readTree(folder.here)).toEqual({ 'a.txt': 'cats\r\n', 'b.txt': 'cats', 'held.txt': 'cat' });
  expect((await twindeck('undo')).status).toBe(0);
  expect(readTree(folder.here)).toEqual(before);
});

test('grades writes a workbook, but not under a reserved name nor over one that is open', async () => {
  const folder = folderWith({ 'class.csv': 'Student;Maths\r\nAl Reed;87,5\r\n' });
  const { twindeck, holding } = promptIn(folder);
  expect((await twindeck('grades', '*.csv', '-o', 'class.xlsx')).status).toBe(0);
  expect((await readWorkbook(readFileSync(`${folder.here}/class.xlsx`)))[0].data.flat()).toContain(87.5);
  expect(await twindeck('grades', 'class.csv', '-o', 'con.xlsx')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Windows reserves the name CON'),
  });
  expect(
    await holding('class.xlsx', () => twindeck('grades', 'class.csv', '-o', 'class.xlsx')),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('class.xlsx is open in another program'),
  });
  expect(Object.keys(readTree(folder.here)).toSorted()).toEqual(['class.csv', 'class.xlsx']);
});
