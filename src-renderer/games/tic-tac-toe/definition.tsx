import { createRandom } from '@shared/games/random';
import { positionOf, startRound, withMove, withNextProblem } from '@shared/games/tic-tac-toe/daily';
import type { Match } from '@shared/games/tic-tac-toe/match';
import { chooseMove } from '@shared/games/tic-tac-toe/opponent';
import { resultOf, ticTacToeRules } from '@shared/games/tic-tac-toe/rules';
import { defineTurnGame } from '../../arcade/definition';
import { freshSeed } from '../../arcade/seeds';
import { Stage } from '../puzzles/PuzzleLayout';
import { useAutoplay } from '../puzzles/timing';
import { type DailyGo, DailyProblems } from './DailyProblems';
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

/** Only daily rounds keep a replay. */
function Replay({ replay, isActive }: { replay: DailyGo; isActive: boolean }) {
  const played = replay.round;
  const shown = useAutoplay(
    isActive,
    800,
    () => startRound(played.seed),
    (round) => {
      const cell = played.positions[round.positions.length - 1]?.moves[positionOf(round).moves.length];
      return cell === undefined ? withNextProblem(round) : withMove(round, cell);
    },
  );
  return (
    <Stage game="tic-tac-toe">
      <Noughts position={positionOf(shown)} />
    </Stage>
  );
}

export async function loadDefinition() {
  await options.loaded;
  return defineTurnGame<Match, DailyGo>({
    rulesVersion: 1,
    modes: [
      { id: 'computer', label: 'Versus computer' },
      { id: 'two-players', label: 'Two players' },
      { id: 'daily', label: 'Daily challenge' },
    ],
    help: {
      paragraphs: [
        'Take turns to mark a cell. Three of your marks in a row, a column or a diagonal win.',
        'Click a cell, press 1 to 9, or use the arrows and Enter. U undoes a move, H gives a hint and N starts the next game.',
        'Easy only takes a win that is in reach. Medium also blocks yours, so beat it with two threats at once. Unbeatable can at best be held to a draw.',
        'Two or more wins in a row, without hints or undo, enter the score table when the streak ends.',
        'The daily challenge is five positions against the unbeatable computer: force the win, or hold the draw. Your first go earns the medal.',
      ],
    },
    Board: TicTacToe,
    Daily: DailyProblems,
    Demo,
    Replay,
  });
}
