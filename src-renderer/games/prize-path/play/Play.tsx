import { CalendarDays, ChartColumn, Repeat } from 'lucide-react';
import { useMemo, useState } from 'react';
import {
  type Board,
  type Direction,
  directionNames,
  directions,
  neighbour,
  scoreOf,
  walk,
} from '@shared/games/prize-path/board';
import { dailyChallenge } from '@shared/games/prize-path/daily';
import { canFinish, hintFor, prizePathRules } from '@shared/games/prize-path/play';
import { type Analysis, analyse, standingOf } from '@shared/games/prize-path/search';
import { formatCount, plural } from '@shared/text/format';
import { recordDaily } from '../../../arcade/daily';
import type { BoardProps } from '../../../arcade/definition';
import { type Sound, playSound } from '../../../arcade/sound';
import { countFinishedGame } from '../../../arcade/statistics';
import { Button } from '../../../ui/Button';
import { Checkbox } from '../../../ui/fields';
import { DailyMarks } from '../../puzzles/DailyMarks';
import { PuzzleLayout, Stats, Status } from '../../puzzles/PuzzleLayout';
import { ActionButton } from '../../puzzles/actions';
import { puzzleSounds } from '../../puzzles/sounds';
import { afterCelebration } from '../../puzzles/timing';
import { describePrize } from '../art';
import { formatShare } from '../figures';
import { BoardNumber } from './BoardNumber';
import { Trail } from './Trail';
import { type Attempt, dailyAttempt, markSeen, numberedAttempt, titleOf } from './attempt';

const stepSounds: readonly Sound[] = [
  [{ wave: 'triangle', hz: [200, 150], durationMs: 60 }],
  ...['C6 E6:2', 'C6 E6 G6:3', 'C6 E6 G6 C7 E7:4'].map((notes): Sound => [
    { wave: 'pulse', notes, stepMs: 45, volume: 0.22 },
  ]),
];
const warningSound: Sound = [{ wave: 'square', notes: 'A3 - A3:2', stepMs: 70, volume: 0.25, delayMs: 80 }];

function bestOf(board: Board, analysis: Analysis) {
  const [path = ''] = analysis.best.most.paths;
  return { path, score: scoreOf(board, path) };
}

function Result({ attempt, analysis }: { attempt: Attempt; analysis: Analysis }) {
  const score = scoreOf(attempt.board, attempt.path);
  const best = bestOf(attempt.board, analysis).score;
  const { rank, equal, worse } = standingOf(analysis, score);
  return (
    <Status tone="result">
      <h2>
        {score === best
          ? `A best path: ${plural(score, 'point')}`
          : `${plural(score, 'point')}; the best is ${best}`}
      </h2>
      <p>
        Rank <strong>{formatCount(rank)}</strong> of {plural(analysis.pathCount, 'path')}
        {equal > 1 && `, shared with ${plural(equal - 1, 'other')}`}. You beat{' '}
        {formatShare(worse, analysis.pathCount)} of them.
      </p>
    </Status>
  );
}

function Guidance({
  attempt,
  hinted,
  isDoomed,
}: {
  attempt: Attempt;
  hinted?: Direction;
  isDoomed: boolean;
}) {
  const { board, path } = attempt;
  const left = plural(board.steps - path.length, 'move');
  if (isDoomed) {
    const reason = prizePathRules.outcome(attempt) === 'lost' ? 'Dead end' : 'Dead end ahead';
    return (
      <Status tone="warning">{`${reason}: there is no room for the last ${left}. Undo to go back.`}</Status>
    );
  }
  if (hinted) return <Status>The best way on is {directionNames[hinted]}.</Status>;
  const head = walk(board, path)?.at(-1) ?? board.start;
  const ways = directions
    .filter((direction) => prizePathRules.play(attempt, direction))
    .map(
      (direction) =>
        `${directionNames[direction]}, ${describePrize(board.prizes[neighbour(board, head, direction)!])}`,
    );
  return (
    <Status>
      <p>
        {path
          ? `${plural(scoreOf(board, path), 'point')} so far, and ${left} to go.`
          : `Collect all you can in exactly ${left}, never on the same cell twice.`}
      </p>
      <p className="visually-hidden">You can go {ways.join('; ')}.</p>
    </Status>
  );
}

interface PlayProps extends Pick<BoardProps<Attempt>, 'submitResult'> {
  readonly attempt: Attempt;
  readonly onChange: (attempt: Attempt) => void;
  readonly onAnalyse: () => void;
}

