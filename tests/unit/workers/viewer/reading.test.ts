import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import type { Encoding } from '@shared/text/encodings';
import { emptyQuery } from '@shared/viewer/matcher';
import { type Query, endOfFile, pageBytes, pageCountOf, startOfFile } from '@shared/viewer/viewing';
import { inspectViewed } from '@workers/viewer/inspect';
import { countLines } from '@workers/viewer/count-lines';
import { withFile } from '@workers/disk/open-file';
import { offsetOf, placeOf, readPage } from '@workers/viewer/pages';
import { search } from '@workers/viewer/search';
import { folderWith } from '../../../support/unit';

const never = Number.MAX_SAFE_INTEGER;
const fileWith = (content: string | Uint8Array) => join(folderWith({ file: content }), 'file');

function allPages(path: string, encoding: Encoding) {
  return withFile(path, (file) =>
    Promise.all(
      Array.from({ length: pageCountOf(file.sizeBytes) }, (_, page) => readPage(file, encoding, page)),
    ),
  );
}

const samples: [Encoding, string][] = [
  ['utf-8', 'aé中😀'],
  ['utf-16le', 'a😀\u0a0d\u0d0a'],
  ['utf-16be', 'a😀\u0a0d\u0d0a'],
  ['shift-jis', '表示aｱ検索'],
  ['gbk', '搜索a文件'],
  ['big5', '許功a蓋'],
  ['koi8-r', 'привет'],
];

describe.each(samples)('in %s', (encoding, word) => {
  test.each([0, 1, 2, 3, 4])(
    'one long line is cut between characters, %i characters along',
    async (shift) => {
      const text = 'x'.repeat(shift) + word.repeat(50_000);
      const pages = await allPages(fileWith(iconv.encode(text, encoding)), encoding);
      expect(pages[0]?.endsInsideLine).toBe(true);
      expect(pages.every((page) => page.text.isWellFormed())).toBe(true);
      expect(pages.map((page) => page.text).join('') === text).toBe(true);
    },
  );

  test('pages, line numbers, places and offsets agree on LF, CRLF and CR', async () => {
    const lines = Array.from({ length: 30_000 }, (_, index) => `${index + 1} ${word}`);
    const ended = lines.map((line, index) => line + ['\n', '\r\n', '\r'][index % 3]);
    const path = fileWith(iconv.encode(ended.join(''), encoding, { addBOM: true }));
    const pages = await allPages(path, encoding);
    expect(pages.map((page) => page.text).join('') === `${lines.join('\n')}\n`).toBe(true);
    expect(pages.some((page) => page.endsInsideLine)).toBe(false);

    await withFile(path, async (file) => {
      const start = { offset: 0, line: 1 };
      for (const line of [2, 3, 4, 20_000, 30_000]) {
        const { mark } = await countLines(file, encoding, start, { offset: never, line });
        const place = await placeOf(file, encoding, mark.offset);
        expect(pages[place.page]?.text.slice(place.index).split('\n', 1)).toEqual([lines[line - 1]]);
        expect(await offsetOf(file, encoding, place)).toBe(mark.offset);
        expect((await countLines(file, encoding, start, { ...mark, line: never })).mark).toEqual(mark);
      }
    });
  });
});

test.each([-2, -1, 0, 1])(
  'a CRLF %i bytes from the edge of a page and a chunk is one line end',
  async (shift) => {
    const path = fileWith(`${'a'.repeat(8 * pageBytes + shift)}\r\n${'b'.repeat(50_000)}`);
    const text = (await allPages(path, 'utf-8')).map((page) => page.text).join('');
    expect(text.replace(/(.)\1*/g, '$1')).toBe('a\nb');
    const counted = await withFile(path, (file) =>
      countLines(file, 'utf-8', { offset: 0, line: 1 }, { offset: never, line: never }),
    );
    expect(counted).toMatchObject({ mark: { line: 2 }, isDone: true });
  },
);

