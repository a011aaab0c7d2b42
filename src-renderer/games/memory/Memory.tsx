import { ChevronsRight } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { chooseCard, perfectRecallMoves } from '@shared/games/memory/recall';
import { type Table, flip, levels, movesMade, outcomeOf, pairsOf, settled } from '@shared/games/memory/rules';
import { plural } from '@shared/text/format';
import type { BoardProps } from '../../arcade/definition';
import { type Sound, playSound } from '../../arcade/sound';
import { stored, useStored } from '../../app/stored';
import { Button } from '../../ui/Button';
import { Field, Select } from '../../ui/fields';
import { PuzzleLayout, Stats } from '../puzzles/PuzzleLayout';
import { ActionButton } from '../puzzles/actions';
import { puzzleSounds } from '../puzzles/sounds';
import { afterCelebration, useAfter } from '../puzzles/timing';
import { Cards } from './Cards';
import { Commentary, headlineOf } from './Commentary';
import { type Round, capacities, dealRound, levelChoices, options, playerNames, rivals } from './round';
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
    () => saved ?? dealRound(rivals.find(([id]) => id === mode)?.[0] ?? 'solo'),
  );
  const { table, level, rival } = round;
  const pairCount = table.faces.length / 2;
  const scoreTable = `pairs-${pairCount}`;
  const [best] = useStored(stored('game-scores', 'memory'))[scoreTable] ?? [];
  const headline = headlineOf(round);
  const isUnderWay = !headline && table.flips.length > 0;
  const isComputersTurn = !headline && rival === 'computer' && table.turn === 1;
  const stopwatch = useStopwatch(isActive && isUnderWay, round.elapsedMs);

  const keep = (next: Round) => save(next, `Level ${level}, ${plural(movesMade(next.table), 'move')}`);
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
    const result = {
      table: scoreTable,
      score: movesMade(next),
      tieBreak: played.elapsedMs,
      detail: formatClock(played.elapsedMs),
    };
    if (rival === 'solo') afterCelebration(() => submitResult(result, played));
  };
  const deal = (changes: { level?: number } = {}, nextRival = rival) => {
    options.set(changes);
    setRound(dealRound(nextRival));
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
  const hasNextLevel = headline !== undefined && level < levels.length;
  return (
    <PuzzleLayout
      game="memory"
      round={table.seed}
      banner={
        headline ? { text: headline, isTriumph: soundAfter(table, rival) === puzzleSounds.win } : undefined
      }
      board={<Cards table={table} onFlip={isComputersTurn ? undefined : turn} />}
    >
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
          run={() => deal()}
        />
        {hasNextLevel && (
          <Button variant="primary" icon={ChevronsRight} onClick={() => deal({ level: level + 1 })}>
            Next level
          </Button>
        )}
      </div>
      <hr />
      <Field label="Board">
        <Select value={level} options={levelChoices} onChange={(value) => deal({ level: value })} />
      </Field>
      <Field label="Players">
        <Select value={rival} options={rivals} onChange={(value) => deal({ level }, value)} />
      </Field>
      {rival === 'computer' && (
        <Field label="The computer’s memory">
          <Select<number>
            value={round.capacity}
            options={capacities}
            onChange={(capacity) => {
              options.set({ capacity });
              setRound({ ...round, capacity });
            }}
          />
        </Field>
      )}
      {rival === 'solo' && (
        <p className="muted">
          Best here: {best ? `${plural(best.score, 'move')} in ${best.detail}` : 'none yet'}.
          <br />
          Perfect recall: {perfectRecallMoves(pairCount).toFixed(2)} moves on average.
        </p>
      )}
      <p className="puzzle-keys">Click a card, or use the arrows and Enter.</p>
    </PuzzleLayout>
  );
}
