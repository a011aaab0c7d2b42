import { existsSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Unpacking } from '@workers/packing/unpack';
import { shell, withBytesReplaced } from '../../../support/archives';
import { type Reply, engine, intercept, systemError } from '../../../support/engine';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

/** Unpacks `sources` in `root` to `root`/out. */
async function unpack(
  root: string,
  sources: string[],
  replies: Reply[] = [],
  options: Partial<Unpacking> = {},
) {
  const job = engine(replies);
  const folder = `${root}/out`;
  const plan = await job.run('planUnpack', {
    sources: sources.map((name) => `${root}/${name}`),
    isWhole: true,
    folder,
    ...options,
  });
  job.ledger.claimSources(plan.archives);
  await job.run('unpack', { plan, settings: {} });
  return { ...job, tree: readTree(plan.folder), reasons: job.problems.map(({ reason }) => reason) };
}

function made(script: string, files: Record<string, string> = { 't/a': 'alpha', 't/sub/b': 'beta' }) {
  const root = folderWith({ 'out/': '', ...files });
  shell(root, script);
  return root;
}

test.each(['zip -qry x.zip t; mv x.zip x', 'tar czf x t', '7zz a -snl x. t'])(
  'keeps dates, modes and links after %s, and can be undone',
  async (packer) => {
    const root = made(`mkdir t/empty; ln -s sub/b t/link; chmod 4750 t/a; chmod 555 t/sub
      touch -hd 2014-03-04T05:06:08Z t/a t/link t/sub; ${packer}; chmod 755 t/sub`);
    const { tree, problems, job, run, changes } = await unpack(root, ['x']);
    expect([tree, problems]).toEqual([readTree(root, 't/'), []]);
    for (const name of ['a', 'link', 'sub'])
      expect(lstatSync(`${root}/out/t/${name}`).mtime.toISOString()).toBe('2014-03-04T05:06:08.000Z');
    expect(['a', 'sub'].map((name) => statSync(`${root}/out/t/${name}`).mode & 0o7777)).toEqual([
      0o750, 0o555,
    ]);
    const progress = job.progress.read();
    expect(progress).toMatchObject({ bytesDone: progress.bytesTotal, filesDone: 3, filesTotal: 3 });
    await run('undo', [...changes]);
    expect(readTree(`${root}/out`)).toEqual({});
  },
);

test('nothing is written outside the target, by .., an absolute path or a link', async () => {
  const root = made(
    `exec 2> warnings; mkdir outside; ln -s "$PWD/outside" door
     tar cPf x.tar --transform 's,^t/a,../outside/up,' t/a
     tar rPf x.tar --transform "s,^t/a,$PWD/outside/whole," t/a
     tar rf x.tar door; tar rf x.tar --transform 's,^t/a,door/through,' t/a
     tar rf x.tar --transform 's,^t/a,old/through,' t/a; ln -s ../outside out/old
     tar rf x.tar --transform 's,^t/a,file,' t/a; ln -s ../outside/file out/file`,
  );
  const { tree, reasons } = await unpack(root, ['x.tar'], ['skip', 'overwrite']);
  expect(readTree(`${root}/outside`)).toEqual({});
  expect(tree).toEqual({
    [`${root.slice(1)}/outside/whole`]: 'alpha',
    door: `-> ${root}/outside`,
    old: '-> ../outside',
    file: 'alpha',
  });
  expect(reasons).toEqual([
    'Skipped. Its path leads out of the archive.',
    'Skipped. Its path leads through a link or a file.',
    expect.stringContaining('does not replace a link with a folder'),
    'Its folder was skipped.',
  ]);
});

test('a zip from Windows cannot climb out by backslashes', async () => {
  const root = folderWith({
    'out/': '',
    'x.zip': zipSync({ '..\\up': Buffer.from('1'), 'a\\b': Buffer.from('2') }),
  });
  expect((await unpack(root, ['x.zip'])).tree).toEqual({ 'a/b': '2' });
  expect(existsSync(`${root}/up`)).toBe(false);
});