describe('searching', () => {
  function find(
    path: string,
    query: Partial<Query>,
    options: { target?: 'bytes'; isBackward?: boolean } = {},
  ) {
    const { target = 'text', isBackward = false } = options;
    return withFile(path, async (file) => {
      const ends = [startOfFile, endOfFile(file.sizeBytes)] as const;
      const [first, last] = isBackward ? [ends[1], ends[0]] : ends;
      const step = {
        path,
        encoding: 'utf-8',
        query: { ...emptyQuery, ...query },
        target,
        isBackward,
      } as const;
      for (let from = first; ;) {
        const { hit, nextPage } = await search(file, { ...step, from, lastPage: last.page });
        if (nextPage === undefined) return hit;
        from = { page: nextPage, index: first.index };
      }
    });
  }

  test.each([1, 3, 5])(
    'a word that starts %i bytes before the edge of a page is found both ways',
    async (lead) => {
      const path = fileWith(`${'.'.repeat(pageBytes - lead)}Needle${'.'.repeat(pageBytes)}`);
      const hit = { page: 0, index: pageBytes - lead, length: 6 };
      expect(await find(path, { text: 'needle' })).toEqual(hit);
      expect(await find(path, { text: 'needle' }, { isBackward: true })).toEqual(hit);
      expect(await find(path, { text: 'NEEDLE' }, { target: 'bytes' })).toEqual(hit);
      expect(await find(path, { text: '4e 65 65646c 0x65', isHex: true }, { target: 'bytes' })).toEqual(hit);
      expect(await find(path, { text: 'needle', matchesCase: true })).toBeUndefined();
      expect(await find(path, { text: 'Needle'.slice(lead), isWholeWord: true })).toBeUndefined();
    },
  );

  test('a hit many pages from either end is found both ways', async () => {
    const filler = '.'.repeat(20 * pageBytes);
    const path = fileWith(`${filler}..needle${filler}`);
    for (const isBackward of [false, true])
      expect(await find(path, { text: 'needle' }, { isBackward })).toEqual({ page: 20, index: 2, length: 6 });
  });

  test('backwards it gives the last hit', async () => {
    expect(
      await find(fileWith('one\r\nnone\rone\n'), { text: '^one$', isRegex: true }, { isBackward: true }),
    ).toEqual({ page: 0, index: 9, length: 3 });
  });

  test('a malformed query is refused with its cause', async () => {
    const path = fileWith('text');
    await expect(find(path, { text: '4D 5', isHex: true }, { target: 'bytes' })).rejects.toThrow(
      'two hex digits',
    );
    await expect(find(path, { text: '(', isRegex: true })).rejects.toMatchObject({ code: 'bad-input' });
  });
});

describe('inspecting', () => {
  test('the end of a 10 GB file is read without the rest', async () => {
    const path = fileWith('start\n');
    truncateSync(path, 1e10);
    appendFileSync(path, '\nthe end');
    expect(await inspectViewed(path)).toMatchObject({ sizeBytes: 1e10 + 8 });
    const page = await withFile(path, (file) => readPage(file, 'utf-8', endOfFile(file.sizeBytes).page));
    expect(page.text.slice(-9)).toBe('\0\nthe end');
  });

  test('an encoding shows itself after a long start of ASCII', async () => {
    const path = fileWith(iconv.encode(`${'plain\n'.repeat(30_000)}Купи хлеб и молоко.`, 'windows-1251'));
    expect(await inspectViewed(path)).toMatchObject({ encoding: 'windows-1251', isBinary: false });
  });

  test('images are known by content, whatever their names say', async () => {
    const folder = folderWith({ 'a.txt': Buffer.from('GIF89a\x01\0'), 'b.png': 'BMW service dates' });
    expect(await inspectViewed(join(folder, 'a.txt'))).toMatchObject({ imageType: 'image/gif' });
    expect(await inspectViewed(join(folder, 'b.png'))).toMatchObject({ imageType: undefined });
    expect(await inspectViewed(folder)).toMatchObject({ kind: 'folder', fileCount: 2, folderCount: 0 });
  });

  test.runIf(process.platform === 'linux')(
    'pipes, devices and broken links are named, not read',
    async () => {
      const folder = folderWith();
      execFileSync('mkfifo', [join(folder, 'pipe')]);
      symlinkSync('gone', join(folder, 'link'));
      await expect(inspectViewed(join(folder, 'pipe'))).rejects.toThrow('is a named pipe');
      await expect(inspectViewed('/dev/zero')).rejects.toThrow('is a device');
      await expect(inspectViewed(join(folder, 'link'))).rejects.toThrow(
        'a link to something that does not exist',
      );
    },
  );

  test.runIf(process.platform === 'linux')('a file that claims to be empty shows its content', async () => {
    expect((await allPages('/proc/version', 'utf-8'))[0]?.text).toBe(readFileSync('/proc/version', 'utf8'));
  });
});
