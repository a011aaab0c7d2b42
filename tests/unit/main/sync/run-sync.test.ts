import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { syncOperation } from '@main/sync/run-sync';
import { effectOf, planFor, settle } from '@shared/sync/plan';
import { native } from '@workers/disk/lossless';
import { shell } from '../../../support/archives';
import { asOrdinaryUser, engine, intercept, systemError } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { carryOut, compare, noon, ownTrash, setDate } from '../../../support/sync';
import { mountSmallDisk, readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

function twoSides() {
  const left = folderWith({ mine: 'left', newer: 'left!', older: 'left!', 'empty/': '', 'clash/x': 'x' });
  const right = folderWith({ theirs: 'right', newer: 'r', older: 'r', 'hollow/': '', clash: 'file' });
  setDate(`${right}/newer`, 0);
  setDate(`${left}/older`, 0);
  return { left, right, leftBefore: readTree(left), rightBefore: readTree(right), trash: ownTrash() };
}

test('an update one way copies what is missing or newer, and removes nothing', async () => {
  const { left, right, leftBefore, rightBefore } = twoSides();
  setDate(`${left}/empty`, 5);
  const { job } = await carryOut(await compare(left, right), 'update-right');
  expect(readTree(right)).toEqual({ ...rightBefore, mine: 'left', newer: 'left!', 'empty/': '' });
  expect(readTree(left)).toEqual(leftBefore);
  expect(Math.floor(statSync(`${right}/empty`).mtimeMs)).toBe((noon + 5) * 1000);
  expect(job.progress.read()).toEqual({
    bytesDone: 9,
    bytesTotal: 9,
    filesDone: 2,
    filesTotal: 2,
    totalIsFinal: true,
  });
});

test('an update both ways leaves only the file that meets a folder', async () => {
  const { left, right } = twoSides();
  await carryOut(await compare(left, right), 'both');
  const shared = { mine: 'left', theirs: 'right', newer: 'left!', older: 'r', 'empty/': '', 'hollow/': '' };
  expect(readTree(left)).toEqual({ ...shared, 'clash/x': 'x' });
  expect(readTree(right)).toEqual({ ...shared, clash: 'file' });
});

test('what a mirror removes is in the trash, and undo brings back all but the overwritten', async () => {
  const { left, right, leftBefore, rightBefore, trash } = twoSides();
  const { run, changes } = await carryOut(await compare(left, right), 'mirror-right');
  expect(readTree(right)).toEqual(leftBefore);
  expect(readTree(trash)).toEqual({ theirs: 'right', 'hollow/': '', clash: 'file' });
  await run('undo', [...changes]);
  expect(readTree(right)).toEqual({ ...rightBefore, newer: 'left!', older: 'left!' });
  expect(readTree(trash)).toEqual({});
});

test('what has changed since the comparison is asked about, not lost', async () => {
  const trash = ownTrash();
  const left = folderWith({ both: 'left side' });
  const right = folderWith({ both: 'r', edited: 'r', 'grown/a': 'r', restored: 'r' });
  const comparison = await compare(left, right);
  writeTree(right, { both: 'work', edited: 'work', 'grown/b': 'work' });
  writeTree(left, { restored: 'r' });
  const before = readTree(right);
  const { questions } = await carryOut(comparison, 'mirror-right', ['skip', 'skip', 'skip', 'skip']);
  expect(questions.map(({ kind }) => kind)).toEqual(['error', 'error', 'error', 'conflict']);
  expect([readTree(right), readTree(trash)]).toEqual([before, {}]);
});

test('a source that has been swapped for an empty folder since the comparison stops the sync', async () => {
  const { left, right, rightBefore } = twoSides();
  const comparison = await compare(left, right);
  renameSync(left, `${folderWith()}/away`);
  mkdirSync(left);
  await expect(carryOut(comparison, 'mirror-right')).rejects.toThrow(
    /no longer the folder that was compared/,
  );
  expect(readTree(right)).toEqual(rightBefore);
});

test('nothing is written through a link that could not be trashed', async () => {
  ownTrash();
  const [left, right, outside] = [folderWith({ 'd/a': 'a', 'd/e/b': 'b' }), folderWith(), folderWith()];
  symlinkSync(outside, `${right}/d`);
  intercept('renameSync', (path) => {
    if (path === `${right}/d`) throw systemError('EBUSY');
  });
  const { problems } = await carryOut(await compare(left, right), 'mirror-right', ['skip all']);
  expect(readTree(outside)).toEqual({});
  expect(problems.map(({ path }) => path)).toEqual([
    `${right}/d`,
    `${right}/d`,
    `${left}/d/a`,
    `${left}/d/e/b`,
  ]);
});

test("a mirror onto a disk's top folder leaves the trash there alone", async ({ skip }) => {
  ownTrash();
  const [left, disk] = [folderWith({ a: 'a' }), folderWith()];
  onTestFinished(mountSmallDisk(disk, 1_000_000) ?? skip('mounting is not allowed'));
  writeTree(disk, { old: 'old' });
  await carryOut(await compare(left, disk), 'mirror-right');
  expect(readTree(`${disk}/.Trash-${process.geteuid?.()}/files`)).toEqual({ old: 'old' });
  expect((await compare(left, disk)).differences).toEqual([]);
});

test("hands removals to the system's trash where that is the only one", async () => {
  const [left, right] = [folderWith(), folderWith({ 'd/a': 'a', edited: '' })];
  const comparison = await compare(left, right);
  writeTree(right, { edited: 'work' });
  const { ledger, run } = engine(['skip']);
  const systemTrash = async (path: string) => rmSync(path, { recursive: true });
  const plan = planFor(comparison.differences, 'mirror-right');
  await syncOperation({ comparison, plan, verify: false, systemTrash }).work(run, ledger);
  expect(readdirSync(right)).toEqual(['edited']);
});

type Tree = { [name: string]: Tree | string | [link: string] };

const name = fc.constantFrom('a', 'A', 'b.txt', 'é ', 'x\n\udcff');
const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.dictionary(
    name,
    fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('', 'one', 'two', 'three'),
      fc.tuple(fc.constantFrom('a', '..', 'none')),
      tie('tree'),
    ),
    { maxKeys: 4 },
  ),
}));

