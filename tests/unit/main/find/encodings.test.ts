import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { encodingGroups } from '@shared/text/encoding-groups';
import { encodingNamed, encodings as listed } from '@shared/text/encodings';
import { encodingChoice } from '@workers/text/encoding-names';
import { search } from '../../../support/search';
import { folderWith, twindeck } from '../../../support/unit';

const textsIn = async (files, query) => (await search(folderWith(files), query)).hits.map(({ text }) => text);

test.each([
  ['회의는 내일 아침에 시작합니다.', '아침', ['euc-kr']],
  ['明日の会議は十時からです。', '会議', ['euc-jp']],
  ['Η συνάντηση αρχίζει αύριο το πρωί.', 'αύριο', ['cp1253', 'iso-8859-7', 'cp737']],
  ['Toplantı yarın sabah başlıyor.', 'başlıyor', ['cp1254', 'cp857']],
  ['הפגישה מתחילה מחר בבוקר', 'מחר', ['cp1255', 'iso-8859-8', 'cp862']],
  ['يبدأ الاجتماع صباح الغد', 'صباح', ['cp1256', 'iso-8859-6']],
  ['Susitikimas prasidės rytoj ryte, ačiū.', 'ačiū', ['cp1257', 'iso-8859-4', 'cp775']],
  ['การประชุมเริ่มพรุ่งนี้เช้า', 'ประชุม', ['cp874']],
  ['Schůzka začíná zítra ráno, přijď včas.', 'začíná', ['iso-8859-2', 'cp852']],
  ['Зустріч почнеться завтра вранці.', 'зустріч', ['koi8-u', 'iso-8859-5']],
  ['Die Prüfung beginnt morgen früh.', 'prüfung', ['cp437', 'cp850', 'macintosh']],
  ['The meeting starts 😀 tomorrow.', 'meeting', ['utf-32', 'utf-32le', 'utf-32be']],
])('finds a word of "%s" unasked', async (text, word, encodings) => {
  const files = Object.fromEntries(encodings.map((name) => [name, iconv.encode(text, name)]));
  expect(await textsIn(files, { text: word })).toEqual(encodings.map(() => text));
});

test('a log with a hole, or with lines in two encodings, is text', async () => {
  const files = {
    'holed.log': `started\n${'\0'.repeat(300)}Müller came\n`,
    'stray.log': 'Notes for today\nGrüße aus dem café in Köln\0\nEnd of the notes\n',
    'mixed.log': Buffer.concat([iconv.encode('Grüße für Müller\n', 'cp1252'), Buffer.from('Müller left\n')]),
  };
  expect(await textsIn(files, { text: 'müller' })).toEqual([
    'Müller came',
    'Grüße für Müller',
    'Müller left',
  ]);
  expect(await textsIn(files, { text: 'today' })).toEqual(['Notes for today']);
  expect(await textsIn(files, { text: 'left' })).toEqual(['Müller left']);
});

test('takes the names that people give to encodings', () => {
  const names = ['CP1253', 'win1251', 'EUC-KR', 'ibm850', 'ISO_8859-5', 'windows-932', 'klingon'];
  expect(names.map(encodingNamed)).toEqual([
    'windows-1253',
    'windows-1251',
    'cp949',
    'cp850',
    'iso-8859-5',
    'shift-jis',
    undefined,
  ]);
});

test('every listed encoding is in one group of the menus', () => {
  expect(Object.values(encodingGroups).flat().toSorted()).toEqual(listed.toSorted());
});

test('takes every name of an encoding that the decoder knows', () => {
  iconv.getCodec('utf8');
  const refused = Object.keys(iconv.encodings).filter((name) => /^[^_]/.test(name) && !encodingChoice(name));
  expect(refused.toSorted()).toEqual(['base64', 'hex']);
  expect(encodingChoice('csISOLatinCyrillic')).toEqual({ encoding: 'iso-8859-5' });
});

test.each([
  ['utf-7', 'Grüße', iconv.encode('one\n\nGrüße\n', 'utf-7')],
  ['cp1133', 'ສະບາຍດີ', iconv.encode('one\n\nສະບາຍດີ\n', 'cp1133')],
  ['ISO-2022-JP', '会議', 'one\n\n\x1b$B2q5D\x1b(B\n'],
])('--encoding %s reads what has no place in the menus', async (name, word, bytes) => {
  const found = await twindeck(['find', word, '--encoding', name], { cwd: folderWith({ a: bytes }) });
  expect(found).toEqual({ status: 0, stdout: `a:3:[line 3] ${word}\n`, stderr: '' });
});

test('finds Japanese and Korean in ISO-2022 unasked', async () => {
  const files = { jp: 'At ten: \x1b$B2q5D\x1b(B\n', kr: '\x1b$)CAt ten: \x0eH8@G\x0f\n' };
  expect(await textsIn(files, { text: '会議' })).toEqual(['At ten: 会議']);
  expect(await textsIn(files, { text: '회의' })).toEqual(['At ten: 회의']);
});

test.each(['utf-16le', 'utf-16be'])('finds Chinese and Japanese in %s without a mark', async (encoding) => {
  const prose = `${'明天上午开会，请大家准备好文件。'.repeat(30)}\n`.repeat(8);
  const files = {
    long: iconv.encode(`${prose}猫在睡觉。`, encoding),
    short: iconv.encode('うちの猫は白い', encoding),
  };
  const lines = ['猫在睡觉。', 'うちの猫は白い'];
  expect(await textsIn(files, { text: '猫' })).toEqual(lines);
  expect(await textsIn(files, { text: '\\p{sc=Han}{4}。$', regex: true })).toContain(lines[0]);
});

test('finds a heading in capitals, and a short word in UTF-16, by the word alone', async () => {
  const heading = Object.fromEntries(
    ['cp1251', 'koi8-r', 'cp866'].map((name) => [name, iconv.encode('ОТЧЁТ ЗА МАЙ', name)]),
  );
  expect(await textsIn(heading, { text: 'май' })).toEqual(Array(3).fill('ОТЧЁТ ЗА МАЙ'));
  expect(await textsIn({ a: iconv.encode('да', 'utf-16le') }, { text: 'да' })).toEqual(['да']);
});

test.each([
  ['strasse', 'in der Straße'],
  ['marmots sleep', 'the mar\u00admots sleep'],
  ["that's enough", 'so that’s enough'],
  ['resume early', 'a résumé early'],
])('a plain %s is found where a few bytes of a code page spell part of it', async (text, line) => {
  const root = folderWith({ 'a.txt': iconv.encode(`Grüße\n${line}\n`, 'windows-1252') });
  expect((await search(root, { text, ignoreAccents: true })).hits).toMatchObject([{ line: 2, text: line }]);
});
