// Real processes that want the same names at the same moment.
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shell } from '../../../support/archives';
import { mountAgain, mountDisk } from '../../../support/disks';
import { engine, farFolderWith, intercept } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { preloading } from '../../../support/preload';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const namesakes = (owner: string, count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${owner}/d/${index}`, `${owner} ${index}`]),
  );
const contentsIn = (...roots: string[]) =>
  roots.flatMap((root) => Object.values(readTree(root)).filter(Boolean)).toSorted();

const disks = {
  'a Linux disk': { count: 4000, make: () => folderWith(), env: {} },
  'a Linux disk without the native part': {
    count: 300,
    make: () => folderWith(),
    env: { TWINDECK_NO_NATIVE: '1' },
  },
  exFAT: { count: 500, make: (context) => mountDisk(context, 'exfat'), env: {} },
  NTFS: { count: 500, make: (context) => mountDisk(context, 'ntfs'), env: {} },
  bindfs: { count: 500, make: (context) => mountAgain(context, folderWith()), env: {} },
};

describe.for(Object.keys(disks))('on %s', (name) => {
  const { count, make, env } = disks[name];

  test.for(['skip', 'keep-both'])(
    'two moves into one folder lose nothing with %s',
    async (choice, context) => {
      const root = writeTree(make(context), {
        ...namesakes('1', count),
        ...namesakes('2', count),
        'to/d/': '',
      });
      const before = contentsIn(root);
      const move = (owner: string) =>
        twindeck(['move', '--on-conflict', choice, `${root}/${owner}/d`, `${root}/to`], { env });
      await Promise.all([move('1'), move('2')]);
      expect(contentsIn(root)).toEqual(before);
      expect(readdirSync(`${root}/to/d`)).toHaveLength(choice === 'skip' ? count : 2 * count);
    },
  );

  test('two moves from another disk and an unpacking make one folder, and keep every file', async (context) => {
    const from = farFolderWith({ ...namesakes('1', 150), ...namesakes('2', 150), ...namesakes('3', 150) });
    const [to, box, before] = [make(context), folderWith(), contentsIn(from)];
    shell(`${from}/3`, `zip -qrm ${box}/3.zip d`);
    const results = await Promise.all(
      [
        ['move', `${from}/1/d`],
        ['move', `${from}/2/d`],
        ['copy', `${box}/3.zip/d`],
      ].map((args) => twindeck([...args, to, '--on-conflict', 'keep-both'], { env })),
    );
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect([contentsIn(from), readdirSync(to), contentsIn(to)]).toEqual([[], ['d'], before]);
  });

  test('of two moves that overwrite what is older, the newer always wins', async (context) => {
    const owners = ['to', '1', '2'];
    const root = writeTree(make(context), Object.assign({}, ...owners.map((owner) => namesakes(owner, 300))));
    for (const [age, owner] of owners.entries())
      for (const path of Object.keys(namesakes(owner, 300)))
        utimesSync(`${root}/${path}`, 1e9, 1e9 + 60 * age);
    const move = (owner: string) =>
      twindeck(['move', '--on-conflict', 'newer', `${root}/${owner}/d`, `${root}/to`], { env });
    await Promise.all([move('1'), move('2')]);
    expect(contentsIn(`${root}/to`)).toEqual(Object.values(namesakes('2', 300)).toSorted());
  });
});

test.for(['copy', 'move'])(
  'a %s that is killed with a placeholder in place is mended by running it again',
  async (verb, context) => {
    const [from, to] = [folderWith({ a: 'alpha' }), mountDisk(context, 'exfat')];
    await twindeck(
      [verb, `${from}/a`, to],
      preloading(
        `before('renameSync', (_, to) => to.endsWith('/a') && fs.existsSync(to) && String(_).endsWith('.part') && kill())`,
      ),
    );
    expect(readTree(to)).toMatchObject({ a: '' });
    expect(await twindeck([verb, `${from}/a`, to])).toMatchObject({ status: 0, stderr: '' });
    expect(readTree(to)).toEqual({ a: 'alpha' });
  },
);

test("a user's own empty file is not taken for a placeholder", async (context) => {
  const [from, to] = [folderWith({ a: 'alpha' }), writeTree(mountDisk(context, 'exfat'), { a: '' })];
  expect((await twindeck(['copy', `${from}/a`, to])).status).toBe(1);
  expect(readTree(to)).toEqual({ a: '' });
});

test('a file that another program saves over the agreed one, at the last moment, is asked about afresh', async () => {
  const [from, to] = [folderWith({ a: 'ours' }), folderWith({ a: 'old' })];
  const saving = intercept('renameSync', () => {
    saving.mockRestore();
    shell(to, 'echo -n theirs > b; mv b a');
  });
  const { questions } = await engine(['overwrite', 'keep-both']).copy([`${from}/a`], to);
  expect(questions).toHaveLength(2);
  expect(readTree(to)).toEqual({ a: 'theirs', 'a (2)': 'ours' });
});

test('trash, rename and undo do not take a name that is taken at the last moment', async () => {
  const root = folderWith({ a: 'ours' });
  const { run, changes } = engine();
  await run('trashAll', { paths: [`${root}/a`], homeTrash: `${root}/Trash` });
  intercept('renameSync', (_from, to) => writeFileSync(String(to), 'theirs'));
  await engine(['skip']).run('undo', changes);
  await expect(engine().run('rename', { path: `${root}/a`, name: 'b', overwrite: false })).rejects.toThrow(
    'taken',
  );
  await engine(['skip']).run('trashAll', { paths: [`${root}/b`], homeTrash: `${root}/Trash` });
  expect(readTree(root)).toMatchObject({ 'Trash/files/a': 'ours', a: 'theirs', b: 'theirs' });
});

test('keeping both looks at a few names for each file, however many have the same', async () => {
  const count = 1200;
  const from = folderWith(
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}/a.txt`, `${index}`])),
  );
  const to = folderWith();
  const looks = intercept('lstatSync', () => {});
  await engine(['keep-both all']).copy(
    readdirSync(from).map((name) => `${from}/${name}/a.txt`),
    to,
  );
  expect(looks.mock.calls.length).toBeLessThan(50 * count);
  const numbered = Array.from({ length: count - 1 }, (_, index) => `a (${index + 2}).txt`);
  expect(readdirSync(to).toSorted()).toEqual(['a.txt', ...numbered].toSorted());
});
