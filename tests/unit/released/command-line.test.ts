// Every flag, output shape and exit status of version 0.1 keeps working. Messages may be reworded, and JSON may gain fields.
import { expect, test } from 'vitest';
import { changesIn, releasedText, writeReleasedFiles } from '../../support/released';
import { readTree } from '../../support/trees';
import { folderWith, twindeck } from '../../support/unit';

const { files, runs } = JSON.parse(releasedText('command-line.json'));

function shapeOf(stdout: string, args: string[]) {
  const lines = stdout.split('\n').filter(Boolean);
  // Find prints files in no fixed order.
  if (args[0] === 'find') lines.sort();
  if (!args.includes('--json')) return lines;
  const timeless = (key: string, value: unknown) => (key === 'elapsedMs' ? typeof value : value);
  return lines.map((line) => JSON.parse(line, timeless));
}

test.for(runs.map((run) => [run.args.join(' '), run]))('twindeck %s', async ([, run]) => {
  const { args, input } = run;
  const cwd = folderWith();
  writeReleasedFiles(cwd, files);
  const before = readTree(cwd);
  const { status, stdout, stderr } = await twindeck(args, {
    cwd,
    input,
    env: { XDG_DATA_HOME: folderWith() },
  });
  expect([status, stderr !== '', changesIn(cwd, before)]).toEqual([run.status, run.hasMessage, run.changes]);
  expect(shapeOf(stdout.replaceAll(cwd, '.'), args)).toMatchObject(shapeOf(run.stdout, args));
});

test('each command still has --help, which names the flags that were recorded for it', async () => {
  const accepted = runs.filter(({ status }) => status === 0);
  for (const command of new Set(accepted.map(({ args }) => args[0]))) {
    const { status, stdout } = await twindeck([command, '--help']);
    const flags = accepted.flatMap(({ args }) =>
      args[0] === command ? args.filter((arg) => /^--\w/.test(arg)) : [],
    );
    expect([status, flags.filter((flag) => !stdout.includes(flag))]).toEqual([0, []]);
  }
  expect((await twindeck(['-h'])).stdout).toContain('--view');
  expect(await twindeck(['--version'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});
