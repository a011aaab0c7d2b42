import { expect, test } from 'vitest';
import { twindeck } from '../../../support/unit';

async function play(answers: string[], ...args: string[]) {
  const run = await twindeck(['tic-tac-toe', ...args], { input: answers.join('\r\n') });
  return {
    ...run,
    results: run.stdout.split('\n').filter((line) => /^([XO] wins|It is a draw)$/.test(line)),
  };
}

test('two people play three games, one for each result', async () => {
  const answers = 'human 1 4 2 5 3 y 1 4 2 5 9 6 YES 1 2 3 5 4 6 8 7 9 n'.split(' ');
  const { status, stdout, results } = await play(answers);
  expect([status, results]).toEqual([0, ['X wins', 'O wins', 'It is a draw']]);
  expect(stdout).toContain(' X | X | X\n---+---+---\n O | O | 6');
  expect(stdout).toContain('Tally: X 1, O 1, tied 1');
});

test('it asks again after invalid input or a taken cell, and the turn stays', async () => {
  const { stdout, results } = await play([
    'robot',
    '1',
    '',
    '0',
    '10',
    'x',
    ' 1 ',
    '1',
    '4',
    '2',
    '5',
    '3',
    'maybe',
  ]);
  expect(stdout.match(/^Invalid/gm)).toHaveLength(6);
  expect(stdout).toContain('Cell 1 is already taken. Choose a free one.\nO to move');
  expect(results).toEqual(['X wins']);
});

test('unbeatable beats a player who takes the cells in order, and --vs skips the question', async () => {
  const { stdout, results } = await play('1 2 3 4 5 6 7 8 9'.split(' '), '--vs', 'unbeatable');
  expect(results).toEqual(['O wins']);
  expect(stdout).not.toContain('Opponent');
});

test('the end of input in mid-game is a clean exit, and a seed repeats the computer’s moves', async () => {
  const args = ['--vs', 'easy', '--mark', 'o', '--seed', '5'];
  const [first, second] = await Promise.all([play([], ...args), play([], ...args)]);
  expect(first).toMatchObject({ status: 0, stderr: '', results: [], stdout: second.stdout });
  expect(first.stdout).toMatch(/^The computer \(X\) takes cell \d/);
});

test('an unknown opponent is refused', async () => {
  expect(await play([], '--vs', 'hard')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('“hard”'),
  });
});
