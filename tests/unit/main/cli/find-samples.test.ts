import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { twindeck } from '../../../support/unit';

const samples = process.env.TWINDECK_SAMPLES;

test.skipIf(!samples)('every sample search shows what a person sees', { timeout: 180_000 }, async () => {
  const cwd = join(samples ?? '', 'find');
  for (const { path, flags, text, shows } of JSON.parse(readFileSync(join(cwd, 'expected.json'), 'utf8'))) {
    const { stdout, status } = await twindeck(['find', ...flags, '--', text, path], { cwd });
    const outcome =
      shows === null
        ? { status: 1, stdout: '' }
        : { status: 0, stdout: expect.stringContaining(shows.toLowerCase()) };
    expect.soft({ status, stdout: stdout.toLowerCase() }, `${text} in ${path}`).toEqual(outcome);
  }
});

test.skipIf(!samples)('a Word file with a password is skipped, and a real rar is searched', async () => {
  const cwd = join(samples ?? '', 'older-formats');
  const locked = await twindeck(['find', 'any', 'testWORD_protected_passtika.doc', 'rar5-psw.rar'], { cwd });
  expect(locked.stderr).toMatch(/passtika\.doc: .*password/);
  expect(locked.stderr).toMatch(/rar5-psw\.rar.*password/);
  const { stdout } = await twindeck(['find', '000', '-l', '--mask', '*.rar'], { cwd });
  expect(stdout.split('\n')).toEqual(
    expect.arrayContaining(['rar3-solid.rar', 'rar5-solid.rar', 'rar5-vols.part1.rar']),
  );
});
