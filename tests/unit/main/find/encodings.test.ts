import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { encodingNamed } from '@shared/text/encodings';
import { search } from '../../../support/search';
import { folderWith } from '../../../support/unit';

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
