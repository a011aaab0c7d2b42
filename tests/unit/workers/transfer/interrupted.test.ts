// Jobs that are killed, meet a full or silent disk, or have their files changed under them.
import { execFile, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shell } from '../../../support/archives';
import { mountDead } from '../../../support/dead-mount';
import { mountAgain, mountDisk, mountMemory } from '../../../support/disks';
import { asOrdinaryUser, engine, farFolderWith, intercept, systemError } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { preloading } from '../../../support/preload';
import { readTree } from '../../../support/trees';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const foldersOf = (root: string, format = '%m %Ts') =>
  shell(root, `find d -type d -printf "%p ${format}\\n" | sort`);

describe.for(['a Linux disk', 'exFAT'])('on %s, folders get their dates and modes when a killed', (disk) => {
  const ways = {
    copy: (from: string, to: string) => ['copy', `${from}/d`, to],
    move: (from: string, to: string) => ['move', '--on-conflict', 'overwrite', `${from}/d`, to],
    sync: (from: string, to: string) => ['sync', `${from}/d`, `${to}/d`],
    'sync into a folder': (from: string, to: string) => ['sync', from, to],
    unpacking: (from: string, to: string) => ['copy', `${from}/../d.tar/d`, to],
  };
  test.for(Object.keys(ways))('%s is run again', async (way, context) => {
    for (const killedAt of [2, 5]) {
      const names = ['a', 'b', 'locked/c', 'locked/deep/e', 'locked/deep/f', 'open/g', 'open/h/i'];
      const from = `${farFolderWith(Object.fromEntries(names.map((name) => [`from/d/${name}`, name])))}/from`;
      const to = disk === 'exFAT' ? mountDisk(context, 'exfat') : folderWith();
      shell(
        from,
        'chmod 750 d/locked; chmod 775 d/open; find d -exec touch -d 2020-02-02 {} +; tar cf ../d.tar d',
      );
      const format = disk === 'exFAT' ? '%Ts' : undefined;
      const before = [readTree(from), foldersOf(from, format)];
      const killing = `const log = ${JSON.stringify(`${from}/../log`)};
        before('futimesSync', () => (fs.appendFileSync(log, '.'), fs.statSync(log).size >= ${killedAt} && kill()))`;
      expect((await twindeck(ways[way](from, to), preloading(killing))).status).toBe(null);
      await twindeck(ways[way](from, to));
      expect([readTree(to), foldersOf(to, format)]).toEqual(before);
    }
  });
});

describe('a source that changes during a move across disks stays', () => {
  const changes = {
    edited: 'echo -n edit > f; touch -d 2020-01-01 f',
    replaced: 'echo -n edit > g; touch -d 2020-01-01 g; mv g f',
  };
  describe.for(['a Linux disk', 'exFAT'])('on %s', (disk) => {
    test.for(Object.keys(changes))('when it is %s and its date put back', async (how, context) => {
      const from = writeTree(disk === 'exFAT' ? mountDisk(context, 'exfat') : folderWith(), { f: 'text' });
      shell(from, 'touch -d 2020-01-01 f');
      const flushing = intercept('fsyncSync', () => {
        flushing.mockRestore();
        shell(from, changes[how]);
      });
      const { problems, job } = await engine(['skip']).move([`${from}/f`], farFolderWith());
      expect([readTree(from), problems.length, job.progress.read().filesDone]).toEqual([{ f: 'edit' }, 1, 0]);
    });
  });

  test('also when it is replaced after the last look', async () => {
    const [from, to] = [folderWith({ f: 'text' }), farFolderWith()];
    const removing = intercept('renameSync', (_source, target) => {
      if (!String(target).startsWith(from)) return;
      removing.mockRestore();
      shell(from, changes.replaced);
    });
    await engine(['skip']).move([`${from}/f`], to);
    expect([readTree(from), readTree(to)]).toEqual([{ f: 'edit' }, { f: 'text' }]);
  });
});

test('a move that cannot remove its source counts it as left, and not as moved too', async () => {
  const [from, to] = [folderWith({ 'locked/a': 'aaa', 'open/b': 'b' }), farFolderWith()];
  shell(from, 'chmod 555 locked; chmod 777 open');
  await asOrdinaryUser([from, to], async () => {
    const { job, problems } = await engine(['skip']).move([`${from}/locked/a`, `${from}/open/b`], to);
    expect(problems).toMatchObject([{ path: `${from}/locked/a` }]);
    expect(job.progress.read()).toMatchObject({ filesDone: 1, filesTotal: 1, bytesDone: 1, bytesTotal: 1 });
  });
  shell(from, 'chmod 755 locked');
});