function plant(root: string, items: Tree) {
  for (const [key, item] of Object.entries(items)) {
    const path = `${root}/${key}`;
    if (typeof item === 'string') writeFileSync(native(path), item);
    else if (Array.isArray(item)) symlinkSync(item[0], native(path));
    else {
      mkdirSync(native(path));
      plant(path, item);
    }
  }
  return root;
}

test('after a mirror of any two trees, diff -r finds nothing', async () => {
  ownTrash();
  const mirrors = async (first: Tree, second: Tree, mode: 'mirror-right' | 'mirror-left') => {
    const [left, right] = [plant(folderWith(), first), plant(folderWith(), second)];
    const source = mode === 'mirror-right' ? left : right;
    const before = readTree(source);
    const { problems } = await carryOut(await compare(left, right), mode);
    const { status, stdout } = spawnSync('diff', ['-r', '--no-dereference', left, right], {
      encoding: 'utf8',
    });
    expect({ problems, status, stdout }).toEqual({ problems: [], status: 0, stdout: '' });
    expect(readTree(source)).toEqual(before);
    expect((await compare(left, right)).differences).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(tree, tree, fc.constantFrom('mirror-right', 'mirror-left'), mirrors), {
    seed: 10,
    numRuns: 60,
  });
});

test('any choice of directions runs without a question, settles just those rows, and is undone exactly', async () => {
  ownTrash();
  const directions = fc.array(fc.constantFrom('left', 'right', undefined), { minLength: 1, maxLength: 5 });
  const obeys = async (first: Tree, second: Tree, wanted: ('left' | 'right' | undefined)[]) => {
    const [left, right] = [plant(folderWith(), first), plant(folderWith(), second)];
    const before = [readTree(left), readTree(right)];
    const comparison = await compare(left, right);
    const { differences } = comparison;
    const plan = settle(
      differences,
      differences.map((item, row) =>
        effectOf(item, 'left') === 'overwrite' ? undefined : wanted[row % wanted.length],
      ),
    );
    const { run, changes } = await carryOut(comparison, plan);
    const pathsOf = (items: typeof differences) => items.map(({ path }) => path).toSorted();
    expect(pathsOf((await compare(left, right)).differences)).toEqual(
      pathsOf(differences.filter((_, row) => !plan[row])),
    );
    await run('undo', [...changes]);
    expect([readTree(left), readTree(right)]).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(tree, tree, directions, obeys), { seed: 10, numRuns: 60 });
});

test('a mirror keeps up with a read-only folder, and leaves it read-only', async () => {
  const [top, trash] = [folderWith(), ownTrash()];
  const [left, right] = [`${top}/left`, `${top}/right`];
  const mirror = async () => carryOut(await compare(left, right), 'mirror-right');
  shell(top, 'mkdir -p left/ro/old right; echo 1 | tee left/ro/{a,gone,old/x}; chmod 555 left/ro{,/old}');
  await mirror();
  shell(left, 'chmod -R u+w ro; rm -r ro/{gone,old}; mkdir ro/new; echo 22 | tee ro/{a,new/b}; chmod 555 ro');
  const comparison = await compare(left, right);
  if (process.geteuid?.() === 0) shell(top, `chown -R 65534 . ${trash}/../..`);
  await asOrdinaryUser([], async () => {
    expect((await carryOut(comparison, 'mirror-right')).problems).toEqual([]);
  });
  expect(readTree(right)).toEqual({ 'ro/a': '22\n', 'ro/new/b': '22\n' });
  expect(readTree(trash)).toEqual({ gone: '1\n', 'old/x': '1\n' });
  expect(shell(top, `stat -c %a right/ro ${trash}/old`)).toBe('555\n555\n');
});

test('a folder that is read-only only where it receives is not unlocked', async () => {
  const [left, right] = [folderWith({ 'ro/a': 'a' }), folderWith({ 'ro/': '' })];
  shell(right, 'chmod 555 ro');
  const comparison = await compare(left, right);
  await asOrdinaryUser([left, right, `${right}/ro`], async () => {
    const { problems } = await carryOut(comparison, 'update-right', ['skip']);
    expect(problems).toEqual([{ path: `${left}/ro/a`, reason: 'Could not copy it: permission denied.' }]);
  });
});

test('undo brings a read-only folder back from the trash', async () => {
  const [left, right, trash] = [folderWith(), folderWith({ 'ro/a': 'a' }), ownTrash()];
  shell(right, 'chmod 555 ro');
  const comparison = await compare(left, right);
  const owned = [left, right, `${right}/ro`, trash, `${trash}/..`, `${trash}/../..`];
  await asOrdinaryUser(owned, async () => {
    const { changes } = await carryOut(comparison, 'mirror-right');
    expect(readTree(right)).toEqual({});
    expect(await engine().run('undo', changes)).toEqual([]);
  });
  expect(shell(right, 'stat -c %a ro; cat ro/a')).toBe('555\na');
});