test('conflicts are asked about as in a copy, and folders merge', async () => {
  const files = {
    't/1': 'new',
    't/2': 'new',
    't/3': 'new',
    'out/t/1': 'old',
    'out/t/2': 'old',
    'out/t/3': 'old',
    'out/t/own': 'own',
  };
  const root = made('tar cf x.tar --sort=name t; ln out/t/1 other', files);
  const { tree, questions } = await unpack(root, ['x.tar'], ['overwrite', 'skip', 'keep-both']);
  expect(tree).toEqual({ 't/1': 'new', 't/2': 'old', 't/3': 'old', 't/3 (2)': 'new', 't/own': 'own' });
  expect(questions[0]).toMatchObject({ incoming: { path: `${root}/x.tar/t/1`, sizeBytes: 3 } });
  expect(readFileSync(`${root}/other`, 'utf8')).toBe('old');
});

test('a damaged entry leaves the old file whole, and the others arrive', async () => {
  const zip = zipSync({ bad: Buffer.from('spoilt'), good: Buffer.from('fine') }, { level: 0 });
  const root = folderWith({ 'out/bad': 'old', 'x.zip': withBytesReplaced(zip, 'spoilt', 'spoiLt') });
  const { tree, problems } = await unpack(root, ['x.zip'], ['overwrite']);
  expect(tree).toEqual({ bad: 'old', good: 'fine' });
  expect(problems).toEqual([{ path: `${root}/x.zip/bad`, reason: expect.stringContaining('checksum') }]);
});

test('a tar that breaks off gives what is whole, and says so once', async () => {
  const root = made('seq 99999 > t/long; tar c t/a t/long | head -c 9000 > x.tar');
  const { tree, reasons } = await unpack(root, ['x.tar']);
  expect([tree, reasons]).toEqual([{ 't/a': 'alpha' }, ['The archive is damaged: it ends too soon.']]);
});

test('a full disk is asked about, and the retry goes on from that file', async () => {
  const root = made('tar czf x.tgz t/a t/sub/b');
  let writes = 0;
  intercept('writeSync', () => {
    if (++writes === 2) throw systemError('ENOSPC');
  });
  const { tree, questions, problems } = await unpack(root, ['x.tgz'], ['retry']);
  expect([tree, problems]).toEqual([{ 't/a': 'alpha', 't/sub/b': 'beta' }, []]);
  expect(questions).toMatchObject([{ message: 'Could not unpack it: the disk is full.' }]);
});

test('verifying finds a file that the disk has spoilt', async () => {
  const root = made('tar cf x.tar t/a t/sub/b');
  intercept('writeSync', (_descriptor, bytes) => {
    if (String(bytes) === 'beta') (bytes as Buffer).write('B');
  });
  const { tree, reasons } = await unpack(root, ['x.tar'], [], { verify: true });
  expect([tree, reasons]).toEqual([{ 't/a': 'alpha', 't/sub/': '' }, [expect.stringContaining('differed')]]);
});

test('a cancel in the middle of a file leaves the old one, and no temporary file', async () => {
  const root = made('seq 999999 > big; gzip -1 big; echo old > out/big');
  const { run, job } = engine();
  const plan = await run('planUnpack', { sources: [`${root}/big.gz`], isWhole: true, folder: `${root}/out` });
  intercept('writeSync', () => job.control.cancel());
  await run('unpack', { plan, settings: {} });
  expect(readTree(`${root}/out`)).toEqual({ big: 'old\n' });
  expect(job.problems).toEqual([{ path: `${root}/big.gz/big`, reason: 'Cancelled before this was done.' }]);
});

