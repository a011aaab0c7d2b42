import { expect, test } from 'vitest';
import {
  type Match,
  computerMove,
  nextGame,
  startMatch,
  streakOf,
  tallyOf,
  undone,
} from '@shared/games/tic-tac-toe/match';
import { adviceFor, candidateMoves } from '@shared/games/tic-tac-toe/opponent';
import {
  type Mark,
  type Position,
  allCells,
  legalMoves,
  markAt,
  markToMove,
  ticTacToeRules as rules,
  winningLines,
} from '@shared/games/tic-tac-toe/rules';

const after = (...moves: number[]): Position => ({ first: 'X', moves });

/** Counts every game by its outcome, with the moves that `choices` allows. Each position is expanded once. */
function everyGame(choices: (position: Position) => number[]) {
  const positions = new Map<string, Record<string, number>>();
  const gamesFrom = (position: Position) => {
    const key = allCells.map((cell) => markAt(position, cell)).join();
    if (!positions.has(key)) {
      const outcome = rules.outcome(position);
      const moves = outcome === 'playing' ? choices(position) : [];
      const games: Record<string, number> = moves.length > 0 ? {} : { [outcome]: 1 };
      for (const cell of moves)
        for (const [ending, count] of Object.entries(gamesFrom(rules.play(position, cell)!)))
          games[ending] = (games[ending] ?? 0) + count;
      positions.set(key, games);
    }
    return positions.get(key)!;
  };
  return { games: gamesFrom(rules.start(0)), positionCount: positions.size };
}

test('the rules produce 255,168 games and 5,478 positions', () => {
  const { games, positionCount } = everyGame((position) =>
    allCells.filter((cell) => rules.play(position, cell)),
  );
  expect(games).toEqual({ won: 131_184, lost: 77_904, drawn: 46_080 });
  expect(Object.values(games).reduce((sum, count) => sum + count)).toBe(255_168);
  expect(positionCount).toBe(5478);
});

test('a taken cell, a cell off the board and a move after the end are illegal', () => {
  expect([4, -1, 9, 0.5].map((cell) => rules.play(after(4), cell))).toEqual(Array(4).fill(undefined));
  expect(rules.play(after(0, 3, 1, 4, 2), 5)).toBeUndefined();
});

test('one move can complete two lines', () => {
  expect(winningLines(after(1, 4, 2, 5, 3, 7, 6, 8, 0))).toEqual([
    [0, 1, 2],
    [0, 3, 6],
  ]);
});

test.each<Mark>(['X', 'O'])(
  'as %s, neither unbeatable nor the hints lose to any sequence of moves',
  (mark) => {
    const outcomesWith = (choices: (position: Position) => number[]) =>
      Object.keys(
        everyGame((position) => (markToMove(position) === mark ? choices : legalMoves)(position)).games,
      ).sort();
    const unbeaten = ['drawn', mark === 'X' ? 'won' : 'lost'];
    expect(outcomesWith((position) => candidateMoves(position, 'unbeatable'))).toEqual(unbeaten);
    expect(outcomesWith((position) => [adviceFor(position)!.cell])).toEqual(unbeaten);
    expect(outcomesWith((position) => candidateMoves(position, 'medium'))).toEqual(['drawn', 'lost', 'won']);
  },
);

test('every skill takes a win, and only easy overlooks a threat', () => {
  for (const skill of ['easy', 'medium', 'unbeatable'] as const)
    expect(candidateMoves(after(0, 3, 1, 4), skill)).toEqual([2]);
  expect(candidateMoves(after(0, 4, 1), 'medium')).toEqual([2]);
  expect(candidateMoves(after(0, 4, 1), 'easy')).toHaveLength(6);
});

test('a hint says where best play leads, and blocks even in a lost position', () => {
  expect(adviceFor(after())?.outlook).toBe('draw');
  expect(adviceFor(after(4, 1))?.outlook).toBe('win');
  expect(adviceFor(after(0, 1, 4, 2, 6))).toEqual({ cell: expect.toBeOneOf([3, 8]), outlook: 'loss' });
});

const match = startMatch({ opponent: 'easy', mark: 'X', starter: 'alternate' }, 1);
const won: Match = { ...match, position: after(0, 3, 1, 4, 2) };

test('undo takes back the computer’s reply too, and a result with it', () => {
  expect(undone({ ...match, position: after(0, 3, 1, 4) })?.position).toEqual(after(0, 3));
  expect(undone({ ...match, opponent: 'human', position: after(0, 3) })?.position).toEqual(after(0));
  expect(undone({ ...match, mark: 'O', position: after(0) })).toBeUndefined();
  expect([tallyOf(won).X, tallyOf(undone(won)!).X]).toEqual([1, 0]);
});

test('the next game keeps the tally and the streak, and lets the other side start', () => {
  const next = nextGame(won);
  expect([tallyOf(next), streakOf(next), next.position.first]).toEqual([{ X: 1, O: 0, draw: 0 }, 1, 'O']);
  expect(allCells).toContain(computerMove(next));
  expect(computerMove(match)).toBeUndefined();
  expect(streakOf({ ...won, isAssisted: true })).toBe(0);
});
