import { chooseCard } from '@shared/games/memory/recall';
import { type Table, flip, memoryRules, outcomeOf, settled } from '@shared/games/memory/rules';
import { defineTurnGame } from '../../arcade/definition';
import { freshSeed } from '../../arcade/seeds';
import { stored } from '../../app/stored';
import { Stage } from '../puzzles/PuzzleLayout';
import { useAutoplay } from '../puzzles/timing';
import { Cards } from './Cards';
import { Memory } from './Memory';
import { type Round, options, rivals } from './round';

/** Shows the given round again, or without one lets the computer play. */
function SelfPlaying({ replay, isActive }: { replay?: Round; isActive: boolean }) {
  const advance = (table: Table) => {
    if (outcomeOf(table) !== 'playing') return undefined;
    if (table.showing.length === 2) return settled(table);
    return flip(table, replay?.table.flips[table.flips.length] ?? chooseCard(table, Infinity));
  };
  const start = () => memoryRules(replay?.level ?? 1, 1).start(replay?.table.seed ?? freshSeed());
  return (
    <Stage game="memory">
      <Cards table={useAutoplay(isActive, 600, start, advance)} />
    </Stage>
  );
}

export async function loadDefinition() {
  await Promise.all([options.loaded, stored('game-scores', 'memory').loaded]);
  return defineTurnGame<Round>({
    rulesVersion: 1,
    modes: [
      { id: rivals[0][0], label: rivals[0][1] },
      ...rivals.slice(1).map(([id, label]) => ({ id, label })),
      { id: 'daily', label: 'Daily challenge' },
    ],
    help: {
      paragraphs: [
        'Turn two cards. A pair stays up; any other two turn back. You need not wait for that: the next card you turn puts them away.',
        'Alone, find every pair in the fewest moves; time breaks a tie. A player who forgets nothing needs 12.39 moves on average for 8 pairs.',
        'With two players or against the computer, a pair earns another turn and the most pairs win. You choose how many cards the computer remembers.',
        'The daily challenge is one deal for everyone. Your first go earns a medal by its number of moves.',
        'Click a card, or use the arrows and Enter. N deals again.',
      ],
    },
    Board: Memory,
    Daily: Memory,
    Demo: SelfPlaying,
    Replay: SelfPlaying,
  });
}