test('an archive does not overwrite itself', async () => {
  const root = made('cd t; mv a x.zip; zip -q ../out/x.zip x.zip');
  const before = readFileSync(`${root}/out/x.zip`, 'latin1');
  const { tree, questions } = await unpack(root, ['out/x.zip'], ['keep-both']);
  expect(questions).toMatchObject([{ obstacle: expect.stringContaining('one of the chosen') }]);
  expect(tree).toEqual({ 'x.zip': before, 'x (2).zip': 'alpha' });
});

test('a name that comes twice keeps both contents', async () => {
  const root = made('tar cf x.tar t/a; echo -n later > t/a; tar rf x.tar t/a');
  const { tree, reasons } = await unpack(root, ['x.tar']);
  expect(tree).toEqual({ 't/a': 'alpha', 't/a (2)': 'later' });
  expect(reasons).toEqual([expect.stringContaining('goes by a (2)')]);
});

test('hard links stay links, and one that is copied out alone gets the content', async () => {
  const root = made('ln t/a t/sub/twin; mkfifo t/pipe; tar cf x.tar t/a t/sub t/pipe');
  expect((await unpack(root, ['x.tar'])).reasons).toEqual([expect.stringContaining('pipe or device')]);
  expect(statSync(`${root}/out/t/a`).ino).toBe(statSync(`${root}/out/t/sub/twin`).ino);
  const { tree } = await unpack(root, ['x.tar/t/sub'], [], { isWhole: false, folder: `${root}/alone` });
  expect(tree).toEqual({ 'sub/b': 'beta', 'sub/twin': 'alpha' });
});

test('copies chosen items out of a nested archive, under a new name if one is typed', async () => {
  const root = made('tar cJf in.txz t; zip -q x.zip in.txz');
  const chosen = await unpack(root, ['x.zip/in.txz/t/sub', 'x.zip/in.txz/t/gone'], [], { isWhole: false });
  expect([chosen.tree, chosen.reasons]).toEqual([{ 'sub/b': 'beta' }, ['It is not in the archive.']]);
  const renaming = { isWhole: false, mayBeName: true, folder: `${root}/new/name` };
  expect((await unpack(root, ['x.zip/in.txz/t/a'], [], renaming)).tree).toEqual({ name: 'alpha' });
  const inner = await unpack(root, ['x.zip/in.txz'], [], { separately: true, folder: `${root}/each` });
  expect(inner.tree).toEqual({ 'in/t/a': 'alpha', 'in/t/sub/b': 'beta' });
});

test('without its password an encrypted zip is asked about once, and each file is listed', async () => {
  const { tree, questions, reasons } = await unpack(made('zip -qrD -P key x.zip t'), ['x.zip'], ['skip']);
  expect(Object.values(tree).join('')).toBe('');
  expect(questions).toMatchObject([{ kind: 'password', wasWrong: false }]);
  expect(reasons).toEqual(['It is password-protected.', 'It is password-protected.']);
});

test('what is no archive, and a target inside one, are refused before anything starts', async () => {
  const root = made('zip -qr x.zip t');
  writeFileSync(`${root}/fake.zip`, 'text');
  symlinkSync('nowhere', `${root}/broken.zip`);
  await expect(unpack(root, ['fake.zip'])).rejects.toThrow(/fake.zip is not a zip/);
  await expect(unpack(root, ['broken.zip'])).rejects.toThrow(/does not exist/);
  await expect(unpack(root, ['x.zip'], [], { folder: `${root}/x.zip/t` })).rejects.toThrow(/cannot add to/);
  await expect(engine().copy([`${root}/t/a`], `${root}/x.zip`)).rejects.toThrow(/cannot add to/);
});

test('a zip keeps dates before 1970 and after 2038', async () => {
  const root = folderWith();
  shell(root, 'touch -d @-100000000 early; touch -d @2400000000 late; zip -q a.zip early late');
  await unpack(root, ['a.zip']);
  expect(shell(root, 'stat -c %Y out/early out/late')).toBe('-100000000\n2400000000\n');
});
