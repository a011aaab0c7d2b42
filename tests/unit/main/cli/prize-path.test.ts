import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealBoard } from '@shared/games/prize-path/board';
import { boardRows } from '@shared/games/prize-path/board-text';
import { createRandom } from '@shared/games/random';
import { asJpeg, asPng, boardScene, covered, render } from '../../../support/prize-screenshot';
import { folderWith, twindeck } from '../../../support/unit';

const board = dealBoard(createRandom(11));

function run(content: string | Uint8Array, ...args: string[]) {
  return twindeck(['prize-path', 'board', ...args], { cwd: folderWith({ board: content }) });
}

test('a PNG, a JPEG and UTF-16 text of one board give the same JSON', async () => {
  const picture = render(boardScene(board));
  const text = Buffer.from(`\uFEFF${boardRows(board).join('\r\n')}`, 'utf16le');
  const [first, ...others] = await Promise.all(
    [asPng(picture), asJpeg(picture, 70), text].map((file) => run(file, '--json')),
  );
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(first!.stdout)).toMatchObject({ rows: boardRows(board), paths: 507_328 });
  expect(others).toEqual([first, first]);
});

test('--steps and --start change the search', async () => {
  const { stdout } = await run('012\n003\n', '--steps', '3', '--start', '1,1');
  expect(stdout).toContain('5 complete paths of 3 moves from row 1, column 1');
  expect(stdout).toMatch(/^Most valuable +6 +1 +RRD$/m);
});

test('a board with no complete path exits with 1', async () => {
  const { status, stdout, stderr } = await run('01\n23', '--json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { rows: ['01', '23'], objectives: {}, histogram: {}, paths: 0 },
  ]);
  expect(stderr).toContain('No path of 15 moves');
});

test('a doubtful cell is named', async () => {
  const scene = covered(boardScene(board), { x: 0.15, y: 1.2, width: 0.7, height: 0.6 }, [30, 60, 255]);
  expect((await run(asPng(render(scene)))).stderr).toContain('row 2, column 1 is unclear');
});

test.each<[string, string | Uint8Array, string[]]>([
  ['board: No board was found', asPng(render(() => [200, 220, 255], 50)), []],
  ['board: Line 2 has “7”', '012\n372', []],
  ['board: It is not a PNG', Buffer.from('GIF89a\x01\0\x01\0\0\0\0;'), []],
  ['--start takes ROW,COLUMN from 1,1 to 2,3', '012\n302', ['--start', '3,1']],
  ['too much to search', boardRows(board).join('\n'), ['--steps', '40']],
])('refuses with "%s"', async (message, content, args) => {
  expect(await run(content, ...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

const samples = process.env.TWINDECK_SAMPLES;

test.skipIf(!samples)('real screenshots give every expected figure', async () => {
  const folder = join(samples!, 'prize-path');
  const entries = Object.entries<object>(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));
  expect(entries).not.toHaveLength(0);
  for (const [name, expected] of entries) {
    const { stdout, stderr } = await twindeck(['prize-path', join(folder, name), '--json']);
    expect([JSON.parse(stdout), stderr]).toEqual([{ ...expected, paths: 507_328 }, '']);
  }
});
