import { expect, test } from 'vitest';
import { lookTasks } from '@workers/looks/tasks';
import { pdfOf } from '../../../support/documents';
import { mailOf, mimePart } from '../../../support/mail';
import { heicPhoto, photoOf, songOf } from '../../../support/media';
import { folderWith } from '../../../support/unit';

const fileOf = (name: string, content: string | Uint8Array) => ({
  path: `${folderWith({ [name]: content })}/${name}`,
});

test.each([
  [
    'a;b\n"x;\ny";1,5\nlast;2\n',
    [
      ['a', 'b'],
      ['x;\ny', '1,5'],
      ['last', '2'],
    ],
    [1, 2, 4],
  ],
  ['sep=|\r\na,b|c\r\n', [['a,b', 'c']], [2]],
  [Buffer.from('\uFEFFné\t1\n', 'utf16le'), [['né', '1']], [1]],
])('finds the separator and the line of each row in CSV %#', async (content, rows, lines) => {
  expect((await lookTasks.tables(fileOf('a.csv', content))).sheets).toMatchObject([{ rows, lines }]);
});

test('says when a table is only a part', async () => {
  const { sheets, notice } = await lookTasks.tables(fileOf('wide.csv', 'x,'.repeat(300)));
  expect(sheets[0]?.columnCount).toBe(256);
  expect(notice).toMatch(/only a part/);
});

test('keeps the words of Markdown and mail, and nothing that could run', async () => {
  const html =
    '<p onclick="evil()" style="evil">Kept</p><script>evil()</script><style>evil{}</style><object data="evil"></object>';
  for (const article of [
    await lookTasks.markdown(fileOf('a.md', html)),
    await lookTasks.mail(fileOf('a.eml', mailOf('Hello', mimePart('text/html', html)))),
  ]) {
    expect(JSON.stringify(article.body)).toContain('Kept');
    expect(JSON.stringify(article)).not.toContain('evil');
  }
});

test('finds a match on the nearest page in either direction, round the end', async () => {
  const file = fileOf('a.pdf', pdfOf('tea', 'none', 'tea', 'none'));
  const query = { text: 'TEA', matchesCase: false, isWholeWord: false, isRegex: false, isHex: false };
  const from = (page: number, isBackward: boolean) =>
    lookTasks.findPage({ ...file, page, query, isBackward });
  expect([await from(1, false), await from(1, true), await from(3, false)]).toEqual([2, 0, 0]);
});

test.each([
  ['empty.heic', '', /it is empty/],
  ['cut.heic', heicPhoto.subarray(0, 380), /damaged/],
  ['big.tif', 'II+\0\x08\0\0\0', /BigTIFF/],
])('says why %s cannot be shown', async (name, content, reason) => {
  await expect(lookTasks.picture({ ...fileOf(name, content), page: 0 })).rejects.toThrow(reason);
});

test('reads tags, and a file that is missing costs only its own', async () => {
  const files = {
    'turned.jpg': photoOf({ taken: '2024:06:01 14:30:05', orientation: 8 }),
    'unset clock.jpg': photoOf(),
    'a.heic': heicPhoto,
    'a.mp3': songOf({ artist: 'Björk', album: 'Homogenic', track: '2/10', year: '1997', genre: 'Pop' }),
  };
  const folder = folderWith(files);
  const paths = ['gone.jpg', ...Object.keys(files)].map((name) => `${folder}/${name}`);
  expect(await lookTasks.tags({ paths })).toEqual([
    { problem: expect.stringContaining('does not exist') },
    { taken: '2024-06-01 14:30:05', width: 48, height: 64 },
    { width: 64, height: 48 },
    { width: 96, height: 64 },
    {
      artist: 'Björk',
      album: 'Homogenic',
      track: 2,
      year: 1997,
      genre: 'Pop',
      seconds: expect.closeTo(3, 1),
    },
  ]);
});
