import { appendFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EntryNames } from '@workers/archives/entry-names';
import { seekableBytes } from '@workers/archives/seekable';
import { carry } from '@workers/archives/zip-carry';
import { partsOf, readDirectory } from '@workers/archives/zip-directory';
import { packedModeOf } from '@workers/packing/sources';
import type { ZipEdits } from '@workers/packing/zip-edits';
import { checkedZip, shell, withBytesReplaced } from '../../../support/archives';
import { type Reply, engine, intercept, systemError } from '../../../support/engine';
import { folderWith } from '../../../support/unit';

function withZip(script: string, replies: Reply[] = []) {
  const root = folderWith({
    'w/first': 'goes',
    'w/kept': 'stays '.repeat(50),
    'w/old': 'moves',
    'w/none': '',
    'w/new': 'comes',
  });
  shell(`${root}/w`, script);
  const [file, job] = [`${root}/w/a.zip`, engine(replies)];
  job.ledger.keeping = { keptFolder: `${root}/kept` };
  const files = [{ source: `${root}/w/new`, target: 'new' }];
  const change = async (edits: ZipEdits = { files }, password?: string) =>
    (await job.run('changeZip', { file, edits, settings: { [file]: { password } } })).outcome;
  const state = () => [readFileSync(file), readdirSync(`${root}/w`)];
  return { ...job, root, file, files, change, state };
}

/** By Python's word: the comment, and each entry's records and stored bytes, by its name's bytes. */
const dump = `
import json, sys, zipfile
zip, raw = zipfile.ZipFile('a.zip'), open('a.zip', 'rb').read()
starts = sorted([it.header_offset for it in zip.infolist()] + [zip.start_dir])
print(json.dumps({'comment': zip.comment.hex(), **{it.filename: [
  raw[it.header_offset:starts[starts.index(it.header_offset) + 1]].hex(),
  it.comment.hex(), it.extra.hex(), it.date_time, it.flag_bits, it.external_attr, it.create_system,
] for it in zip.infolist()}}))`;

const names = 'first kept old none';

test.each([
  [
    'comments and another method',
    `printf 'a\\nb\\nc\\nd\\n' | zip -qc -Z bzip2 a.zip ${names}; echo note | zip -qz a.zip`,
  ],
  ['data descriptors', `zip -q - ${names} | cat > a.zip`],
  ['zip64 records', `zip -q -fz a.zip ${names}`],
  ['the classic cipher', `zip -q -P sesame a.zip ${names}`],
])('a zip with %s keeps every byte of the entries that stay', async (_, script) => {
  const { root, file, files, change } = withZip(script);
  writeFileSync(`${root}/dump.py`, dump);
  const stored = () => JSON.parse(shell(`${root}/w`, 'python3 ../dump.py'));
  const { comment, kept, none } = stored();
  const edits = { files, removals: ['first'], renames: [{ source: 'old', target: 'новое' }] };
  expect(await change(edits, 'sesame')).toBe('done');
  expect(stored()).toMatchObject({ comment, kept, none });
  expect(Object.entries(checkedZip(file, 'sesame'))).toEqual([
    ['kept', 'stays '.repeat(50)],
    ['новое', 'moves'],
    ['none', ''],
    ['new', 'comes'],
  ]);
  expect(stored().new[4] & 1).toBe(Number(script.includes('-P')));
});

test('names in an old encoding, twice the same and climbing out are carried over as they are', async () => {
  const { file, change } = withZip(
    'echo 1 > QQQQQQ; echo 2 > keps; echo 3 > UP-up; zip -q a.zip QQQQQQ kept keps UP-up first',
  );
  const odd = {
    QQQQQQ: Buffer.from('afe0a8a2a5e2', 'hex'),
    keps: Buffer.from('kept'),
    'UP-up': Buffer.from('../up'),
  };
  for (const [from, to] of Object.entries(odd))
    writeFileSync(file, withBytesReplaced(readFileSync(file), from, to));
  await change({ removals: ['first', 'kept'] });
  const { records } = readDirectory(seekableBytes(readFileSync(file)));
  expect(records.map(({ central, sizeBytes }) => [partsOf(central).name, sizeBytes])).toEqual(
    Object.values(odd).map((name) => [name, 2]),
  );
});

