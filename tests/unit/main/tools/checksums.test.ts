import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { algorithms } from '@shared/checksums/format';
import { native } from '@workers/disk/lossless';
import { engine } from '../../../support/engine';
import { appWithTools } from '../../../support/tools';
import { folderWith } from '../../../support/unit';

const onLinux = test.runIf(process.platform === 'linux');
const md5 = (text: string) => createHash('md5').update(text).digest('hex');
const odd = { '-': '1', ' lead ': '2', '*star': '3', 'back\\slash': '4', 'line\nbreak': '5', 'sub/é': '' };

async function verdictsOf(list: string) {
  const { rows } = await engine().run('verifyChecksums', [list]);
  return rows.map(({ verdict, name }) => `${verdict} ${name}`);
}

onLinux.each(algorithms)('%ssum accepts our file, and we accept both of its forms', async (algorithm) => {
  const cwd = folderWith(odd);
  writeFileSync(native(`${cwd}/caf\udce9`), 'not UTF-8');
  await engine().run('makeChecksums', { sources: [cwd], target: `${cwd}/sums`, algorithm });
  const said = execFileSync(`${algorithm}sum`, ['-c', '--strict', 'sums'], { cwd, encoding: 'utf8' });
  expect(said.match(/: OK$/gm)).toHaveLength(7);
  const names = Object.keys(odd).with(0, './-');
  for (const form of ['--text', '--binary', '--tag']) {
    writeFileSync(`${cwd}/theirs`, execFileSync(`${algorithm}sum`, [form, '--', ...names], { cwd }));
    expect(await verdictsOf(`${cwd}/theirs`)).toEqual(names.map((name) => `matches ${name}`));
  }
});

test('what is wrong comes first, each with its verdict', async () => {
  const lines = ['a', 'b', 'gone', 'sub'].map((name) => `${md5('a')}  ${name}`);
  const folder = folderWith({ a: 'a', b: 'b', 'sub/': '', list: ['# note', ...lines, 'oops'].join('\n') });
  expect(await verdictsOf(`${folder}/list`)).toEqual([
    'differs b',
    'missing gone',
    'unreadable sub',
    'bad-line list, line 6',
    'matches a',
  ]);
});

const line = `${md5('x')}  sub/é.iso`;
test.each([
  ['a mark and Windows line ends', `\uFEFF${line}\r\n`],
  ['old Mac line ends', `${line}\r`],
  ['UTF-16', Buffer.from(`\uFEFF${line}\r\n`, 'utf16le')],
  ['UTF-16, high byte first', Buffer.from(`\uFEFF${line}\r\n`, 'utf16le').swap16()],
  ['a Windows code page', Buffer.from(line, 'latin1')],
  ['backslashes and capitals', `${md5('x').toUpperCase()} *sub\\é.iso`],
  ['one space', line.replace('  ', ' ')],
  ['spaces around it', `  ${line} \t`],
  ['accents as a Mac spells them', line.normalize('NFD')],
  ['OpenSSL’s form', `MD5(sub/é.iso)= ${md5('x')}`],
])('a list with %s is read', async (_, list) => {
  const folder = folderWith({ 'sub/é.iso': 'x', list });
  expect(await verdictsOf(`${folder}/list`)).toEqual([expect.stringMatching(/^matches /)]);
});

test('a bare checksum is for the file that the list is named after', async () => {
  const folder = folderWith({ 'a.iso': 'x', 'a.iso.md5': `${md5('x')} \n` });
  expect(await verdictsOf(`${folder}/a.iso.md5`)).toEqual(['matches a.iso']);
});

test('a file without checksums is refused, not passed', async () => {
  await expect(appWithTools().verify(`${folderWith({ a: 'hello' })}/a`)).rejects.toThrow('holds no MD5');
});

onLinux('what has no content is reported', async () => {
  const folder = folderWith({ a: 'a', 'sub/': '' });
  symlinkSync('nowhere', `${folder}/broken`);
  symlinkSync('sub', `${folder}/way`);
  execFileSync('mkfifo', [`${folder}/pipe`]);
  const { run, problems } = engine();
  await run('makeChecksums', { sources: [folder], target: `${folder}/sums`, algorithm: 'md5' });
  expect(problems.map(({ path }) => path.slice(folder.length))).toEqual(['/broken', '/pipe', '/way']);
  expect(readFileSync(`${folder}/sums`, 'utf8')).toBe(`${md5('a')}  a\n`);
});

test('writing one is undone and redone', async () => {
  const folder = folderWith({ 'in/a': 'a' });
  const { perform, revise, verify } = appWithTools();
  const target = `${folder}/out/a.md5`;
  await perform('tools:make-checksums', {
    sources: [`${folder}/in`],
    target,
    algorithm: 'md5',
    makesFolder: true,
  });
  await revise('undo');
  expect(existsSync(`${folder}/out`)).toBe(false);
  await revise('redo');
  expect(readFileSync(target, 'utf8')).toBe(`${md5('a')}  ../in/a\n`);
  rmSync(`${folder}/in/a`);
  expect((await verify(target)).counts).toMatchObject({ missing: 1, matches: 0 });
});
