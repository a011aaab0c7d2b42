import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Findings } from '@main/sync/findings';
import { checkRoots } from '@workers/sync/roots';
import { DiskSides } from '@workers/sync/disk-sides';
import { Scanner } from '@workers/sync/scan';
import { asOrdinaryUser, engine } from '../../../support/engine';
import { actions, carryOut, compare, defaultOptions, ownTrash, setDate } from '../../../support/sync';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

function pair(leftText: string, leftSeconds: number, rightText: string, rightSeconds: number) {
  const [left, right] = [folderWith({ a: leftText }), folderWith({ a: rightText })];
  setDate(`${left}/a`, leftSeconds);
  setDate(`${right}/a`, rightSeconds);
  return [left, right] as const;
}

test.each([
  [2, {}, []],
  [2, { toleranceSeconds: 0 }, ['overwrite right a']],
  [-3, {}, ['overwrite left a']],
  [3600, {}, ['overwrite right a']],
  [3600, { ignoresHour: true }, []],
  [-3602, { ignoresHour: true }, []],
  [1800, { ignoresHour: true }, ['overwrite right a']],
  [9000, { by: 'content' }, []],
] as const)('the same text %i s apart with %o gives %o', async (gap, options, expected) => {
  expect(actions(await compare(...pair('same', gap, 'same', 0), options), 'both')).toEqual(expected);
});

test('content finds what size and date miss, in any chunk, and no update picks a side', async () => {
  const start = 'x'.repeat(512 * 1024);
  const folders = pair(`${start}a`, 0, `${start}b`, 0);
  expect(await compare(...folders)).toMatchObject({ differences: [], equalCount: 1 });
  const comparison = await compare(...folders, { by: 'content' });
  expect(actions(comparison, 'both')).toEqual(['none a']);
  expect(actions(comparison, 'mirror-left')).toEqual(['overwrite left a']);
});

test('the tolerance does not hide an edit made a moment after the last sync', async () => {
  expect(actions(await compare(...pair('new', 1.2345, 'old', 0.4321)), 'both')).toEqual([
    'overwrite right a',
  ]);
});

test('two files written in one tick of the clock are told apart', async () => {
  const [left, right] = [folderWith(), folderWith()];
  for (let name = 0; name < 20; name++) {
    writeFileSync(`${left}/${name}`, 'one');
    writeFileSync(`${right}/${name}`, 'two');
  }
  expect((await compare(left, right)).differences).toHaveLength(20);
});

test('lists in tree order, with links compared by their text and never followed', async () => {
  const left = folderWith({ b10: '', b2: '', 'a/in/x': '', 'both/y': '', 'empty/': '' });
  const right = folderWith({ 'both/z': '' });
  for (const root of [left, right]) symlinkSync('.', `${root}/loop`);
  symlinkSync('one', `${left}/link`);
  symlinkSync('two', `${right}/link`);
  const { differences, equalCount } = await compare(left, right);
  expect(differences.map(({ path, below }) => `${path} ${below}`).join()).toBe(
    'b2 0,b10 0,link 0,a 2,a/in 1,a/in/x 0,both/y 0,both/z 0,empty 0',
  );
  expect(equalCount).toBe(1);
});

test('a mirror under a mask leaves alone what the mask hides, and the folders that hold it', async () => {
  ownTrash();
  const left = folderWith({ 'a.TXT': 'a', 'b.jpg': 'b', 'photos/c.jpg': 'c', 'build/d.txt': 'd' });
  const right = folderWith({
    'old/e.txt': 'e',
    'old/deep/f.jpg': 'f',
    'gone/g.txt': 'g',
    'build/h.txt': 'h',
  });
  await carryOut(await compare(left, right, { mask: '*.txt | build/' }), 'mirror-right');
  expect(readTree(right)).toEqual({ 'a.TXT': 'a', 'old/deep/f.jpg': 'f', 'build/h.txt': 'h' });
});

test('a mask that names a folder takes only what is below it', async () => {
  const left = folderWith({ top: '', 'x/src/a': '', 'x/b': '', 'empty/': '' });
  expect(actions(await compare(left, folderWith(), { mask: 'src/' }), 'both')).toEqual([
    'copy right x',
    'copy right x/src',
    'copy right x/src/a',
  ]);
});

test('refuses roots that are missing, files, the same, or inside each other, also through a link', async () => {
  const root = folderWith({ 'in/deep/': '', file: '' });
  const link = `${folderWith()}/link`;
  symlinkSync(`${root}/in`, link);
  await expect(compare(`${root}/gone`, `${root}/in`)).rejects.toThrow(/gone: it does not exist/);
  await expect(compare(`${root}/in`, `${root}/gone`)).rejects.toThrow(/gone: it does not exist/);
  await expect(compare(`${root}/file`, `${root}/in`)).rejects.toThrow(/file is not a folder/);
  await expect(compare(link, `${root}/in`)).rejects.toThrow(/are the same folder/);
  await expect(compare(root, link)).rejects.toThrow(`${link} is inside ${root}`);
  await expect(compare(`${link}/deep`, root)).rejects.toThrow(`${link}/deep is inside ${root}`);
  await expect(compare(root, `${link}/new`, { makesRight: true })).rejects.toThrow(/is inside/);
});

test('an unreadable folder does not count as empty', async () => {
  const left = folderWith({ 'locked/a': '', 'blind/b': '' });
  const right = folderWith({ 'locked/a': '', 'blind/b': '', 'extra/seen': '' });
  mkdirSync(`${right}/extra/locked`);
  const modes = { [`${left}/locked`]: 0, [`${left}/blind`]: 0o444, [`${right}/extra/locked`]: 0 };
  for (const [path, mode] of Object.entries(modes)) chmodSync(path, mode);
  onTestFinished(() => Object.keys(modes).forEach((path) => chmodSync(path, 0o700)));

  // On this thread, which alone can change its user.
  await asOrdinaryUser([left, right], async () => {
    const options = { left, right, ...defaultOptions };
    const { job } = engine();
    const findings = new Findings(Infinity);
    for (let folders = [{ path: '', hasLeft: true, hasRight: true, isWanted: true }]; folders.length > 0;) {
      const scanned = new Scanner(options, new DiskSides(options), job.control, job.progress).scanFolders(
        folders,
        0,
      );
      findings.add(scanned);
      folders = scanned.folders;
    }
    const differences = findings.inTreeOrder();
    expect(actions({ left, right, identities: {}, equalCount: 0, differences }, 'mirror-right')).toEqual([
      'none locked',
      'none blind/b',
      'none extra',
      'trash right extra/seen',
      'none extra/locked',
    ]);
    expect(differences[0]?.problem).toBe(`Could not read ${left}/locked: permission denied.`);
    expect(() => checkRoots({ ...options, left: `${left}/locked` })).toThrow(/permission denied/);
  });
});

test('says so when there are more differences than can be shown', async () => {
  await expect(compare(folderWith({ a: '', b: '', c: '' }), folderWith(), {}, 2)).rejects.toThrow(
    /more than 2 differences/,
  );
});
