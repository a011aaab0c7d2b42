import {
  chmodSync,
  lstatSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { encodings } from '@shared/text/encodings';
import { editLimitBytes } from '@shared/viewer/editing';
import { loadEditable, saveEditable } from '@workers/viewer/editable';
import { decodeLosslessly, encodeLosslessly } from '@workers/viewer/lossless-text';
import { notes } from '../../../support/sentences';
import { folderWith } from '../../../support/unit';

async function opened(content: string | Uint8Array) {
  const folder = folderWith({ file: content });
  const path = join(folder, 'file');
  const file = await loadEditable(path);
  const save = (text: string, format = file.format) =>
    saveEditable({ path, text, format, expected: file.version });
  return { folder, path, file, save };
}

test.each(encodings)('any bytes read as %s are written back the same', (encoding) => {
  const marks = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  const property = fc.property(marks, fc.uint8Array({ maxLength: 200, size: 'max' }), (mark, body) => {
    const bytes = Buffer.from([...mark, ...body]);
    const { text, format } = decodeLosslessly(bytes, encoding);
    expect(encodeLosslessly(text, format)).toEqual(bytes);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('a stray byte leaves a long text around it readable', () => {
  const words = 'é中😀'.repeat(30_000);
  const bytes = Buffer.concat([Buffer.from(words), Buffer.of(0xff), Buffer.from(words)]);
  const { text, format } = decodeLosslessly(bytes, 'utf-8');
  expect(text === `${words}\udcff${words}`).toBe(true);
  expect(bytes.equals(encodeLosslessly(text, format) as Buffer)).toBe(true);
});

test('a character with two spellings in Shift-JIS keeps the one it had', () => {
  const bytes = Buffer.of(0x81, 0xe0, 0x87, 0x90);
  const { text, format } = decodeLosslessly(bytes, 'shift-jis');
  expect(encodeLosslessly(`${text}表`, format)).toEqual(Buffer.of(...bytes, 0x95, 0x5c));
});

test('an edited note keeps its encoding and byte order mark', async () => {
  for (const { text, word, legacy } of notes.filter((_, index) => index % 3 === 0)) {
    const forms = [...legacy, 'utf-8'].map((name) => [name, false] as const);
    for (const [encoding, addBOM] of [...forms, ['utf-8', true], ['utf-16be', true]] as const) {
      const { path, file, save } = await opened(iconv.encode(text, encoding, { addBOM }));
      expect(file.text).toBe(text);
      await save(`${text} ${word}`);
      expect(readFileSync(path)).toEqual(iconv.encode(`${text} ${word}`, encoding, { addBOM }));
    }
  }
});

test('a character that the encoding lacks stops the save, with or without raw bytes', async () => {
  const before = iconv.encode('Le café coûte 3 €', 'windows-1252');
  const { path, file, save } = await opened(before);
  expect(await save(`${file.text} 😀 я`)).toEqual({ kind: 'unencodable', character: '😀' });
  expect(await save(`\udc81 я`)).toEqual({ kind: 'unencodable', character: 'я' });
  expect(readFileSync(path)).toEqual(before);
});

test('raw bytes are not carried into another encoding', async () => {
  const { file, save } = await opened(Buffer.from('\xef\xbb\xbfa\xff', 'latin1'));
  expect(file.rawByteCount).toBe(1);
  for (const encoding of ['utf-16le', 'windows-1251'] as const) {
    const outcome = await save(file.text, { encoding, hasMark: false, keepsRawBytes: false });
    expect(outcome).toEqual({ kind: 'unencodable', character: '\udcff' });
  }
});

test('a change that keeps the size and the date is still noticed', async () => {
  const { path, save } = await opened('ours');
  const { atime, mtime } = statSync(path);
  writeFileSync(path, 'hers');
  utimesSync(path, atime, mtime);
  expect(await save('new')).toEqual({ kind: 'conflict', change: 'changed' });
  expect(readFileSync(path, 'utf8')).toBe('hers');
  rmSync(path);
  expect(await save('new')).toEqual({ kind: 'conflict', change: 'deleted' });
});

test('a new date alone is no conflict', async () => {
  const { path, save } = await opened('ours');
  utimesSync(path, 1, 1);
  expect(await save('new')).toMatchObject({ kind: 'saved' });
});

test.skipIf(process.platform === 'win32')(
  'saving replaces the file whole, and keeps its mode and links',
  async () => {
    const { folder, path, file } = await opened('old');
    const link = join(folder, 'link');
    symlinkSync('file', link);
    chmodSync(path, 0o750);
    const { ino } = statSync(path);
    await saveEditable({ path: link, text: 'new', format: file.format, expected: file.version });
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readFileSync(path, 'utf8')).toBe('new');
    expect(statSync(path).mode & 0o777).toBe(0o750);
    expect(statSync(path).ino).not.toBe(ino);
    expect(readdirSync(folder).toSorted()).toEqual(['file', 'link']);
  },
);

test('a file over the limit is refused', async () => {
  const { path } = await opened('');
  truncateSync(path, editLimitBytes + 1);
  await expect(loadEditable(path)).rejects.toMatchObject({ code: 'too-large' });
});
