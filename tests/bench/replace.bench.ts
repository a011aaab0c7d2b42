import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { expect, test } from '../support/app';
import { linuxTree, ripgrep } from './corpus';
import { alternate, report, reportRatio, timeProgram } from './measure';

const launcher = join(root, 'scripts/twindeck.mjs');

test('a replace in about 5,000 files of the Linux tree', async ({ sandbox }) => {
  const [ours, theirs] = [join(sandbox, 'ours'), join(sandbox, 'theirs')];
  for (const tree of [ours, theirs]) execFileSync('cp', ['-a', linuxTree(), tree]);
  const env = { ...process.env, TWINDECK_HOME: join(sandbox, 'data') };
  const word = 'mutex_unlock';
  /** Each round puts back what the one before replaced. */
  const turns = (time: (old: string, text: string) => Promise<number>) => {
    const words = [word, 'mutex_letgo_of'];
    return () => {
      execFileSync('sync');
      words.reverse();
      return time(words[1], words[0]);
    };
  };
  const result = await alternate(
    turns((old, text) =>
      timeProgram(process.execPath, [launcher, 'replace', '-s', old, text, ours], { env }),
    ),
    turns((old, text) =>
      timeProgram('sh', [
        '-c',
        `"$0" -uuu -lF0 ${old} "$1" | xargs -0 sed -i s/${old}/${text}/g`,
        ripgrep(),
        theirs,
      ]),
    ),
    6,
  );
  expect(spawnSync('diff', ['-r', '--no-dereference', ours, theirs]).status, 'both trees are the same').toBe(
    0,
  );
  const count =
    execFileSync(ripgrep(), ['-uuu', '-lF', word, linuxTree()], { encoding: 'utf8' }).split('\n').length - 1;
  reportRatio(
    'Replace in about 5,500 files, on the command line ÷ ripgrep and sed -i',
    result,
    1.5,
    `(${count} files)`,
  );
});

test('memory of a replace in a 2 GB file, and in a small one', ({ sandbox }) => {
  ensurePrograms({ time: 'time' });
  const block =
    `${'Some words on a line of a log, as a server writes them.\n'.repeat(178)}Here is the old word.\n`.repeat(
      100,
    );
  const [small, large] = [20, 2000].map((sizeMb) => {
    const path = join(sandbox, `${sizeMb}.log`);
    const file = openSync(path, 'w');
    for (let written = 0; written < sizeMb; written++) writeFileSync(file, block);
    closeSync(file);
    const env = { ...process.env, TWINDECK_HOME: join(sandbox, 'data') };
    const { stderr, status } = spawnSync(
      'time',
      ['-f', '%M', process.execPath, launcher, 'replace', 'old', 'newer', path],
      { env, encoding: 'utf8' },
    );
    expect(status).toBe(0);
    return (Number(stderr) * 1024) / 1e6;
  });
  report('Peak memory of a replace in 20 MB', small, ' MB', { atMost: 300 });
  report('Peak memory of a replace in 2 GB', large, ' MB', { atMost: 300 });
});
