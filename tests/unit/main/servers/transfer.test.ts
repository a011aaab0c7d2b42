import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { connect } from '@main/servers/connect';
import { shell } from '../../../support/archives';
import { app } from '../../../support/handlers';
import { canServe } from '../../../support/openssh';
import { withServers } from '../../../support/servers';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const { serve } = withServers({
  old: { denies: 'posix-rename,fsync,statvfs' },
  strict: { denies: 'setstat,fsetstat' },
});
const tree = { 't/a.txt': 'alpha', 't/é 日本/b #1?.txt': 'beta', 't/empty/': '', 't/none': '' };

describe.runIf(canServe)('copy and move with a server', () => {
  test.each([
    ['disk', 'server'],
    ['server', 'disk'],
    ['server', 'server'],
  ])('from %s to %s keeps content, dates, modes and links, and a move leaves nothing', async (from, to) => {
    const big = randomBytes(3_000_001);
    const [here, there] = [
      await serve({ ...tree, 't/big': big }),
      await serve({ 'copied/': '', 'moved/': '' }),
    ];
    symlinkSync('a.txt', `${here.disk}/t/link`);
    chmodSync(`${here.disk}/t/a.txt`, 0o4751);
    chmodSync(`${here.disk}/t/empty`, 0o550);
    for (const name of ['a.txt', 'empty', 'é 日本', '']) utimesSync(`${here.disk}/t/${name}`, 1e9, 1.2e9);
    const before = readTree(here.disk);
    const [source, target] = [from === 'disk' ? here.disk : here.url, to === 'disk' ? there.disk : there.url];
    const { start, finished, last } = app();
    for (const [name, isMove] of [
      ['copied', false],
      ['moved', true],
    ] as const) {
      await start([`${source}/t`], `${target}/${name}`, { isMove, verify: isMove });
      await finished();
      const arrived = `${there.disk}/${name}`;
      expect(readTree(arrived)).toEqual(before);
      expect(readFileSync(`${arrived}/t/big`).equals(big)).toBe(true);
      expect(readlinkSync(`${arrived}/t/link`)).toBe('a.txt');
      expect(
        ['a.txt', 'empty', 'é 日本', ''].map((each) => lstatSync(`${arrived}/t/${each}`).mtimeMs),
      ).toEqual(Array(4).fill(1.2e12));
      expect(['a.txt', 'empty'].map((each) => lstatSync(`${arrived}/t/${each}`).mode & 0o7777)).toEqual([
        0o751, 0o550,
      ]);
      expect(last().progress.read()).toMatchObject({
        filesDone: 5,
        filesTotal: 5,
        bytesDone: 3_000_010,
        bytesTotal: 3_000_010,
      });
    }
    expect(readdirSync(here.disk)).toEqual([]);
  });

  test('a move on one server renames, and merges into a folder that is there', async () => {
    const { disk, url, wire } = await serve({
      'a/big': randomBytes(2e6),
      'b/big': randomBytes(2e6),
      'to/b/old': 'old',
    });
    const numbers = ['a', 'b'].map((name) => lstatSync(`${disk}/${name}/big`).ino);
    const { start, finished } = app();
    await start([`${url}/a`, `${url}/b`], `${url}/to`, { isMove: true });
    await finished();
    expect(['a', 'b'].map((name) => lstatSync(`${disk}/to/${name}/big`).ino)).toEqual(numbers);
    expect([readdirSync(disk), readdirSync(`${disk}/to/b`)]).toEqual([['to'], ['big', 'old']]);
    expect(wire.bytes).toBeLessThan(100_000);
    await expect(start([`${url}/to`], `${url}/to/b`)).rejects.toThrow('into itself');
    await expect(start([`${url}/missing`], `${url}/to`)).rejects.toThrow('does not exist');
  });

  test.each(['plain', 'old'])('conflicts on a %s server get the answers of a disk', async (kind) => {
    const { disk, url } = await serve({ same: 'there', older: 'there', 'folder/': '' }, { kind });
    const here = folderWith({ same: 'here!', older: 'here', folder: 'a file' });
    utimesSync(`${disk}/older`, 1e9, 1e9);
    utimesSync(`${disk}/same`, 1.5e9, 1.5e9);
    utimesSync(`${here}/same`, 1.5e9, 1.5e9 + 0.7);
    const copy = (...options: string[]) =>
      twindeck(['copy', ...options, ...['same', 'older', 'folder'].map((name) => `${here}/${name}`), url]);
    expect((await copy('--on-conflict', 'overwrite', '--backup')).stderr).toContain('A server has no trash');
    expect(readTree(disk)).toEqual({ same: 'there', older: 'there', 'folder/': '' });
    const newer = await copy('--on-conflict', 'newer');
    expect([newer.status, newer.stderr]).toEqual([
      1,
      expect.stringContaining('does not replace a folder with a file'),
    ]);
    expect(readTree(disk)).toEqual({ same: 'there', older: 'here', 'folder/': '' });
    expect((await copy('--on-conflict', 'keep-both')).status).toBe(0);
    expect(readdirSync(disk)).toEqual(['folder', 'folder (2)', 'older', 'older (2)', 'same', 'same (2)']);
  });

  test('the window is told first that overwriting is for good, and undo says why not', async () => {
    const { disk, url } = await serve({ a: 'old' });
    const { start, reaches, last, finished, offer } = app();
    await start([`${folderWith({ a: 'new' })}/a`], url);
    await reaches('waiting');
    expect(last().snapshot().question).toMatchObject({
      kind: 'conflict',
      whyNotKept: 'A server has no trash.',
    });
    last().answer({ choice: 'overwrite', forAll: false });
    await finished();
    expect(readTree(disk)).toEqual({ a: 'new' });
    expect((await offer()).refusal).toContain('cannot be undone');
  });

  test('a download is undone while its original is whole, with what it overwrote, and redone', async () => {
    const { disk, url } = await serve(tree);
    const here = folderWith({ 't/a.txt': 'mine' });
    const { start, reaches, last, finished, undo, revise, offer } = app();
    await start([`${url}/t`], here);
    await reaches('waiting');
    last().answer({ choice: 'overwrite', forAll: true });
    await finished();
    await undo();
    expect(readTree(here)).toEqual({ 't/a.txt': 'mine' });
    await revise('redo');
    expect(readTree(here)).toEqual(tree);
    writeFileSync(`${disk}/t/a.txt`, 'changed there');
    expect((await offer()).refusal).toContain('may be the only one');
  });

  test('a file is not moved onto itself through another name of its server, or of the disk', async () => {
    const [one, other] = [await serve({ 'f/a': 'only copy' }), await serve()];
    for (const [from, to] of [
      [one.url, other.root + one.disk],
      [one.disk, one.url],
      [one.url, one.disk],
    ]) {
      const { status, stderr } = await twindeck(['move', '--on-conflict', 'overwrite', `${from}/f`, to]);
      expect([status, stderr]).toEqual([1, expect.stringContaining('same file')]);
      expect(readTree(one.disk)).toEqual({ 'f/a': 'only copy' });
    }
  });

  test('nor is an empty folder', async () => {
    const [one, other] = [await serve({ 'f/empty/': '' }), await serve()];
    const { start, reaches, last } = app();
    for (const [from, to] of [
      [one.url, other.root + one.disk],
      [one.disk, one.url],
      [one.url, one.disk],
    ]) {
      await start([`${from}/f`], to, { isMove: true });
      await reaches('waiting');
      expect([last().snapshot().question.message, readTree(one.disk)]).toEqual([
        expect.stringContaining('same folder'),
        { 'f/empty/': '' },
      ]);
      last().cancel();
      await reaches('cancelled');
    }
  });

  test('a file that is written to in the second of its date is not removed by a move', async () => {
    const { url, disk, wire } = await serve({ big: Buffer.alloc(8e6) });
    const { start, reaches, last } = app();
    await connect([url]);
    writeFileSync(`${disk}/big`, 'old', { flag: 'r+' });
    wire.after(2e6, () => writeFileSync(`${disk}/big`, 'new', { flag: 'r+' }));
    await start([`${url}/big`], folderWith(), { isMove: true });
    await reaches('waiting');
    expect([last().snapshot().question.message, existsSync(`${disk}/big`)]).toEqual([
      expect.stringContaining('changed'),
      true,
    ]);
  });

  test('names that differ in case are two files, and a link that would be changed stays', async () => {
    const { url, disk } = await serve({ 't/README': '1', 't/readme': '2' });
    const here = folderWith({ 't/README': '3', 't/readme': '4' });
    for (const folder of [disk, here])
      symlinkSync(Buffer.from('caf\xe9', 'latin1'), `${folder}/link${folder.length}`);
    const up = await twindeck([
      'move',
      '--on-conflict',
      'overwrite',
      `${here}/t`,
      `${here}/link${here.length}`,
      url,
    ]);
    const down = await twindeck(['move', `${url}/link${disk.length}`, here]);
    expect([up.stderr, down.stderr]).toEqual(
      Array(2).fill(expect.stringMatching(/not UTF-8[^]*1 left undone/)),
    );
    expect([readTree(`${disk}/t`), readdirSync(here), readdirSync(disk).length]).toEqual([
      { README: '3', readme: '4' },
      [`link${here.length}`],
      2,
    ]);
  });

  test('what cannot travel is named, and its folder stays after a move', async () => {
    const { disk, url } = await serve({ 't/good': 'good' });
    execFileSync('mkfifo', [`${disk}/t/pipe`]);
    writeFileSync(Buffer.from(`${disk}/t/caf\xe9`, 'latin1'), 'latin');
    const here = folderWith();
    const { status, stderr } = await twindeck(['move', `${url}/t`, here]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/is not in UTF-8[^]*pipe, socket or device/)]);
    expect([readTree(here), readdirSync(`${disk}/t`).length]).toEqual([{ 't/good': 'good' }, 2]);

    writeFileSync(Buffer.from(`${here}/t/caf\xe9`, 'latin1'), 'latin');
    const there = await serve();
    expect((await twindeck(['copy', `${here}/t`, there.url])).stderr).toContain('bytes that are not UTF-8');
    await twindeck(['copy', '--on-bad-name', 'rename', `${here}/t`, there.url]);
    expect(readTree(there.disk)).toEqual({ 't/caf_': 'latin', 't/good': 'good' });
  });

  test('a server that sets no dates or modes is said to, and a private file stays private', async () => {
    const { disk, url } = await serve({}, { kind: 'strict' });
    const here = folderWith({ secret: 's' });
    chmodSync(`${here}/secret`, 0o600);
    const { status, stderr } = await twindeck(['copy', `${here}/secret`, url]);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/dates of files[^]*would not set permissions/),
    ]);
    expect(lstatSync(`${disk}/secret`).mode & 0o777).toBe(0o600);
  });

  test('zips and servers go both ways, and an archive on a server is read', async () => {
    const { disk, url, root, sshd } = await serve({ ...tree, 'out/': '' });
    const here = folderWith({ x: 'x' });
    shell(here, 'zip -q a.zip x');
    expect(await twindeck(['move', `${url}/t`, `${here}/a.zip/`])).toMatchObject({ stderr: '' });
    expect(existsSync(`${disk}/t`)).toBe(false);
    const fromHome = `${root}/~${disk.slice(sshd.home.length)}`;
    expect(await twindeck(['copy', `${here}/a.zip/t`, `${here}/a.zip`, fromHome])).toMatchObject({
      status: 0,
    });
    expect(readTree(`${disk}/t`, '')).toEqual(readTree(`${folderWith(tree)}/t`));
    for (const [target, real] of [
      [here, here],
      [`${url}/out`, `${disk}/out`],
    ]) {
      expect(await twindeck(['copy', `${url}/a.zip/t/a.txt`, target])).toMatchObject({ status: 0 });
      expect(readFileSync(`${real}/a.txt`, 'utf8')).toBe('alpha');
    }
    expect((await twindeck(['move', `${url}/a.zip/x`, here])).stderr).toContain('inside an archive');
  });
});