export function Play({ attempt, onChange, onAnalyse, submitResult }: PlayProps) {
  const { board, path } = attempt;
  const [hinted, setHinted] = useState<Direction>();
  const [showsBest, setShowsBest] = useState(false);
  const [roundCount, setRoundCount] = useState(0);
  const cells = walk(board, path) ?? [];
  const head = cells.at(-1) ?? board.start;
  const isFinished = path.length === board.steps;
  const isDoomed = !canFinish(attempt);
  const analysis = useMemo(() => (isFinished ? analyse(board) : undefined), [board, isFinished]);
  const best = analysis && bestOf(board, analysis);
  const score = scoreOf(board, path);
  const goal = useMemo(() => (attempt.day ? dailyChallenge(attempt.day) : undefined), [attempt.day]);

  const update = (next: Attempt, sound: Sound | undefined) => {
    onChange(next);
    setHinted(undefined);
    if (sound) playSound(sound);
  };
  const begin = (next: Attempt) => {
    update(next, puzzleSounds.deal);
    setShowsBest(false);
    setRoundCount(roundCount + 1);
  };
  const backTo = (length: number) =>
    update({ ...attempt, path: path.slice(0, length), undoCount: attempt.undoCount + 1 }, puzzleSounds.undo);
  const finish = (done: Attempt) => {
    const [points, most] = [scoreOf(board, done.path), bestOf(board, analyse(board)).score];
    playSound(points === most ? puzzleSounds.win : puzzleSounds.draw);
    markSeen(done);
    countFinishedGame('prize-path');
    if (goal && done.isScored) recordDaily('prize-path', goal, points);
    const result = {
      table: done.day ? 'daily' : 'any',
      score: Math.round((100 * points) / most),
      tieBreak: done.undoCount,
      detail: `${points} of ${most}, ${done.day ?? `board ${done.seed}`}`,
    };
    if (done.isScored) afterCelebration(() => submitResult(result, done));
  };
  /** Returns where the walker then stands. */
  const goTo = (cell: number | undefined): number => {
    if (cell === head) return head;
    const direction = directions.find((each) => neighbour(board, head, each) === cell);
    const next = direction && prizePathRules.play(attempt, direction);
    if (cell !== undefined && next) {
      update({ ...attempt, ...next }, stepSounds[board.prizes[cell] ?? 0]);
      if (!canFinish(next)) playSound(warningSound);
      else if (prizePathRules.outcome(next) === 'won') finish({ ...attempt, ...next });
      return cell;
    }
    if (cell !== undefined && cells.includes(cell)) {
      backTo(cells.indexOf(cell));
      return cell;
    }
    playSound(puzzleSounds.refuse);
    return head;
  };
  const hint = () => {
    update({ ...attempt, isScored: false }, puzzleSounds.hint);
    markSeen(attempt);
    setHinted(hintFor(attempt));
  };

  return (
    <PuzzleLayout
      game="prize-path"
      round={roundCount}
      banner={
        best && {
          text: score === best.score ? 'Best path!' : `${score} of ${best.score}`,
          isTriumph: score === best.score,
        }
      }
      board={
        <Trail
          key={roundCount}
          board={board}
          path={path}
          hinted={hinted}
          isDoomed={isDoomed}
          bestPath={showsBest ? best?.path : undefined}
          onChoose={isFinished ? undefined : goTo}
        />
      }
    >
      <h2>
        {titleOf(attempt)} {!attempt.isScored && <small className="muted">practice</small>}
      </h2>
      <Stats
        items={[
          ['Points', score],
          ['Moves left', board.steps - path.length],
        ]}
      />
      {analysis ? (
        <Result attempt={attempt} analysis={analysis} />
      ) : (
        <Guidance attempt={attempt} hinted={hinted} isDoomed={isDoomed} />
      )}
      {goal && (
        <DailyMarks goal={goal} score={isFinished ? score : undefined} isPractice={!attempt.isScored} />
      )}
      {isFinished && <Checkbox label="Show the best path" value={showsBest} onChange={setShowsBest} />}
      <div className="puzzle-buttons">
        {isFinished ? (
          <>
            <Button icon={Repeat} onClick={() => begin({ ...attempt, path: '', isScored: false })}>
              Try again
            </Button>
            <Button icon={ChartColumn} onClick={onAnalyse}>
              Analyse
            </Button>
          </>
        ) : (
          <>
            <ActionButton
              action="undo"
              isPrimary={isDoomed}
              run={path ? () => backTo(path.length - 1) : undefined}
            />
            <ActionButton action="hint" run={isDoomed ? undefined : hint} />
          </>
        )}
        <ActionButton
          action="next"
          label="New board"
          isPrimary={isFinished}
          run={() => begin(numberedAttempt())}
        />
        <Button icon={CalendarDays} onClick={() => begin(dailyAttempt())}>
          Daily board
        </Button>
      </div>
      <BoardNumber key={attempt.seed} seed={attempt.seed} onChoose={(seed) => begin(numberedAttempt(seed))} />
      <p className="puzzle-keys">
        Walk with the arrows, or click or drag. Step back to undo. A hint makes the board practice.
      </p>
    </PuzzleLayout>
  );
}