describe.for(['zip', 'tar.gz'] as const)('packing a %s over an older one', (format) => {
  const noise = createHash('shake256', { outputLength: 2_000_000 }).digest();

  test('ends when the disk is full, and leaves the older one', async (context) => {
    const from = folderWith({ 'd/a': 'small', 'd/big': noise, 'd/z': 'small' });
    const to = writeTree(mountMemory(context, 1_000_000), { backup: 'good' });
    const { run, problems } = engine(['overwrite', 'skip']);
    await run('pack', { sources: [`${from}/d`], target: `${to}/backup`, format });
    expect(readTree(to)).toEqual({ backup: 'good' });
    expect(problems).toEqual([{ path: `${to}/backup`, reason: expect.stringContaining('the disk is full') }]);
  });

  test.for([
    ['skip', ['backup'], true],
    ['keep-both', ['backup', 'backup (2)'], true],
    ['overwrite', ['backup'], false],
  ] as const)('asks again if something was skipped: %s', async ([choice, names, isKept]) => {
    const [from, to] = [folderWith({ 'd/a': 'a', 'd/bad': 'b' }), folderWith({ backup: 'good' })];
    intercept('openSync', (path) => {
      if (path === `${from}/d/bad`) throw systemError('EIO');
    });
    const { run, questions } = engine(['overwrite all', 'skip', choice]);
    await run('pack', { sources: [`${from}/d`], target: `${to}/backup`, format });
    expect(questions.map(({ kind }) => kind)).toEqual(['conflict', 'error', 'incomplete']);
    expect([readdirSync(to), readTree(to).backup === 'good']).toEqual([names, isKept]);
  });
});

describe('on a disk that cannot set dates', () => {
  test('a copy and a move say so, and can be undone', async (context) => {
    const tree = { 'd/a': 'a', 'd/leaf/b': 'b', c: 'c' };
    const [from, to] = [folderWith(tree), mountAgain(context, folderWith())];
    shell(from, 'find . -exec touch -d 2020-01-01 {} +');
    // Such a disk dates a file when it has been sent, which is on closing.
    intercept('closeSync', (descriptor) => {
      const path = `/proc/self/fd/${String(descriptor)}`;
      if (shell('/', `readlink /proc/${process.pid}/fd/${String(descriptor)}`).startsWith(to))
        utimesSync(path, 2e9, 2e9);
    });
    for (const verb of ['copy', 'move'] as const) {
      const { changes, job } = await engine()[verb]([`${from}/d`, `${from}/c`], to);
      expect(job.snapshot().notes).toEqual([expect.stringContaining('could not keep the dates')]);
      await engine().run('undo', changes);
      expect([readTree(from), readTree(to)]).toEqual([tree, {}]);
    }
  });

  test.for(['fail("ENOSYS")', 'undefined'])(
    'a mirror copies only what has changed (setting one gives %s)',
    async (result) => {
      const [from, to] = [folderWith({ a: 'same', 'd/b': 'same', c: 'old' }), folderWith()];
      shell(from, 'find . -exec touch -d 2020-01-01 {} +');
      const dateless = preloading(`fs.futimesSync = fs.lutimesSync = () => ${result};`);
      expect((await twindeck(['sync', '--mirror', from, to], dateless)).status).toBe(0);
      shell(from, 'echo -n new > c; touch -d 2020-01-02 c');
      expect((await twindeck(['sync', '--mirror', '--dry-run', from, to], dateless)).stdout).toBe(
        'overwrite c\n',
      );
      expect((await twindeck(['sync', '--mirror', '--dry-run', from, to])).stdout.split('\n')).toHaveLength(
        4,
      );
    },
  );
});

test('Ctrl+C ends a copy whose disk has stopped answering', async ({ skip, onTestFinished }) => {
  const [from, to] = [folderWith({ 'd/a': 'a' }), folderWith()];
  const unmount = mountDead(`${from}/d/share`) ?? skip('Mounting is not allowed here.');
  onTestFinished(unmount);
  const child = spawn(process.execPath, [launcher, 'copy', `${from}/d`, to]);
  const said = child.stderr.setEncoding('utf8').toArray();
  await expect.poll(() => existsSync(`${to}/d`), { timeout: 20_000 }).toBe(true);
  await expect.poll(() => shell('/', `cat /proc/${child.pid}/task/*/wchan`)).toMatch(/request_wait|fuse/);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([1, null]);
  expect((await said).join('')).toContain('does not answer');
});

describe('with 8 GB of address space', () => {
  const limited = (...args: string[]) =>
    new Promise<{ status: unknown; stderr: string }>((resolve) =>
      execFile(
        'sh',
        ['-c', 'ulimit -v 8000000; exec "$@"', 'sh', process.execPath, launcher, ...args],
        (error, _, stderr) => resolve({ status: error?.code ?? 0, stderr }),
      ),
    );

  test('a copy can be verified', async () => {
    const [from, to] = [folderWith({ a: 'a'.repeat(1e6) }), folderWith()];
    expect(await limited('copy', '--verify', `${from}/a`, to)).toEqual({ status: 0, stderr: '' });
    expect(readFileSync(`${to}/a`)).toHaveLength(1e6);
  });

  test('a search stops with the cause, and does not pass for one that found nothing', async () => {
    const { status, stderr } = await limited('find', 'needle', folderWith({ a: 'needle' }));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/could not start.*ulimit -v/)]);
  });
});
