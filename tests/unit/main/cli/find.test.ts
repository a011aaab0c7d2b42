import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encode } from '@workers/text/codec';
import { root } from '../../../../scripts/setup/project.mjs';
import { writeEndlessFile } from '../../../support/huge-file';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const files = {
  'docs/a.txt': 'tea\nCafé au lait\n',
  'docs/.old': encode('café noir\r\n', 'windows-1252'),
  'b.bin': 'x\0cafés',
};
const sortedLines = (text) => text.split('\n').filter(Boolean).toSorted();

test.each([
  [
    ['café', './docs'],
    ['./docs/.old:1:café noir', './docs/a.txt:2:Café au lait'],
  ],
  [['café'], ['b.bin:1:[binary file matches]', 'docs/.old:1:café noir', 'docs/a.txt:2:Café au lait']],
  [['-sw', 'café', '--threads', '1'], ['docs/.old:1:café noir']],
  [['-E', '^t.a$', 'docs/'], ['docs/a.txt:1:tea']],
  [['-l', 'a', '--mask', '*.txt', '--no-documents', '--no-archives'], ['docs/a.txt']],
  [['cafй', '--encoding', 'CP1251', 'docs'], ['docs/.old:1:cafй noir']],
  [['', '--mask', '*.bin'], ['b.bin']],
  [['cafe au', '--ignore-accents'], ['docs/a.txt:2:Café au lait']],
  [['café', 'docs', '--and', 'lait', '--and', 'tea'], ['docs/a.txt:2:Café au lait']],
  [['café', 'docs', '--not', 'tea'], ['docs/.old:1:café noir']],
  [['-U', 'tea café'], ['docs/a.txt:1:tea']],
  [['-E', 'tea\\ncaf'], ['docs/a.txt:1:tea']],
  [
    ['lait', '-B', '1'],
    ['docs/a.txt-1-tea', 'docs/a.txt:2:Café au lait'],
  ],
])('find %j', async (args, expected) => {
  const { stdout, stderr, status } = await twindeck(['find', ...args], { cwd: folderWith(files) });
  expect([sortedLines(stdout), stderr, status]).toEqual([expected, '', 0]);
});

test.runIf(process.platform !== 'win32')(
  '--json prints matches, skipped files and a summary last',
  async () => {
    const cwd = folderWith(files);
    execFileSync('mkfifo', [join(cwd, 'pipe')]);
    const { stdout } = await twindeck(['find', 'café', '--json'], { cwd });
    const objects = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(objects.pop()).toEqual({
      type: 'summary',
      bytesRead: expect.any(Number),
      files: 3,
      matchedFiles: 3,
      matchedLines: 3,
      bytesDone: 37,
      bytesTotal: 37,
      elapsedMs: expect.any(Number),
    });
    expect(objects.toSorted((a, b) => (a.path < b.path ? -1 : 1))).toEqual([
      { type: 'match', path: 'b.bin', line: 1, text: '', binary: true },
      { type: 'match', path: 'docs/.old', line: 1, text: 'café noir' },
      { type: 'match', path: 'docs/a.txt', line: 2, text: 'Café au lait' },
      { type: 'skipped', path: 'pipe', reason: 'it is a named pipe, not a file' },
    ]);
  },
);

test.each([
  [['find', 'absent'], 1, /^$/],
  [['find'], 2, /Say what to find/],
  [['find', 'a', 'missing'], 2, /Could not search missing: it does not exist/],
  [['find', '-E', 'a('], 2, /not a valid regular expression/],
  [['find', 'a', '--threads', '0'], 2, /--threads takes a whole number/],
  [['find', 'a', '--encoding', 'klingon'], 2, /Unknown encoding "klingon"/],
  [['find', 'a', '--colour'], 2, /Unknown option --colour/],
  [['--view', 'nowhere'], 2, /There is no view "nowhere"/],
])('%j ends with status %i', async (args, status, message) => {
  expect(await twindeck(args, { cwd: folderWith(files) })).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('every command has help', async () => {
  const names = [...(await twindeck(['--help'])).stdout.matchAll(/^ {2}([a-z-]+) /gm)].map(
    (match) => match[1],
  );
  expect(names).toContain('find');
  for (const name of names) expect((await twindeck([name, '--help'])).stdout).toContain(`twindeck ${name}`);
});

test.runIf(process.platform === 'linux')(
  'without a display, the app points to the command line',
  async () => {
    const { status, stderr } = await twindeck([], { env: { DISPLAY: '', WAYLAND_DISPLAY: '' } });
    expect([status, stderr]).toEqual([2, expect.stringContaining('find WORD DIR')]);
  },
);

test.runIf(process.platform !== 'win32')('Ctrl+C stops a search cleanly', async () => {
  const cwd = folderWith();
  writeEndlessFile(join(cwd, 'huge'), 'needle\n');
  const child = spawn(process.execPath, [launcher, 'find', 'needle', '--json'], { cwd });
  let output = '';
  child.stdout.on('data', (data) => (output += data)).once('data', () => child.kill('SIGINT'));
  expect(await once(child, 'close')).toEqual([1, null]);
  expect(JSON.parse(output.trimEnd().split('\n').at(-1))).toMatchObject({
    type: 'summary',
    matchedLines: 1,
    cancelled: true,
  });
});

test('a reader that stops early ends the search quietly', async () => {
  const cwd = folderWith();
  writeEndlessFile(join(cwd, 'huge'), 'needle\n'.repeat(3_000_000));
  const child = spawn(process.execPath, [launcher, 'find', 'needle'], { cwd });
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([once(child, 'exit'), child.stderr.toArray()])).toEqual([[0, null], []]);
});

test.runIf(process.platform === 'linux')(
  'unreadable files and folders are reported, and the rest is searched',
  async () => {
    const cwd = folderWith({ 'tree/open.txt': 'needle', 'tree/locked.txt': 'needle', 'tree/closed/': '' });
    chmodSync(cwd, 0o755);
    for (const name of ['locked.txt', 'closed']) chmodSync(join(cwd, 'tree', name), 0);
    // Root may read anything, so the search runs as nobody, from a copy that nobody can reach.
    for (const part of ['out/node', 'node_modules/piscina'])
      cpSync(join(root, part), join(cwd, part), { recursive: true });
    const script = `if (process.getuid() === 0) process.setuid(65534);
    require('./out/node/cli.cjs').runCommandLine(['find', 'needle', 'tree'])`;
    const child = spawn(process.execPath, ['-e', script], { cwd });
    const [stdout, stderr] = await Promise.all([child.stdout.toArray(), child.stderr.toArray()]);
    expect(stdout.join('')).toBe('tree/open.txt:1:needle\n');
    expect(sortedLines(stderr.join(''))).toEqual([
      'twindeck: Skipped tree/closed: permission denied.',
      'twindeck: Skipped tree/locked.txt: permission denied.',
    ]);
  },
);
