import { ChevronsRight } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { dailyChallenge } from '@shared/games/memory/daily';
import { chooseCard } from '@shared/games/memory/recall';
import { type Table, flip, levels, movesMade, outcomeOf, pairsOf, settled } from '@shared/games/memory/rules';
import { plural } from '@shared/text/format';
import { recordDaily, today } from '../../arcade/daily';
import type { BoardProps } from '../../arcade/definition';
import { type Sound, playSound } from '../../arcade/sound';
import { countFinishedGame } from '../../arcade/statistics';
import { Button } from '../../ui/Button';
import { DailyMarks } from '../puzzles/DailyMarks';
import { PuzzleLayout, Stats } from '../puzzles/PuzzleLayout';
import { ActionButton } from '../puzzles/actions';
import { puzzleSounds } from '../puzzles/sounds';
import { afterCelebration, useAfter } from '../puzzles/timing';
import { Cards } from './Cards';
import { Choices } from './Choices';
import { Commentary, headlineOf } from './Commentary';
import { type Round, dailyRound, dealRound, options, playerNames, rivals } from './round';
import { formatClock, useStopwatch } from './stopwatch';

const missShownMs = 1000;
const computerPauseMs = 650;

const sounds = {
  flip: [
    { wave: 'noise', hz: [5000, 9000], durationMs: 45, volume: 0.15 },
    { wave: 'triangle', hz: [380, 620], durationMs: 60 },
  ],
  pair: [{ wave: 'pulse', notes: 'E5 G5 C6:3', stepMs: 65, volume: 0.3, delayMs: 120 }],
  miss: [{ wave: 'triangle', notes: 'E4 C4:2', stepMs: 90, delayMs: 160 }],
} satisfies Record<string, Sound>;

function soundAfter(table: Table, rival: Round['rival']): Sound | undefined {
  const outcome = outcomeOf(table);
  if (outcome === 'playing') return [sounds.pair, undefined, sounds.miss][table.showing.length];
  if (outcome === 'drawn') return puzzleSounds.draw;
  return outcome === 'lost' && rival === 'computer' ? puzzleSounds.lose : puzzleSounds.win;
}

export function Memory({ mode, saved, isActive, save, clearSave, submitResult }: BoardProps<Round>) {
  const [round, setRound] = useState(
    () =>
      saved ??
      (mode === 'daily' ? dailyRound(today()) : dealRound(rivals.find(([id]) => id === mode)?.[0] ?? 'solo')),
  );
  const { table, level, rival, day } = round;
  const goal = useMemo(() => (day ? dailyChallenge(day) : undefined), [day]);
  const pairCount = table.faces.length / 2;
  const headline = headlineOf(round);
  const isUnderWay = !headline && table.flips.length > 0;
  const isComputersTurn = !headline && rival === 'computer' && table.turn === 1;
  const stopwatch = useStopwatch(isActive && isUnderWay, round.elapsedMs);

  const keep = (next: Round) =>
    save(
      next,
      `${day ? `Daily challenge ${day}` : `Level ${level}`}, ${plural(movesMade(next.table), 'move')}`,
    );
  const turn = (card: number) => {
    const next = flip(table, card);
    if (!next) return;
    const played = { ...round, table: next, elapsedMs: stopwatch.read() };
    const sound = soundAfter(next, rival);
    setRound(played);
    playSound(sounds.flip);
    if (sound) playSound(sound);
    if (outcomeOf(next) === 'playing') return keep(played);
    clearSave();
    countFinishedGame('memory');
    if (round.isPractice) return;
    if (goal) recordDaily('memory', goal, movesMade(next));
    const result = {
      table: day ? 'daily' : `pairs-${pairCount}`,
      score: movesMade(next),
      tieBreak: played.elapsedMs,
      detail: formatClock(played.elapsedMs) + (day ? `, ${pairCount} pairs` : ''),
    };
    if (rival === 'solo') afterCelebration(() => submitResult(result, played));
  };
  const deal = (changes: { level?: number } = {}, nextRival = rival) => {
    options.set(changes);
    setRound(day ? dailyRound(day) : dealRound(nextRival));
    stopwatch.reset();
    clearSave();
    playSound(puzzleSounds.deal);
  };

  const isMissShown = table.showing.length === 2;
  useAfter(isActive && isMissShown ? missShownMs : undefined, table, () =>
    setRound({ ...round, table: settled(table) }),
  );
  useAfter(isActive && isComputersTurn && !isMissShown ? computerPauseMs : undefined, table, () =>
    turn(chooseCard(table, round.capacity)),
  );
  // The time since the last card counts too.
  const keepTime = useEffectEvent(() => isUnderWay && keep({ ...round, elapsedMs: stopwatch.read() }));
  useEffect(() => (isActive ? () => void keepTime() : undefined), [isActive]);

  const clock = ['Time', formatClock(headline ? round.elapsedMs : stopwatch.shownMs)] as const;
  const side = (player: 0 | 1) =>
    [playerNames(round)[player], pairsOf(table, player), !headline && table.turn === player] as const;
  const hasNextLevel = headline !== undefined && !day && level < levels.length;
  return (
    <PuzzleLayout
      game="memory"
      round={`${table.seed} ${round.isPractice}`}
      banner={
        headline ? { text: headline, isTriumph: soundAfter(table, rival) === puzzleSounds.win } : undefined
      }
      board={<Cards table={table} onFlip={isComputersTurn ? undefined : turn} />}
    >
      {day && <h2>Daily challenge {day}</h2>}
      <Stats
        items={
          rival === 'solo'
            ? [['Moves', movesMade(table)], ['Pairs', `${pairsOf(table, 0)}/${pairCount}`], clock]
            : [side(0), side(1), clock]
        }
      />
      <Commentary round={round} />
      <div className="puzzle-buttons">
        <ActionButton
          action="next"
          label={headline && 'Play again'}
          isPrimary={!!headline && !hasNextLevel}
          // Starting the daily deal again would be a second look at its cards.
          run={day && !headline && !round.isPractice ? undefined : () => deal()}
        />
        {hasNextLevel && (
          <Button variant="primary" icon={ChevronsRight} onClick={() => deal({ level: level + 1 })}>
            Next level
          </Button>
        )}
      </div>
      {goal ? (
        <DailyMarks
          goal={goal}
          score={headline ? movesMade(table) : undefined}
          isPractice={round.isPractice === true}
        />
      ) : (
        <Choices round={round} deal={deal} setRound={setRound} />
      )}
      <p className="puzzle-keys">Click a card, or use the arrows and Enter.</p>
    </PuzzleLayout>
  );
}
