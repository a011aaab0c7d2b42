import { createRandom } from '@shared/games/random';
import type { Match } from '@shared/games/tic-tac-toe/match';
import { chooseMove } from '@shared/games/tic-tac-toe/opponent';
import { resultOf, ticTacToeRules } from '@shared/games/tic-tac-toe/rules';
import { defineTurnGame } from '../../arcade/definition';
import { freshSeed } from '../../arcade/seeds';
import { Stage } from '../puzzles/PuzzleLayout';
import { useAutoplay } from '../puzzles/timing';
import { Noughts } from './Noughts';
import { TicTacToe, options } from './TicTacToe';

function Demo({ isActive }: { isActive: boolean }) {
  const position = useAutoplay(
    isActive,
    650,
    () => ticTacToeRules.start(0),
    (now) =>
      resultOf(now)
        ? undefined
        : ticTacToeRules.play(now, chooseMove(now, 'medium', createRandom(freshSeed()))),
  );
  return (
    <Stage game="tic-tac-toe">
      <Noughts position={position} />
    </Stage>
  );
}

export async function loadDefinition() {
  await options.loaded;
  return defineTurnGame<Match>({
    rulesVersion: 1,
    modes: [
      { id: 'computer', label: 'Versus computer' },
      { id: 'two-players', label: 'Two players' },
    ],
    help: {
      paragraphs: [
        'Take turns to mark a cell. Three of your marks in a row, a column or a diagonal win.',
        'Click a cell, press 1 to 9, or use the arrows and Enter. U undoes a move, H gives a hint and N starts the next game.',
        'Easy only takes a win that is in reach. Medium also blocks yours, so beat it with two threats at once. Unbeatable can at best be held to a draw.',
        'Two or more wins in a row, without hints or undo, enter the score table when the streak ends.',
      ],
    },
    Board: TicTacToe,
    Demo,
  });
}
