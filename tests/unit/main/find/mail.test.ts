import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encode } from '@workers/text/codec';
import { docxOf, zipOf } from '../../../support/documents';
import { mailOf, mailboxOf, mimePart, multipart } from '../../../support/mail';
import { msgOf } from '../../../support/old-office';
import { search } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const shown = ({ hits }) => hits.map(({ path, place, line, text }) => `${path}: ${place ?? line}: ${text}`);
const plain = (text: string) => mimePart('text/plain; charset=utf-8', text);
const withReport = mailOf(
  'Marmot für dich',
  multipart(
    'mixed',
    plain('A marmot.'),
    mimePart('application/octet-stream', docxOf('Marmots dig'), '../marmot.docx'),
  ),
);

test('finds headers, bodies and attachments as a mail program shows them, also from the cache', async () => {
  const root = folderWith({ 'a.eml': withReport });
  const options = { cache: { folder: folderWith(), limitMb: () => 500 } };
  for (const _ of [1, 2])
    expect(shown(await search(root, { text: 'marmot' }, options))).toEqual([
      'a.eml: header: Subject: Marmot für dich',
      'a.eml: body: A marmot.',
      'a.eml: attachment: .. marmot.docx',
      'a.eml/.. marmot.docx: page 1: Marmots dig',
    ]);
  expect((await search(root, { text: 'marmot', archives: false })).paths).toEqual(['a.eml']);
  expect((await search(root, { text: 'marmot', mask: '*.docx' })).paths).toEqual(['a.eml/.. marmot.docx']);
  expect((await search(root, { text: 'base64', documents: false })).paths).toEqual(['a.eml']);
});

test('reads each kind of body, and says once what two forms both say', async () => {
  const html = mimePart(
    'text/html',
    '<p>The <b>caf&eacute;</b> opens</p><a href="https://example.org/café">map</a>',
  );
  const root = folderWith({
    'both.eml': mailOf('', multipart('alternative', plain('The café\nopens'), html)),
    'mac.eml': 'Subject: x\r\rA café\r',
    'page.mht': mailOf('', multipart('related', html)),
    'quoted.eml': mailOf(
      '',
      'Content-Type: text/plain; charset=windows-1252\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n=93ca=\r\nf=E9=94 =805',
    ),
    'unlabelled.eml': encode('Subject: Le café est fermé\n\nLe café a déménagé', 'windows-1252'),
  });
  expect(shown(await search(root, { text: 'café' }))).toEqual([
    'both.eml: body: The café',
    'both.eml: link: https://example.org/café',
    'mac.eml: body: A café',
    'page.mht: body: The café opens',
    'page.mht: link: https://example.org/café',
    'quoted.eml: body: “café” €5',
    'unlabelled.eml: header: Subject: Le café est fermé',
    'unlabelled.eml: body: Le café a déménagé',
  ]);
});

test('opens mailboxes, forwarded messages and Outlook files, wherever they are and whatever they are called', async () => {
  const forwarded = mailOf('Fwd', multipart('mixed', `Content-Type: message/rfc822\r\n\r\n${withReport}`));
  const outlook = msgOf('Hello', 'We dig', { 'notes.txt': Buffer.from('no\ndig') });
  const long = `Subject: Long\n\n${'filler\n'.repeat(9000)}\n>From here we dig\nFrom me at 10:30\nno header`;
  const root = folderWith({
    Inbox: mailboxOf(long, forwarded),
    'cur/1700000000.host': withReport,
    'a.zip': zipOf({ 'b.msg': outlook }),
    unnamed: outlook,
  });
  const found = await search(root, { text: 'dig' });
  expect(shown(found)).toEqual([
    'Inbox/1 Long.eml: body: From here we dig',
    'Inbox/2 Fwd.eml/message 1.eml/.. marmot.docx: page 1: Marmots dig',
    'a.zip/b.msg: body: We dig',
    'a.zip/b.msg/notes.txt: 2: dig',
    'cur/1700000000.host/.. marmot.docx: page 1: Marmots dig',
    'unnamed: body: We dig',
    'unnamed/notes.txt: 2: dig',
  ]);
  expect(found.skipped).toEqual({});
});

test('leaves patches, memos and settings as text', async () => {
  const root = folderWith({
    '0001-fix': 'From 0a1b2c Mon Sep 17 00:00:00 2001\nFrom: a@example.org\nSubject: x\n\nmarmot',
    memo: 'From: me\nTo: you\nSubject: x\n\nmarmot',
    'settings.yml': 'received: 3\nfrom: here\n\n\nmarmot: 1',
  });
  expect((await search(root, { text: 'marmot' })).hits.map(({ line, place }) => place ?? line)).toEqual([
    5, 5, 5,
  ]);
});

test('lists encrypted and damaged mail', async () => {
  const root = folderWith({
    'locked.eml': mailOf('marmot', mimePart('application/pkcs7-mime; smime-type=enveloped-data', 'x')),
    'cut.msg': msgOf('marmot', 'x').subarray(0, 700),
  });
  const { paths, skipped } = await search(root, { text: 'marmot' });
  expect(paths).toEqual(['locked.eml']);
  expect(skipped).toEqual({
    'locked.eml': expect.stringContaining('encrypted'),
    'cut.msg': expect.stringContaining('damaged'),
  });
});

const samples = process.env.TWINDECK_SAMPLES;

test.skipIf(!samples).each([
  ['msgInMsg.msg', 'アカウントの設定', /^msgInMsg\.msg\/.*\.msg: /],
  ['nonUnicodeCP932.msg', '本文', /: body: /],
  ['attachmentFiles.msg', 'tif.tif', /: attachment: tif\.tif/],
])('reads what Outlook saved in %s', async (mask, text, hit) => {
  const found = await search(join(samples ?? '', 'older-formats'), {
    text,
    mask,
    roots: [join(samples ?? '', 'older-formats', mask)],
  });
  expect(shown(found)).toContainEqual(expect.stringMatching(hit));
  expect(found.skipped).toEqual({});
});
