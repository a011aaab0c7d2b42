import { forgottenMatches, perfectRecallMoves } from '@shared/games/memory/recall';
import { movesMade, outcomeOf, pairsOf } from '@shared/games/memory/rules';
import { plural } from '@shared/text/format';
import { Status } from '../puzzles/PuzzleLayout';
import { faceName } from './art';
import { type Round, playerNames } from './round';
import { formatClock } from './stopwatch';

/** Undefined while the game goes on. */
export function headlineOf(round: Round): string | undefined {
  const outcome = outcomeOf(round.table);
  if (outcome === 'playing') return undefined;
  if (round.rival === 'solo') return 'All pairs found';
  if (outcome === 'drawn') return 'It is a draw';
  const winner = playerNames(round)[outcome === 'won' ? 0 : 1];
  return winner === 'You' ? 'You win' : `${winner} wins`;
}

function describePlay(round: Round): string {
  const { flips, faces, turn } = round.table;
  const isMidMove = flips.length % 2 === 1;
  const [first, second] = flips.slice(isMidMove ? -1 : -2).map((card) => faceName(faces[card] ?? 0));
  const player = playerNames(round)[turn];
  const whose = round.rival === 'solo' ? '' : ` ${player === 'You' ? 'Your' : `${player}’s`} turn.`;
  if (!first) return `Turn a card to begin.${whose}`;
  if (isMidMove) return `Card ${flips.at(-1)! + 1}: ${first}. Where is the other?`;
  return (first === second ? `A pair: ${first}!` : `No match: ${first} and ${second}.`) + whose;
}

function SoloResult({ table, elapsedMs }: Round) {
  const moves = movesMade(table);
  const par = perfectRecallMoves(table.faces.length / 2);
  const forgotten = forgottenMatches(table);
  return (
    <>
      <p>
        <strong>{plural(moves, 'move')}</strong> in {formatClock(elapsedMs)}. Perfect recall averages{' '}
        {par.toFixed(2)}, so you took {Math.abs(moves - par).toFixed(2)} {moves < par ? 'fewer' : 'more'}.
      </p>
      <p>
        {forgotten === 0
          ? 'You never missed a card that you had seen.'
          : `${plural(forgotten, 'time')}, you missed a card that you had seen.`}
      </p>
    </>
  );
}

export function Commentary({ round }: { round: Round }) {
  const headline = headlineOf(round);
  if (!headline) return <Status>{describePlay(round)}</Status>;
  const pairs = [pairsOf(round.table, 0), pairsOf(round.table, 1)];
  return (
    <Status tone="result">
      <h2>{headline}</h2>
      {round.rival === 'solo' ? (
        <SoloResult {...round} />
      ) : (
        <p>
          {plural(Math.max(...pairs), 'pair')} to {Math.min(...pairs)}.
        </p>
      )}
    </Status>
  );
}
