import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkedZip, shell, withBytesReplaced } from '../../../support/archives';
import { app, ownHome } from '../../../support/handlers';
import { preloading } from '../../../support/preload';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const tree = { 't/a.txt': 'alpha', 't/sub/b.txt': 'alpha beta' };
const quiet = { status: 0, stdout: '', stderr: '' };

function place(script = 'true') {
  const [cwd, env] = [folderWith({ ...tree, secret: '\uFEFFsésame ouvre\r\n' }), ownHome()];
  shell(cwd, script);
  const run = (line: string, options = {}) => twindeck(line.split(' '), { cwd, env, ...options });
  return { cwd, env, run };
}

test.each(['zip', '7z'])('a %s is packed with a password, which is written down nowhere', async (format) => {
  const { cwd, env, run } = place();
  expect(await run(`pack a.${format} t --password-file secret`)).toEqual(quiet);
  expect(shell(cwd, `7zz x -so '-psésame ouvre' a.${format} t/a.txt`)).toBe('alpha');
  expect(await run(`unpack a.${format} out --password-file -`, { input: 'guess' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The password is wrong.'),
  });
  expect(await run(`unpack a.${format} out --password-file secret`)).toEqual(quiet);
  expect(readTree(`${cwd}/out`)).toEqual(tree);
  expect(JSON.stringify(readTree(env.TWINDECK_HOME))).toMatch(/isEncrypted/);
  expect(JSON.stringify(readTree(env.TWINDECK_HOME))).not.toMatch(/ouvre/);
});

test('a zip is added to, renamed in and moved from, and each step is undone', async () => {
  const { cwd, run } = place('zip -q a.zip t/a.txt');
  const before = readTree(cwd);
  expect(await run('pack a.zip t/sub --on-conflict add')).toEqual(quiet);
  expect(await run('rename [N]2.[E] a.zip/sub/b.txt')).toMatchObject({ status: 0 });
  expect(await run('move --out-of-zip a.zip/t/a.txt .')).toEqual(quiet);
  expect(checkedZip(`${cwd}/a.zip`)).toEqual({ 't/': '', 'sub/': '', 'sub/b2.txt': 'alpha beta' });
  for (let step = 0; step < 3; step++) expect(await run('undo')).toMatchObject({ status: 0 });
  expect(readTree(cwd)).toEqual(before);
});

test.each([
  ['as it writes', "before('ftruncateSync', kill)", { 't/a.txt': 'alpha' }],
  [
    'as the old zip is kept',
    "before('linkSync', (from) => String(from).endsWith('a.zip') && kill())",
    { 't/a.txt': 'alpha' },
  ],
  [
    'before a source goes',
    "before('linkSync', (from) => String(from).endsWith('b.txt') && kill())",
    { 't/a.txt': 'alpha', 'sub/': '', 'sub/b.txt': 'alpha beta' },
  ],
])('a move into a zip that is killed %s leaves a whole zip, and is taken back', async (_, hook, content) => {
  const { cwd, env, run } = place('zip -q a.zip t/a.txt');
  const before = readTree(cwd);
  expect((await run('move t/sub a.zip/', preloading(hook, env))).status).not.toBe(0);
  expect([checkedZip(`${cwd}/a.zip`), readTree(cwd, 't/')]).toEqual([content, tree]);
  await run('undo');
  expect(readTree(cwd)).toEqual(before);
});

test('a move into a zip that is killed among its sources is finished without a question', async () => {
  const { cwd, env, run } = place('zip -q a.zip secret');
  const before = readTree(cwd);
  await run(
    'move t a.zip/',
    preloading("before('linkSync', (from) => String(from).endsWith('b.txt') && kill())", env),
  );
  expect(readTree(cwd, 't/')).toEqual({ 't/sub/b.txt': tree['t/sub/b.txt'] });
  const { handlers, revise, undo } = app(env);
  await revise('finish', (await handlers['history:interrupted']())[0]?.id);
  expect(readdirSync(cwd)).toEqual(['a.zip', 'secret']);
  expect(checkedZip(`${cwd}/a.zip`)).toMatchObject(tree);
  await undo();
  expect(readTree(cwd)).toEqual(before);
});

test('a test names the damaged file, and writes nothing', async () => {
  const { cwd, run } = place('zip -qr0 a.zip t; tar czf a.tgz t');
  expect(await run('unpack --test a.zip a.tgz')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('4 files'),
  });
  writeFileSync(`${cwd}/a.zip`, withBytesReplaced(readFileSync(`${cwd}/a.zip`), 'beta', 'zeta'));
  const gzip = readFileSync(`${cwd}/a.tgz`);
  writeFileSync(`${cwd}/a.tgz`, gzip.fill(~gzip.at(-6), gzip.length - 6, gzip.length - 5));
  const { status, stderr } = await run('unpack --test a.zip a.tgz');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/a\.zip\/t\/sub\/b\.txt: .*checksum.*\n.*a\.tgz.*checksum/),
  ]);
  expect(readdirSync(cwd)).toEqual(['a.tgz', 'a.zip', 'secret', 't']);
});

test('find starts inside an archive, also a nested one', async () => {
  const { run } = place('zip -qr a.zip t; tar czf b.tgz a.zip');
  expect(await run('find alpha b.tgz/a.zip/t/sub')).toEqual({
    ...quiet,
    stdout: 'b.tgz/a.zip/t/sub/b.txt:1:alpha beta\n',
  });
  const byName = await run('find  a.zip/t/sub a.zip/missing');
  expect(byName).toMatchObject({
    stdout: 'a.zip/t/sub/b.txt\n',
    stderr: expect.stringContaining('a.zip/missing'),
  });
});

test.each([
  ['pack a.rar t', 'must end in'],
  ['pack a.tgz t --password-file secret', 'cannot have a password'],
  ['pack a.zip t --encrypt', 'no terminal'],
  ['unpack secret out', 'is not a zip'],
])('%s is refused, and writes nothing', async (line, reason) => {
  const { cwd, run } = place();
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(readdirSync(cwd)).toEqual(['secret', 't']);
});
