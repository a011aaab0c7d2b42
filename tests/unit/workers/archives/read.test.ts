import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { maxNesting } from '@shared/archives/limits';
import { Allowance } from '@workers/archives/allowance';
import { chunksOf, gather } from '@workers/archives/chunks';
import { type ArchiveEntry, type ReadOptions, readArchive } from '@workers/archives/read';
import { archiveFormat } from '@workers/archives/recognise';
import { shell, withBytesReplaced } from '../../../support/archives';
import { folderWith } from '../../../support/unit';

/** Every file's text by path, looking into inner archives. */
async function contentsOf(entries: AsyncIterable<ArchiveEntry>, prefix = '', found = {}) {
  for await (const entry of entries) {
    if (entry.kind === 'folder') continue;
    const bytes = (await gather(entry.content(), Infinity)) ?? Buffer.of();
    if (archiveFormat(bytes)) await contentsOf(entry.entries(bytes), `${prefix}${entry.path}/`, found);
    else found[prefix + entry.path] = (entry.kind === 'link' ? '-> ' : '') + bytes.toString('latin1');
  }
  return found;
}

const read = (source: string | Uint8Array, options?: ReadOptions) => contentsOf(readArchive(source, options));

function made(script: string, files: Record<string, string | Uint8Array> = tree) {
  const folder = folderWith(files);
  shell(folder, script);
  return `${folder}/made`;
}

const noise = createHash('shake256', { outputLength: 700_000 }).digest('hex');
const tree = { 't/a.txt': 'alpha\n', 't/empty': '', 't/deep/заметка.txt': 'note', 't/noise': noise };

const packers = {
  zip: 'zip -qry made.zip t; mv made.zip made',
  'stored zip64': 'zip -qry0 -fz made.zip t; mv made.zip made',
  'zip with data descriptors': 'zip -qr -fd made.zip t -x t/link; zip -qy made.zip t/link; mv made.zip made',
  'zip with bzip2': 'zip -qry -Z bzip2 made.zip t; mv made.zip made',
  'zip with Deflate64': '7zz a -snl -tzip -mm=Deflate64 made. t',
  'zip with LZMA': '7zz a -snl -tzip -mm=LZMA made. t',
  'GNU tar': 'tar cf made t',
  'pax tar': 'tar cf made --format=pax ./t',
  'v7 tar': 'tar cf made --format=v7 t',
  'tar.gz': 'tar czf made t',
  'tar.bz2': 'tar cjf made t',
  'tar.xz': 'tar c t | xz -1 > made',
  'tar.zst': 'tar c t | zstd > made',
  '7z': '7zz a -snl -mx1 made. t',
  '7z that is not solid': '7zz a -snl -mx1 -ms=off made. t',
};

describe.each(Object.entries(packers))('%s', (_name, packer) => {
  test('gives its files, links, dates and modes', async () => {
    const archive = made(
      `ln -s a.txt t/link; chmod 750 t/a.txt; touch -d 2014-07-01T10:20:30Z t/a.txt; ${packer}`,
    );
    expect(await read(archive)).toEqual({ ...tree, 't/link': '-> a.txt' });
    const entries: ArchiveEntry[] = [];
    for await (const entry of readArchive(archive)) entries.push(entry);
    expect(entries.find(({ path }) => path === 't/a.txt')).toMatchObject({
      sizeBytes: 6,
      mode: 0o750,
      modifiedMs: Date.parse('2014-07-01T10:20:30Z'),
    });
    const bytes = readFileSync(archive);
    await expect(read(bytes.subarray(0, bytes.length / 2))).rejects.toThrow(/damaged/);
  });
});

describe.each(['gzip', 'bzip2', 'xz', 'zstd'])('%s', (program) => {
  test('reads joined streams as one file, again and again', async () => {
    const archive = made(`(echo one | ${program}; echo two | ${program}) > made`);
    for (let round = 0; round < 3; round++)
      expect(await read(archive, { name: 'log.txt.gz' })).toEqual({ 'log.txt': 'one\ntwo\n' });
  });

  test('notices a changed byte', async () => {
    const bytes = readFileSync(made(`${program} -1 < t/noise > made`));
    bytes[200_000] ^= 1;
    await expect(read(bytes)).rejects.toThrow(/damaged/);
  });
});

test('streams archives through one another, and goes on after one that was left early', async () => {
  const archive = made(
    `tar cJf 1.txz t/a.txt t/noise; 7zz a -mx1 2.7z 1.txz; zip -q 3.zip 2.7z; tar cJf made 3.zip t/a.txt`,
  );
  const firstOf = async (entries: AsyncIterable<ArchiveEntry>): Promise<string> => {
    for await (const entry of entries)
      return entry.path.startsWith('t/')
        ? String(await gather(entry.content(), 99))
        : await firstOf(entry.entries());
    return 'nothing';
  };
  const seen: string[] = [];
  for await (const entry of readArchive(archive))
    seen.push(entry.path === '3.zip' ? await firstOf(entry.entries()) : entry.path);
  expect(seen).toEqual(['alpha\n', 't/a.txt']);
});

