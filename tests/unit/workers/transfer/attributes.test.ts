// What goes along with a file's bytes, and what happens where it cannot.
import { chmodSync, chownSync, readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeWholeFile } from '@workers/disk/whole-file';
import { shell } from '../../../support/archives';
import { mountAgain, mountDisk } from '../../../support/disks';
import { asOrdinaryUser, engine, farFolderWith, intercept, systemError } from '../../../support/engine';
import { preloading } from '../../../support/preload';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const isRoot = process.geteuid?.() === 0;
const modeOf = (path: string) => (statSync(path).mode & 0o7777).toString(8);
const extrasOf = (root: string) =>
  shell(root, 'find d | sort | xargs getfacl; find d | sort | xargs getfattr -d');
const linkCounts = (root: string) => shell(root, 'find d -type f -printf "%p %n\\n" | sort');

function decorated() {
  const root = folderWith({ 'd/secret': 's', 'd/leaf/tagged': 't', 'd/far/': '', 'd/big': 'b'.repeat(2e6) });
  shell(
    root,
    `chmod 600 d/secret; setfacl -m u:daemon:rw d/secret; setfacl -m u:daemon:rx,d:u:daemon:r d/leaf
     setfattr -n user.tag -v red d/leaf/tagged d/leaf d/big; setfattr -n user.empty d/big; chmod 444 d/leaf/tagged
     echo shared > d/one; for name in two far/three far/four five; do ln d/one d/$name; done`,
  );
  return root;
}

test.each(['copy', 'move', 'sync'])(
  'a %s to another disk keeps ACLs, attributes and hard links',
  async (verb) => {
    const [from, to] = [decorated(), farFolderWith()];
    const before = [extrasOf(from), linkCounts(from)];
    const args = verb === 'sync' ? [`${from}/d`, `${to}/d`] : [`${from}/d`, to];
    expect(await twindeck([verb, ...args])).toMatchObject({ status: 0, stderr: '' });
    expect([extrasOf(to), linkCounts(to)]).toEqual(before);
  },
);

test('and undoing the move brings them back', async () => {
  const from = decorated();
  const before = [extrasOf(from), linkCounts(from)];
  const { changes } = await engine().move([`${from}/d`], farFolderWith());
  await engine().run('undo', changes);
  expect([extrasOf(from), linkCounts(from)]).toEqual(before);
});

test('a copy takes nothing from a default ACL of the folder that it goes to', async () => {
  const [from, to] = [decorated(), folderWith()];
  shell(to, 'setfacl -m d:u:bin:rwx .');
  await engine().copy([`${from}/d`], to);
  expect(extrasOf(to)).toBe(extrasOf(from));
});

test('what exFAT cannot hold is said once, and the move counts as done', async (context) => {
  const [from, to] = [decorated(), mountDisk(context, 'exfat')];
  const tree = readTree(from);
  const { status, stderr } = await twindeck(['move', `${from}/d`, to]);
  expect([status, readTree(from), readTree(to)]).toEqual([0, {}, tree]);
  const topics = stderr.match(/(?<=Note: The target disk could not keep )\w+ \w+/g)?.toSorted();
  expect(topics).toEqual(['access control', 'all extended', 'hard links']);
  expect(stderr.match(/can read private files/g)).toHaveLength(1);
});

test('NTFS, which only pretends to take an ACL, is found out', async (context) => {
  const [from, to] = [decorated(), mountDisk(context, 'ntfs')];
  const { stderr } = await twindeck(['copy', `${from}/d`, to]);
  expect(stderr).toContain('access control lists');
  expect(stderr).not.toMatch(/hard links|extended attributes/);
  expect(linkCounts(to)).toBe(linkCounts(from));
});

