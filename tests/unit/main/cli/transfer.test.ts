import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { native } from '@workers/disk/lossless';
import { farFolderWith } from '../../../support/engine';
import { readTree, secondDevice, writeEndlessFile } from '../../../support/trees';
import { folderWith, launcher, twindeck } from '../../../support/unit';

const patiently = { timeout: 60_000, interval: 2 };
const isTemporary = (name: string) => name.endsWith('.part');

function start(args: string[]) {
  const child = spawn(process.execPath, [launcher, ...args], { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exited: once(child, 'exit') };
}

test('copies many folders on its threads, and says nothing', async () => {
  const names = Array.from(
    { length: 900 },
    (_, index) => `top/${index % 3 ? 'flat' : `${index % 50}/${index % 7}`}/${index}`,
  );
  const tree = Object.fromEntries(names.map((name) => [name, name]));
  const [from, to] = [folderWith(tree), folderWith()];
  expect(await twindeck(['copy', 'top/', to], { cwd: from })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readTree(to)).toEqual(tree);
});

test('skips a conflict by default, names it and exits 1; overwrites when told to', async () => {
  const cwd = folderWith({ a: 'new', b: 'b', 'to/a': 'old' });
  const skipped = await twindeck(['move', 'a', 'b', 'missing', 'to'], { cwd });
  expect(skipped.status).toBe(1);
  expect(skipped.stderr).toMatch(
    /missing: Could not move it: it does not exist.*to\/a already exists.*2 left undone/s,
  );
  expect(readTree(cwd)).toEqual({ a: 'new', 'to/a': 'old', 'to/b': 'b' });
  expect(
    (await twindeck(['move', '--on-conflict', 'overwrite', '--verify', 'a', 'to'], { cwd })).status,
  ).toBe(0);
  expect(readTree(cwd)).toEqual({ 'to/a': 'new', 'to/b': 'b' });
});

test.each([
  [['a'], 'at least one SOURCE'],
  [['a', 'nowhere'], 'does not exist'],
  [['d', 'a'], 'is not a folder'],
  [['missing', 'd'], 'it does not exist'],
  [['.', 'd'], 'into itself'],
  [['--on-conflict', 'ask', 'a', 'd'], 'takes one of skip, overwrite, newer, keep-both'],
])('copy %j cannot start', async (args, message) => {
  const cwd = folderWith({ a: 'a', 'd/': '' });
  expect(await twindeck(['copy', ...args], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(readTree(cwd)).toEqual({ a: 'a', 'd/': '' });
});

test.runIf(process.platform === 'linux')(
  'reads arguments as the shell means them: stray bytes, and .. after a link',
  () => {
    const cwd = folderWith({ 'far/sub/': '', 'far/a': 'right', a: 'wrong', 'to/': '' });
    symlinkSync('far/sub', `${cwd}/link`);
    writeFileSync(native(`${cwd}/odd\udcff`), 'odd');
    execFileSync('sh', ['-c', '"$0" "$1" copy odd* link/../a to', process.execPath, launcher], { cwd });
    expect(readTree(`${cwd}/to`)).toEqual({ 'odd\udcff': 'odd', a: 'right' });
  },
);

test('Ctrl+C inside a huge file leaves the old target and no temporary file', async () => {
  const [from, to] = [folderWith({ small: 's' }), folderWith({ huge: 'old' })];
  writeEndlessFile(`${from}/huge`);
  const { child, exited } = start(['copy', '--on-conflict', 'overwrite', `${from}/huge`, to]);
  await expect.poll(() => readdirSync(to).some(isTemporary), patiently).toBe(true);
  // Another job in the same folder must not take a running one's temporary file for a leftover.
  await twindeck(['copy', `${from}/small`, to]);
  expect(readdirSync(to).some(isTemporary)).toBe(true);
  child.kill('SIGINT');
  expect(await exited).toEqual([1, null]);
  expect(readTree(to)).toEqual({ huge: 'old', small: 's' });
});

test('a killed copy of many folders has only whole files in place, and the next one tidies up', async () => {
  const tree = Object.fromEntries(
    Array.from({ length: 1500 }, (_, index) => [`d/${index % 10}/${index}`, `${index}.`.repeat(2000)]),
  );
  const [from, to] = [folderWith(tree), folderWith()];
  writeEndlessFile(`${from}/huge`);
  const { child, exited } = start(['copy', `${from}/d`, `${from}/huge`, to]);
  await expect.poll(() => existsSync(`${to}/d`) && readdirSync(`${to}/d`).length > 2, patiently).toBe(true);
  child.kill('SIGKILL');
  await exited;

  for (const [name, content] of Object.entries(readTree(to, 'd/')))
    if (!name.includes('.part')) expect(content, name).toBe(tree[name]);
  await twindeck(['copy', `${from}/d`, to]);
  expect(readTree(to)).toEqual(tree);
});

test.skipIf(!secondDevice).each([1, 270])(
  'a move killed after %i files has each whole somewhere, and can be finished',
  async (count) => {
    const tree = Object.fromEntries(
      Array.from({ length: 600 }, (_, index) => [`d/${index}`, `${index}.`.repeat(2000)]),
    );
    const [from, to] = [folderWith(tree), farFolderWith()];
    // However late the kill comes, the job is still at work on this.
    writeEndlessFile(`${from}/huge`);
    const { child, exited } = start(['move', `${from}/d`, `${from}/huge`, to]);
    await expect
      .poll(() => readdirSync(to, { recursive: true }).length, patiently)
      .toBeGreaterThan(count + 2);
    child.kill('SIGKILL');
    expect(await exited).toEqual([null, 'SIGKILL']);

    const named = (root: string) =>
      Object.entries(readdirSync(root).includes('d') ? readTree(root, 'd/') : {}).filter(
        ([name]) => !isTemporary(name) && name !== 'd/',
      );
    for (const [name, content] of [...named(from), ...named(to)]) expect(content, name).toBe(tree[name]);
    expect(Object.fromEntries([...named(from), ...named(to)])).toEqual(tree);
    expect(readdirSync(to)).not.toContain('huge');

    expect((await twindeck(['move', '--on-conflict', 'overwrite', `${from}/d`, to])).status).toBe(0);
    expect([readdirSync(from), readTree(to)]).toEqual([['huge'], tree]);
  },
);
