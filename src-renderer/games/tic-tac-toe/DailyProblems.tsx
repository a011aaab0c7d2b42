import { useMemo, useState } from 'react';
import { seedOfDay } from '@shared/games/arcade/daily';
import {
  type DailyRound,
  bestMove,
  dailyChallenge,
  positionOf,
  problemsOf,
  solvedCount,
  startRound,
  verdictsOf,
  withMove,
  withNextProblem,
} from '@shared/games/tic-tac-toe/daily';
import { markToMove } from '@shared/games/tic-tac-toe/rules';
import { hasPlayed, recordDaily, today } from '../../arcade/daily';
import type { BoardProps } from '../../arcade/definition';
import { type Sound, playSound } from '../../arcade/sound';
import { countFinishedGame } from '../../arcade/statistics';
import { DailyMarks } from '../puzzles/DailyMarks';
import { PuzzleLayout, Stats, Status } from '../puzzles/PuzzleLayout';
import { ActionButton } from '../puzzles/actions';
import { puzzleSounds } from '../puzzles/sounds';
import { afterCelebration, useAfter } from '../puzzles/timing';
import { markSounds, thinkingMs, useRefusal } from './moves';
import { Noughts } from './Noughts';

/** A go at the day's problems, as it is saved. */
export interface DailyGo {
  readonly day: string;
  readonly isPractice: boolean;
  readonly round: DailyRound;
}

const tasks = { win: 'You are X. Force a win.', draw: 'You are X. Hold the draw.' };

function newGo(day: string): DailyGo {
  return { day, isPractice: hasPlayed('tic-tac-toe', day), round: startRound(seedOfDay(day)) };
}

export function DailyProblems({ saved, isActive, save, clearSave, submitResult }: BoardProps<DailyGo>) {
  const [go, setGo] = useState(() => saved ?? newGo(today()));
  const { day, round, isPractice } = go;
  const goal = useMemo(() => dailyChallenge(day), [day]);
  const position = positionOf(round);
  const refusal = useRefusal(position);
  const number = round.positions.length;
  const verdicts = verdictsOf(round);
  const verdict = verdicts[number - 1];
  const isOver = verdicts.at(-1) !== undefined;
  const mover = verdict === undefined ? markToMove(position) : undefined;

  const update = (next: DailyGo, sound: Sound) => {
    setGo(next);
    playSound(sound);
    save(next, `Daily challenge ${day}, problem ${next.round.positions.length}`);
  };
  const finish = (done: DailyGo) => {
    const score = solvedCount(done.round);
    clearSave();
    countFinishedGame('tic-tac-toe');
    if (isPractice) return;
    recordDaily('tic-tac-toe', goal, score);
    if (score > 0) afterCelebration(() => submitResult({ table: 'daily', score, detail: day }, done));
  };
  const place = (cell: number) => {
    const next = withMove(round, cell);
    if (!next) return refusal.refuse(cell);
    const after = verdictsOf(next);
    update({ ...go, round: next }, markSounds[markToMove(position)]);
    if (after[number - 1] !== undefined) playSound(after[number - 1] ? puzzleSounds.win : puzzleSounds.lose);
    if (after.at(-1) !== undefined) finish({ ...go, round: next });
  };
  const goOn = () => {
    const next = withNextProblem(round);
    update(next ? { ...go, round: next } : newGo(day), puzzleSounds.deal);
  };
  useAfter(isActive && mover === 'O' ? thinkingMs : undefined, position, () => place(bestMove(round)));

  const task = tasks[problemsOf(round.seed)[number - 1]?.goal ?? 'win'];
  const headline = isOver
    ? `${solvedCount(round)} of ${verdicts.length} solved`
    : verdict
      ? 'Solved'
      : 'Missed';
  return (
    <PuzzleLayout
      game="tic-tac-toe"
      round={`${number} ${isPractice}`}
      banner={
        mover ? undefined : { text: headline, isTriumph: isOver && solvedCount(round) >= goal.marks.bronze }
      }
      board={
        <Noughts
          position={position}
          inHand={mover === 'X' ? 'X' : undefined}
          refused={refusal.cell}
          onChoose={mover === 'X' ? place : undefined}
        />
      }
    >
      <h2>Daily challenge {day}</h2>
      <Stats
        items={[
          ['Problem', `${number}/${verdicts.length}`],
          ['Solved', solvedCount(round)],
        ]}
      />
      <Status tone={mover ? (refusal.text ? 'warning' : undefined) : 'result'}>
        <h2>{mover ? task : headline}</h2>
        {mover && <p>{refusal.text ?? (mover === 'X' ? 'Your move.' : 'The computer is thinking…')}</p>}
      </Status>
      <div className="puzzle-buttons">
        <ActionButton
          action="next"
          label={isOver ? 'Play again' : 'Next problem'}
          isPrimary={!mover}
          run={mover ? undefined : goOn}
        />
      </div>
      <DailyMarks goal={goal} score={isOver ? solvedCount(round) : undefined} isPractice={isPractice} />
      <p className="puzzle-keys">
        Press 1 to 9, or use the arrows and Enter. N sets up the next problem. The computer never slips.
      </p>
    </PuzzleLayout>
  );
}