test.each(['gnu', 'pax'])(
  'a %s tar keeps long names, names that are not UTF-8, and holes',
  async (format) => {
    const long = 'n'.repeat(200);
    const archive = made(
      `echo 1 > ${long}$'\\xff'; for i in 1 2 3 4 5 6 7; do echo $i | dd of=holes bs=64K seek=$i status=none; done
     truncate -s 600000 holes; tar cSf made --format=${format} holes nn*`,
    );
    const holes = readFileSync(archive.replace(/made$/, 'holes'), 'latin1');
    expect(await read(archive)).toEqual({ holes, [`${long}\udcff`]: '1\n' });
  },
);

test.each([
  ['cp866', 'Отчёт за год.txt'],
  ['cp866', 'привет.txt'],
  ['shift-jis', '予定表.txt'],
  ['shift-jis', 'テスト.txt'],
  ['gbk', '新建文本文档.txt'],
  ['cp850', 'Größe.txt'],
  ['cp850', 'résumé.doc'],
  ['utf-8', 'ünïcode.txt'],
])('a zip name in %s without the flag is readable: %s', async (encoding, name) => {
  const bytes = iconv.encode(name, encoding);
  const placeholder = 'Q'.repeat(bytes.length);
  const zip = withBytesReplaced(zipSync({ [placeholder]: Buffer.from('x') }), placeholder, bytes);
  expect(await read(zip)).toEqual({ [name]: 'x' });
  const misread = iconv.decode(bytes, 'koi8-r').replaceAll('\\', '/');
  expect(await read(zip, { nameEncoding: 'koi8-r' })).toEqual({ [misread]: 'x' });
});

test.each([
  'zip -qr -P sésame made.zip t; mv made.zip made',
  '7zz a -tzip -mem=AES256 -psesame made. t',
  '7zz a -mx1 -psésame made. t',
  '7zz a -mx1 -psésame -mhe made. t',
])('needs the right password after %s', async (packer) => {
  const archive = made(packer);
  await expect(read(archive)).rejects.toMatchObject({
    code: 'needs-password',
    message: 'It is password-protected.',
  });
  await expect(read(archive, { password: 'barley' })).rejects.toThrow(/password is wrong/);
  expect(await read(archive, { password: /s.same/.exec(packer)?.[0] })).toEqual(tree);
});

test('a 7z whose names are encrypted but too few to compress asks for its password', async () => {
  const archive = made('7zz a -psesame -mhe made. a', { a: 'alpha' });
  await expect(read(archive)).rejects.toMatchObject({ code: 'needs-password' });
  await expect(read(archive, { password: 'barley' })).rejects.toThrow(/password is wrong/);
  expect(await read(archive, { password: 'sesame' })).toEqual({ a: 'alpha' });
});

test('a damaged zip entry costs only itself', async () => {
  const zip = zipSync({ bad: Buffer.from('spoilt'), good: Buffer.from('fine') }, { level: 0 });
  const outcomes: string[] = [];
  for await (const entry of readArchive(withBytesReplaced(zip, 'spoilt', 'spoiLt')))
    outcomes.push(await gather(entry.content(), 99).then(String, (error) => error.message));
  expect(outcomes).toEqual(['The archive is damaged: a checksum does not match.', 'fine']);
});

describe('limits', () => {
  const nested = (depth: number) => (depth === 0 ? Buffer.from('core') : gzipSync(nested(depth - 1)));

  test('nesting', async () => {
    expect(Object.values(await read(nested(maxNesting)))).toEqual(['core']);
    await expect(read(nested(maxNesting + 1))).rejects.toThrow(/nested in more than 8/);
  });

  function zipClaiming(sizeBytes: number, count: number) {
    const files = Array.from({ length: count }, (_, index) => [`f${index}`, Buffer.alloc(100_000)]);
    const zip = Buffer.from(zipSync(Object.fromEntries(files)));
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(sizeBytes, at + 24);
    return zip;
  }

  test('a zip that says it holds too much is refused before its first entry', async () => {
    await expect(readArchive(zipClaiming(4e9, 3)).next()).rejects.toMatchObject({ code: 'too-large' });
  });

  test('so is a tar at the entry that says so', async () => {
    const archive = made('truncate -s 6G huge; tar cSzf made huge');
    await expect(readArchive(archive).next()).rejects.toThrow(/expands to more than 5.0 GB/);
  });

  test('a stream that tells no size is stopped at the limit', async () => {
    const chunk = Buffer.alloc(1e7);
    const endless = new Allowance(1000).metered(chunksOf(...Array.from({ length: 600 }, () => chunk)));
    let passedBytes = 0;
    const drain = async () => {
      for await (const { length } of endless) passedBytes += length;
    };
    await expect(drain()).rejects.toMatchObject({ code: 'too-large' });
    expect(passedBytes).toBe(5e9);
  });

  test('an entry stops at the size that it claims', async () => {
    await expect(read(zipClaiming(10, 1))).rejects.toThrow(/longer than it says/);
  });
});

test('text that begins like an archive is not one', () => {
  for (const text of ['PK is short', 'BZh9 and so on', '7z', ' '.repeat(600), '\0'.repeat(600)])
    expect(archiveFormat(Buffer.from(text))).toBeUndefined();
});