test('what is added to an AES zip gets its password, and nothing is added without it', async () => {
  const { root, change, state, questions, problems } = withZip(
    '7zz a -tzip -mem=AES256 -psesame a.zip kept',
    ['skip'],
  );
  const before = state();
  expect(await change(undefined, 'wrong')).toBe('left');
  expect([questions, problems, state()]).toMatchObject([
    [{ wasWrong: true }],
    [{ reason: expect.stringContaining('Nothing was added') }],
    before,
  ]);
  writeFileSync(`${root}/w/new`, Array.from({ length: 90_000 }, (_, index) => index ** 3).join());
  await change(undefined, 'sesame');
  expect(shell(`${root}/w`, '7zz x -so -psesame a.zip new | cmp - new; 7zz l -slt a.zip new')).toContain(
    'AES-256',
  );
});

test('an entry that comes to lie beyond 4 GB gets a zip64 field, and keeps its others', () => {
  const source = seekableBytes(readFileSync(withZip('zip -q a.zip kept').file));
  const [record] = readDirectory(source).records;
  const central = carry(source, record).centralAt(5e9);
  const { extra } = partsOf(central);
  expect([central.readUInt32LE(42), extra.readUInt32LE(0), extra.readBigUInt64LE(4)]).toEqual([
    0xffffffff,
    0x80001,
    5_000_000_000n,
  ]);
  expect(extra.subarray(12)).toEqual(partsOf(record.central).extra);
});

test.each([
  ['has other data before it', 'zip -q b.zip old; cat b.zip b.zip > a.zip'],
  ['has other data after its end', 'zip -q a.zip old; echo signature >> a.zip'],
  ['its end is missing', 'zip -q b.zip kept old; head -c 150 b.zip > a.zip'],
])('a zip is refused if it %s', async (reason, script) => {
  const { change, state } = withZip(script);
  const before = state();
  await expect(change()).rejects.toThrow(reason);
  expect(state()).toEqual(before);
});

test('a full disk leaves the zip as it was, and the sources of a move', async () => {
  const { files, change, state, problems, job } = withZip('zip -q a.zip kept', ['skip']);
  const before = state();
  intercept('writeSync', (_, bytes) => {
    if (Buffer.isBuffer(bytes) && bytes.includes('new')) throw systemError('ENOSPC');
  });
  expect(await change({ transfer: { items: files, isMove: true } })).toBe('left');
  expect([state(), problems.length, job.progress.read().filesDone]).toEqual([before, 1, 0]);
});

test('what another program writes to the zip meanwhile is not overwritten', async () => {
  const { root, file, files, change, problems } = withZip('zip -q a.zip kept', ['skip']);
  intercept('ftruncateSync', () => shell(`${root}/w`, 'zip -q a.zip old'));
  expect(await change({ transfer: { items: files, isMove: true } })).toBe('left');
  expect(problems).toMatchObject([{ reason: expect.stringContaining('Another program has changed') }]);
  expect(Object.keys(checkedZip(file))).toEqual(['kept', 'old']);
  expect(readFileSync(`${root}/w/new`, 'utf8')).toBe('comes');
});

test('a move keeps a source that has changed since it was packed', async () => {
  const { root, files, change, problems } = withZip('zip -q a.zip kept', ['skip']);
  intercept('ftruncateSync', () => appendFileSync(`${root}/w/new`, ' late'));
  await change({ transfer: { items: files, isMove: true } });
  expect(problems).toMatchObject([{ reason: expect.stringContaining('has changed since it was packed') }]);
  expect(readFileSync(`${root}/w/new`, 'utf8')).toBe('comes late');
});

test('on Windows, what is packed gets modes that serve on Unix', () => {
  const modes = [
    packedModeOf(0o40666, 'folder', 'win32'),
    packedModeOf(0o100666, 'file', 'win32'),
    packedModeOf(0o100444, 'file', 'win32'),
  ];
  expect(modes).toEqual([0o40755, 0o100644, 0o100444]);
  expect(packedModeOf(0o40666, 'folder', 'linux')).toBe(0o40666);
});

test('on Windows, an entry with a colon goes by another name, and says so', () => {
  const names = new EntryNames('win32');
  const give = (path: string) => names.give({ path, kind: 'file' });
  expect(give('log/12:30.txt')).toEqual({ name: 'log/12_30.txt', note: expect.stringContaining('no colon') });
  expect([give('log/12_30.txt')?.name, give('C:/a'), give('.. /b')?.name, give('..\\c')?.name]).toEqual([
    'log/12_30 (2).txt',
    { name: 'a' },
    '___/b',
    undefined,
  ]);
});
