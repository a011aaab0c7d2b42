import {
  chmodSync,
  lstatSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { createHandlers as filesHandlers } from '@main/files/handlers';
import { createHandlers as placesHandlers } from '@main/places/handlers';
import { createHandlers as renameHandlers } from '@main/rename/handlers';
import { connect } from '@main/servers/connect';
import { askServer } from '@main/servers/process';
import { Entries } from '@shared/files/entries';
import { pathsFor } from '@shared/files/paths';
import { shell } from '../../../support/archives';
import { canServe } from '../../../support/openssh';
import { startPretender } from '../../../support/pretender';
import { withServers } from '../../../support/servers';
import { appWithTools } from '../../../support/tools';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const { serve, folder } = withServers({ old: { denies: 'posix-rename' } });

function panes() {
  const base = appWithTools();
  const all = {
    ...base.handlers,
    ...filesHandlers(base.services),
    ...placesHandlers(base.services),
    ...renameHandlers(base.services),
  };
  const list = (path: string, more = {}) =>
    all['files:list']({
      ticket: '',
      source: { kind: 'folder', path },
      detail: 'all',
      connects: true,
      ...more,
    });
  const pathsIn = async (...asked: Parameters<typeof list>) => {
    const entries = new Entries(await list(...asked), pathsFor('linux'));
    return Array.from(
      { length: entries.count },
      (_, index) => entries.path(index) + (entries.is(index, 'folder') ? '/' : ''),
    );
  };
  return { ...base, all, list, pathsIn };
}

describe.runIf(canServe)('a pane on a server', () => {
  test('lists, completes, measures and describes, and only once it is asked to connect', async () => {
    const { url, disk, root, wire, sshd } = await serve({ 'docs/a10': 'abc', 'docs/a2': 'de', f: '' });
    symlinkSync('docs', `${disk}/dlink`);
    shell(disk, 'tar czf z.tgz docs');
    const { all, list, pathsIn } = panes();
    await expect(list(url, { connects: false })).rejects.toMatchObject({ code: 'not-connected' });
    expect([
      await all['files:complete']({ ticket: '', folder: url, prefix: 'D' }),
      wire.connectionCount,
    ]).toEqual([[], 0]);
    expect(await pathsIn(url)).toEqual(['dlink/', 'docs/', 'f', 'z.tgz'].map((name) => `${url}/${name}`));
    expect(await list(`${root}/~`)).toMatchObject({
      path: root + sshd.home,
      place: { kind: 'server' },
      space: {},
    });
    expect(await pathsIn('', { source: { kind: 'flat', path: `${url}/docs` } })).toEqual([
      `${url}/docs/a2`,
      `${url}/docs/a10`,
    ]);
    expect(await pathsIn('', { source: { kind: 'paths', paths: [`${url}/f`, `${url}/gone`] } })).toEqual([
      `${url}/f`,
    ]);
    expect(await pathsIn(`${url}/z.tgz/docs`)).toEqual([`${url}/z.tgz/docs/a2`, `${url}/z.tgz/docs/a10`]);
    await expect(list(`${url}/f`)).rejects.toMatchObject({ code: 'not-a-folder' });
    await expect(list(`${url}/gone`)).rejects.toMatchObject({ code: 'not-found' });
    expect(await all['files:complete']({ ticket: '', folder: url, prefix: 'D' })).toEqual(['dlink', 'docs']);
    expect(await all['files:measure']({ ticket: '', path: `${url}/docs` })).toMatchObject({
      bytes: 5,
      files: 2,
    });
    expect(await all['files:properties']([`${url}/dlink`])).toMatchObject([
      { kind: 'folder', linkTarget: 'docs', owner: 'guest' },
    ]);
  });

  test('makes, renames, changes permissions and deletes, never through a link', async () => {
    const { url, disk } = await serve({ a: 'a', b: 'b', 'kept/k': 'k' });
    const { all, perform, reaches, last, finished } = panes();
    await connect([url]);
    await all['transfer:create']({ path: `${url}/x/y`, kind: 'folder' });
    await all['transfer:create']({ path: `${url}/x/y/new`, kind: 'file' });
    await expect(all['transfer:create']({ path: `${url}/a`, kind: 'file' })).rejects.toMatchObject({
      code: 'exists',
    });
    expect(await all['transfer:rename']({ path: `${url}/a`, name: 'b', overwrite: false })).toBeUndefined();
    expect(await all['transfer:rename']({ path: `${url}/a`, name: 'b', overwrite: true })).toBe(`${url}/b`);
    await expect(all['transfer:rename']({ path: `${url}/b`, name: '../b' })).rejects.toThrow(
      'cannot contain /',
    );
    symlinkSync('../kept', `${disk}/x/link`);
    await perform('tools:change-modes', {
      paths: [`${url}/x`],
      files: { set: 0o600, clear: 0o777 },
      folders: { set: 0, clear: 0o077 },
      isDeep: true,
    });
    expect(['x/y', 'x/y/new', 'kept/k'].map((name) => lstatSync(`${disk}/${name}`).mode & 0o777)).toEqual([
      0o700, 0o600, 0o644,
    ]);
    await all['transfer:trash']([`${url}/x`]);
    await reaches('waiting');
    expect(last().snapshot().question.kind).toBe('no-trash');
    last().answer({ choice: 'delete', forAll: false });
    await finished();
    expect(readTree(disk)).toEqual({ b: 'a', 'kept/k': 'k' });
  });

  test('a batch of renames swaps names, and is taken back whole if one fails', async () => {
    const { url, disk } = await serve({ a: 'a', b: 'b', 'd/c': 'c' });
    const { all, finished, reaches, last } = panes();
    await connect([url]);
    const batch = (names: object) =>
      Object.entries(names).map(([path, name]) => ({ path: `${url}/${path}`, name }));
    await all['rename:start'](batch({ a: 'b', b: 'a', d: 'e', 'd/c': 'C' }));
    await finished();
    expect(readTree(disk)).toEqual({ a: 'b', b: 'a', 'e/C': 'c' });
    // No name in /proc can be changed, and the deeper folder goes first.
    await all['rename:start']([
      ...batch({ 'e/C': 'x', a: 'y' }),
      { path: `${url.replace(disk, '')}/proc/version`, name: 'z' },
    ]);
    await reaches('failed');
    expect([last().snapshot().error, readTree(disk)]).toEqual([
      expect.stringContaining('Every name is as it was'),
      { a: 'b', b: 'a', 'e/C': 'c' },
    ]);
  });

  test.each(['plain', 'old'])(
    'an edit is saved to a %s server through a link, with its mode, but not over a newer one',
    async (kind) => {
      const { url, disk } = await serve({ real: 'old' }, { kind });
      chmodSync(`${disk}/real`, 0o2750);
      symlinkSync('real', `${disk}/link`);
      const { all } = panes();
      await connect([url]);
      const { path } = await all['places:borrow']({ ticket: 't', path: `${url}/link`, mayChange: true });
      const save = (text: string, overwrites = false) => (
        writeFileSync(path, text),
        all['places:put-back']({ ticket: 't', overwrites })
      );
      expect([readFileSync(path, 'utf8'), await save('first'), await save('second')]).toEqual([
        'old',
        true,
        true,
      ]);
      writeFileSync(`${disk}/real`, 'by someone else');
      expect([await save('third'), readFileSync(`${disk}/real`, 'utf8'), await save('third', true)]).toEqual([
        false,
        'by someone else',
        true,
      ]);
      expect([
        readdirSync(disk),
        readFileSync(`${disk}/real`, 'utf8'),
        lstatSync(`${disk}/real`).mode & 0o7777,
      ]).toEqual([['link', 'real'], 'third', 0o2750]);
      await all['places:give-back']('t');
    },
  );
});

describe.runIf(canServe)('find and sync', () => {
  test('a search finds on a server what it finds on the disk', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 100 }, (_, index) => [`many/${index}.txt`, index % 9 ? 'no' : 'a café']),
    );
    const { url, disk } = await serve({
      ...many,
      'old.txt': iconv.encode('one\nLe café est prêt', 'utf-16'),
      '.gitignore': 'many/',
      'sub/café.md': 'café',
    });
    shell(disk, 'zip -qr a.zip sub; mkfifo pipe; ln -s old.txt link');
    for (const options of [
      ['café'],
      ['café', '--gitignore', '--mask', '*.md', '-C1'],
      ['', '--mask', '*.md a.zip sub/', '--archive-names'],
    ]) {
      const [here, there] = await Promise.all(
        [disk, url].map((root) => twindeck(['find', ...options, root])),
      );
      expect(there.stdout.replaceAll(url, disk).split('\n').toSorted()).toEqual(
        here.stdout.split('\n').toSorted(),
      );
      expect([there.status, there.stderr.includes('pipe')]).toEqual([0, here.stderr.includes('pipe')]);
    }
    expect(await twindeck(['replace', 'a', 'b', url])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('on a server'),
    });
  });

  test.each([
    ['disk', 'server'],
    ['server', 'disk'],
    ['server', 'server'],
    ['disk', 'zip'],
    ['zip', 'disk'],
    ['server', 'zip'],
    ['tar', 'server'],
  ])('a mirror from %s to %s ends equal, and then has nothing to do', async (from, to) => {
    const files = {
      'r/new/deep/a': 'a',
      'r/new/empty/': '',
      'r/changed': 'newer',
      'r/same': 'same',
      'r/.gitignore': '*.o',
    };
    const old = { 'r/changed': 'older', 'r/same': 'same', 'r/extra/x': 'x', 'r/kept.o': 'ignored' };
    async function side(kind: string, content: Record<string, string>) {
      const { url, disk } = await serve(content);
      utimesSync(`${disk}/r/same`, 1.5e9, 1.5e9 + 0.6);
      utimesSync(`${disk}/r/${content === old ? 'changed' : 'new'}`, 1e9, 1e9);
      if (content !== old) chmodSync(`${disk}/r/new`, 0o700);
      if (kind === 'disk' || kind === 'server')
        return { root: `${kind === 'disk' ? disk : url}/r`, unpacked: () => disk };
      shell(disk, kind === 'zip' ? 'zip -qr a.zip r' : 'tar cf a.tar r');
      return {
        root: `${disk}/a.${kind}/r`,
        unpacked: () => (shell(disk, 'unzip -q a.zip -d out'), `${disk}/out`),
      };
    }
    const [source, target] = [await side(from, files), await side(to, old)];
    const { env } = appWithTools();
    const mirror = (option: string) =>
      twindeck(['sync', '--mirror', '--gitignore', option, source.root, target.root], { env });
    expect(await mirror('--no-trash')).toMatchObject({ status: 0, stderr: '' });
    const result = target.unpacked();
    expect(lstatSync(`${result}/r/new`)).toMatchObject({ mode: 0o40700, mtimeMs: 1e12 });
    expect(readTree(result)).toEqual({ ...files, 'r/kept.o': 'ignored' });
    expect(await mirror('--dry-run')).toMatchObject({ status: 0, stdout: '' });
  });

  test('a mirror deletes nothing on a server unasked, and refuses a folder that lies in the other', async () => {
    const { url, disk } = await serve({ 'inner/a': 'a', extra: 'x' });
    expect(await twindeck(['sync', '--mirror', folderWith({ 'inner/a': 'a' }), url])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no trash'),
    });
    expect(await twindeck(['sync', '--mirror', '--no-trash', `${disk}/inner`, url])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is inside'),
    });
    expect(readTree(disk)).toEqual({ 'inner/a': 'a', extra: 'x' });
  });

  test('a mirror never removes the archive that it reads, nor rewrites a bare one, and takes a password', async () => {
    const { url, disk } = await serve({ 'in/p/a': 'a', password: 'pw', 'out/': '' });
    shell(disk, 'cd in; zip -qr -P pw a.zip p; ln -s in ../link');
    const sync = (...args: string[]) => twindeck(['sync', '--mirror', '--no-trash', ...args], { cwd: disk });
    for (const target of ['link', `${url}/in`])
      expect(await sync('in/a.zip/', target)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('is inside'),
      });
    expect(await sync('out', 'in/a.zip')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('slash'),
    });
    expect(await sync('in/a.zip/', 'out')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('password'),
    });
    expect(await sync('--password-file', 'password', 'in/a.zip/', 'out')).toMatchObject({ status: 0 });
    // With a date that is only close, the content is compared.
    utimesSync(`${disk}/out/p/a`, 0, lstatSync(`${disk}/out/p/a`).mtimeMs / 1000 + 0.5);
    expect(await sync('--password-file', 'password', '--dry-run', 'in/a.zip/', 'out')).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(readTree(`${disk}/out`)).toEqual({ 'p/a': 'a' });
  });

  test('names that a server makes up stay out of every path, and its endless folders end', async () => {
    const hostKey = `${folder}/plain/host-ed25519`;
    const names = ['../climbed', '/rooted', 'a/../../climbed', '../../dir', '', 'nul\0', '..', 'good'];
    const { root } = await serve({}, { port: await startPretender(hostKey, { names }) });
    for (const command of ['copy', 'sync']) {
      const here = folderWith({ 'in/to/': '' });
      const { status, stderr } = await twindeck([command, `${root}/dir`, `${here}/in/to`]);
      expect([status, stderr.match(/cannot be a name/g).length]).toEqual([1, 6]);
      expect(readTree(here)).toEqual({ [command === 'copy' ? 'in/to/dir/good' : 'in/to/good']: 'planted' });
    }
    expect((await twindeck(['find', 'planted', `${root}/dir`])).stdout).toBe(`${root}/dir/good:1:planted\n`);
    const endless = await serve(
      {},
      { port: await startPretender(hostKey, { names: ['dir'], isEndless: true }) },
    );
    expect((await twindeck(['find', 'x', `${endless.root}/dir`])).stderr).toContain('too deep');
  });

  test('a name that a server lists twice is shown, counted, copied and found once', async () => {
    const names = ['a', 'subdir', 'a', 'subdir', 'b'];
    const { root } = await serve(
      {},
      { port: await startPretender(`${folder}/plain/host-ed25519`, { names }) },
    );
    await connect([root]);
    const listing = await askServer('listing', { path: `${root}/dir` });
    expect([listing.names.text, listing.warnings]).toEqual(['\0a\0b\0subdir\0', []]);
    expect(await askServer('measure', `${root}/dir`)).toMatchObject({ files: 2, folders: 1, unreadable: 0 });
    for (const command of ['copy', 'sync']) {
      const here = folderWith();
      expect(await twindeck([command, `${root}/dir`, here])).toMatchObject({ status: 0 });
      expect(readdirSync(command === 'copy' ? `${here}/dir` : here)).toEqual(['a', 'b', 'subdir']);
    }
    const { stdout } = await twindeck(['find', 'planted', `${root}/dir`]);
    expect(stdout.trim().split('\n').toSorted()).toEqual(
      ['a', 'b'].map((name) => `${root}/dir/${name}:1:planted`),
    );
  });

  test('two items that come under one name are reported, and neither is taken for the other', async () => {
    const names = ['both', { folder: 'both' }, 'good'];
    const pretended = await serve(
      {},
      { port: await startPretender(`${folder}/plain/host-ed25519`, { names }) },
    );
    const real = await serve({ 'dir/caf\uFFFD': 'planted', 'dir/good': 'planted' });
    writeFileSync(Buffer.from(`${real.disk}/dir/caf\xe9`, 'latin1'), 'latin');
    for (const url of [pretended.root, real.url]) {
      for (const command of [['copy', '--on-conflict', 'overwrite'], ['sync']]) {
        const here = folderWith();
        const { status, stderr } = await twindeck([...command, `${url}/dir`, here]);
        expect([status, stderr.match(/cannot tell them apart/g)?.length]).toEqual([1, 1]);
        expect(Object.keys(readTree(here))).toEqual([command[0] === 'copy' ? 'dir/good' : 'good']);
      }
      expect(await twindeck(['find', 'planted', `${url}/dir`])).toMatchObject({
        stdout: `${url}/dir/good:1:planted\n`,
        stderr: expect.stringContaining('cannot tell them apart'),
      });
    }
  });
});
