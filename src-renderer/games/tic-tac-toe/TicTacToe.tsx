import { useState } from 'react';
import {
  type Match,
  type MatchSetup,
  computerMove,
  nextGame,
  startMatch,
  streakOf,
  tallyOf,
  undone,
} from '@shared/games/tic-tac-toe/match';
import { adviceFor } from '@shared/games/tic-tac-toe/opponent';
import {
  describeResult,
  markToMove,
  otherMark,
  resultOf,
  ticTacToeRules,
} from '@shared/games/tic-tac-toe/rules';
import type { BoardProps } from '../../arcade/definition';
import { freshSeed } from '../../arcade/seeds';
import { type Sound, playSound } from '../../arcade/sound';
import { countFinishedGame } from '../../arcade/statistics';
import { Field, Select } from '../../ui/fields';
import { PuzzleLayout, Stats, Status } from '../puzzles/PuzzleLayout';
import { ActionButton } from '../puzzles/actions';
import { puzzleOptions } from '../puzzles/options';
import { puzzleSounds } from '../puzzles/sounds';
import { useAfter } from '../puzzles/timing';
import { markSounds, thinkingMs, useRefusal } from './moves';
import { Noughts, cellNames } from './Noughts';

export const options = puzzleOptions('tic-tac-toe');

const minStreakRecorded = 2;
const skills = [
  ['easy', 'Computer: easy'],
  ['medium', 'Computer: medium'],
  ['unbeatable', 'Computer: unbeatable'],
] as const;
const marks = [
  ['X', 'X'],
  ['O', 'O'],
] as const;
const starters = (player: string, opponent: string) =>
  [
    ['player', player],
    ['opponent', opponent],
    ['alternate', 'Take turns'],
  ] as const;
const outlooks = {
  win: 'It leads to a win.',
  draw: 'It holds at least a draw.',
  loss: 'Only a slip by the other side can save you now.',
};

function rememberedSetup(mode: string | undefined): MatchSetup {
  return {
    opponent: mode === 'two-players' ? 'human' : options.choice('skill', skills, 'medium'),
    mark: options.choice('mark', marks, 'X'),
    starter: options.choice('starter', starters('', ''), 'player'),
  };
}

function describeTurn(match: Match): string {
  const { position, opponent, mark } = match;
  const mover = markToMove(position);
  const last = position.moves.at(-1);
  const before = last === undefined ? '' : `${otherMark(mover)} took the ${cellNames[last]}. `;
  if (opponent === 'human') return `${before}${mover} to move.`;
  return before + (mover === mark ? `Your move, ${mark}.` : 'The computer is thinking…');
}

export function TicTacToe({ mode, saved, isActive, save, submitResult }: BoardProps<Match>) {
  const [match, setMatch] = useState(() => saved ?? startMatch(rememberedSetup(mode), freshSeed()));
  const [advice, setAdvice] = useState<ReturnType<typeof adviceFor>>();
  const { position, opponent, mark } = match;
  const result = resultOf(position);
  const reply = computerMove(match);
  const isPlayersTurn = !result && reply === undefined;
  const isTwoPlayers = opponent === 'human';
  const previous = undone(match);
  const tally = tallyOf(match);
  const refusal = useRefusal(position);

  const update = (next: Match, sound: Sound) => {
    const { X, O, draw } = tallyOf(next);
    setMatch(next);
    setAdvice(undefined);
    playSound(sound);
    save(next, `X ${X}, O ${O}, drawn ${draw}`);
  };
  const place = (cell: number) => {
    const next = ticTacToeRules.play(position, cell);
    if (!next) {
      setAdvice(undefined);
      return refusal.refuse(cell);
    }
    update({ ...match, position: next }, markSounds[markToMove(position)]);
    const ending = resultOf(next);
    if (ending) countFinishedGame('tic-tac-toe');
    if (ending === 'draw') playSound(puzzleSounds.draw);
    else if (ending) playSound(isTwoPlayers || ending === mark ? puzzleSounds.win : puzzleSounds.lose);
  };
  /** A streak is recorded when it ends: with a game not won, or with a change of setup. */
  const begin = (next: Match) => {
    const streak = Math.max(match.earlierStreak, streakOf(match));
    update(next, puzzleSounds.deal);
    if (
      next.earlierStreak === 0 &&
      streak >= minStreakRecorded &&
      (opponent === 'easy' || opponent === 'medium')
    )
      submitResult({ table: opponent, score: streak, detail: `As ${mark}` });
  };
  const change = (changes: Partial<MatchSetup>) => {
    const next = startMatch({ ...match, ...changes }, freshSeed());
    options.set({
      mark: next.mark,
      starter: next.starter,
      ...(next.opponent !== 'human' && { skill: next.opponent }),
    });
    begin(next);
  };
  const advise = () => {
    update({ ...match, isAssisted: true }, puzzleSounds.hint);
    setAdvice(adviceFor(position));
  };
  useAfter(isActive && reply !== undefined ? thinkingMs : undefined, position, () => place(reply!));

  const stat = (side: typeof mark) =>
    [
      isTwoPlayers ? side : `${side === mark ? 'You' : 'Computer'} (${side})`,
      tally[side],
      !result && markToMove(position) === side,
    ] as const;
  return (
    <PuzzleLayout
      game="tic-tac-toe"
      round={match.seed}
      banner={
        result && {
          text: describeResult(result),
          isTriumph: result !== 'draw' && (isTwoPlayers || result === mark),
        }
      }
      board={
        <Noughts
          position={position}
          inHand={isPlayersTurn ? markToMove(position) : undefined}
          hinted={advice?.cell}
          refused={refusal.cell}
          onChoose={isPlayersTurn ? place : undefined}
        />
      }
    >
      <Stats items={[stat(mark), ['Draws', tally.draw], stat(otherMark(mark))]} />
      <Status tone={result ? 'result' : refusal.text && !advice ? 'warning' : undefined}>
        {result ? (
          <h2>{describeResult(result)}</h2>
        ) : (
          <p>
            {advice
              ? `Try the ${cellNames[advice.cell]}. ${outlooks[advice.outlook]}`
              : (refusal.text ?? describeTurn(match))}
          </p>
        )}
        {result && !isTwoPlayers && streakOf(match) > 1 && <p>That is {streakOf(match)} wins in a row.</p>}
      </Status>
      <div className="puzzle-buttons">
        <ActionButton action="undo" run={previous && (() => update(previous, puzzleSounds.undo))} />
        <ActionButton action="hint" run={isPlayersTurn ? advise : undefined} />
        <ActionButton
          action="next"
          label={result ? 'Play again' : 'Restart'}
          isPrimary={result !== undefined}
          // Walking away from a game ends a streak.
          run={
            position.moves.length > 0
              ? () => begin(nextGame(result ? match : { ...match, earlierStreak: 0 }))
              : undefined
          }
        />
      </div>
      <hr />
      <Field label="Opponent">
        <Select
          value={opponent}
          options={[...skills, ['human', 'A second player']]}
          onChange={(value) => change({ opponent: value })}
        />
      </Field>
      {!isTwoPlayers && (
        <Field label="Your mark">
          <Select value={mark} options={marks} onChange={(value) => change({ mark: value })} />
        </Field>
      )}
      <Field label="Who starts">
        <Select
          value={match.starter}
          options={isTwoPlayers ? starters(mark, otherMark(mark)) : starters('You', 'The computer')}
          onChange={(value) => change({ starter: value })}
        />
      </Field>
      <p className="puzzle-keys">
        Press 1 to 9, or use the arrows and Enter. Changing an option starts a new tally.
      </p>
    </PuzzleLayout>
  );
}