describe('where an ACL cannot be kept, nobody gains access', () => {
  test.for([
    ['600', 'u:daemon:rw', '600'],
    ['640', 'u:daemon:rw', '640'],
    ['644', 'u:daemon:-', '600'],
    ['664', 'g:daemon:-', '660'],
  ])('%s with %s becomes %s', async ([mode, entry, narrowed], context) => {
    const [from, real] = [folderWith({ f: 'text' }), folderWith()];
    shell(from, `chmod ${mode} f; setfacl -m ${entry} f`);
    const { status, stderr } = await twindeck([
      'move',
      `${from}/f`,
      mountAgain(context, real, '--xattr-none'),
    ]);
    expect([status, modeOf(`${real}/f`)]).toEqual([0, narrowed]);
    expect(stderr).toContain('access control lists');
  });

  test('nor without the native part, which is said', async () => {
    const [from, to] = [decorated(), farFolderWith()];
    const { status, stderr } = await twindeck(['move', `${from}/d`, to], {
      env: { TWINDECK_NO_NATIVE: '1' },
    });
    expect([status, modeOf(`${to}/d/secret`), modeOf(`${to}/d/leaf/tagged`)]).toEqual([0, '600', '444']);
    expect(stderr).toContain('native part');
  });
});

describe('a save', () => {
  test('keeps the ACL and the attributes', async () => {
    const root = decorated();
    const before = extrasOf(root);
    for (const name of ['secret', 'big']) await writeWholeFile(`${root}/d/${name}`, 'new');
    expect([extrasOf(root), readTree(root)['d/secret']]).toEqual([before, 'new']);
  });

  test.runIf(isRoot)(
    "over another's file keeps its group, but not its set-id bits",
    async ({ onTestFinished }) => {
      const [root, team, groups] = [folderWith({ f: 'old' }), 50, process.getgroups()];
      chownSync(`${root}/f`, 1, team);
      chmodSync(`${root}/f`, 0o6660);
      process.setgroups([team]);
      onTestFinished(() => process.setgroups(groups));
      await asOrdinaryUser([root], () => writeWholeFile(`${root}/f`, 'new'));
      expect([statSync(`${root}/f`).gid, modeOf(`${root}/f`)]).toEqual([team, '660']);
    },
  );

  test.runIf(isRoot)('gives a group that it cannot keep no more than everyone had', async () => {
    const root = folderWith({ f: 'old' });
    chownSync(`${root}/f`, 65_534, 50);
    chmodSync(`${root}/f`, 0o664);
    await asOrdinaryUser([root], () => writeWholeFile(`${root}/f`, 'new'));
    expect([statSync(`${root}/f`).gid, modeOf(`${root}/f`)]).toEqual([65_534, '644']);
  });

  test.runIf(isRoot)('works on a share that has no chown or chmod', async () => {
    const root = folderWith({ f: 'old' });
    chownSync(`${root}/f`, 1, 1);
    const calls = (['fchownSync', 'fchmodSync'] as const).map((call) =>
      intercept(call, () => {
        throw systemError('ENOSYS');
      }),
    );
    await writeWholeFile(`${root}/f`, 'new');
    expect([readTree(root), ...calls.map(({ mock }) => mock.calls.length > 0)]).toEqual([
      { f: 'new' },
      true,
      true,
    ]);
  });

  test('that is killed leaves a file that sync passes over and the next save clears away', async () => {
    const root = folderWith({ 'class.csv': 'Student;Maths\nAl Reed;87\n', 'out/': '' });
    const args = ['grades', `${root}/class.csv`, '-o', `${root}/out/class.xlsx`];
    await twindeck(args, preloading(`before('renameSync', kill)`));
    expect(readdirSync(`${root}/out`)).toEqual([expect.stringMatching(/^\.twindeck-.*\.part$/)]);
    expect((await twindeck(['sync', '--dry-run', `${root}/out`, folderWith()])).stdout).toBe('');
    expect((await twindeck(args)).status).toBe(0);
    expect(readdirSync(`${root}/out`)).toEqual(['class.xlsx']);
  });
});
