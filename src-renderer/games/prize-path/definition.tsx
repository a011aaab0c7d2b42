import './prize-path.css';
import { prizePathRules } from '@shared/games/prize-path/play';
import { analyse } from '@shared/games/prize-path/search';
import { defineTurnGame } from '../../arcade/definition';
import { freshSeed } from '../../arcade/seeds';
import { Stage } from '../puzzles/PuzzleLayout';
import { useAutoplay } from '../puzzles/timing';
import { PrizePath } from './PrizePath';
import { restoreBoard } from './analyse/workbench';
import { prizePicture } from './art';
import { Trail } from './play/Trail';
import { type Attempt, options } from './play/attempt';

/** Walks the given attempt again, or without one the best path of a fresh board. */
function SelfPlaying({ replay, isActive }: { replay?: Attempt; isActive: boolean }) {
  const start = () => {
    const { board } = replay ?? prizePathRules.start(freshSeed());
    return { board, path: replay?.path ?? analyse(board).best.most.paths[0] ?? '', length: 0 };
  };
  const { board, path, length } = useAutoplay(isActive, 380, start, (shown) =>
    shown.length < shown.path.length ? { ...shown, length: shown.length + 1 } : undefined,
  );
  return (
    <Stage game="prize-path">
      <Trail board={board} path={path.slice(0, length)} />
    </Stage>
  );
}

export async function loadDefinition() {
  await options.loaded;
  restoreBoard();
  return defineTurnGame<Attempt>({
    rulesVersion: 1,
    modes: [
      { id: 'play', label: 'New board' },
      { id: 'daily', label: 'Daily board' },
      { id: 'read', label: 'Read a screenshot' },
      { id: 'analyse', label: 'Analyse a board' },
    ],
    help: {
      paragraphs: [
        'Make exactly 15 moves from the centre, up, down, left or right, and never enter a cell twice. Each prize on your way adds its worth. A dead end is no path, but you are warned and can undo.',
        'Walk with the arrows, or click or drag. U undoes, H gives a hint and N deals a new board. Shift with the arrows looks around without walking.',
        'Your first go at a board, without hints, is scored as a share of its best path.',
        'Drop or paste a screenshot at any time to read its board. Analyse searches all 507,328 paths.',
      ],
      legend: ([1, 2, 3] as const).map((prize) => ({
        picture: prizePicture(prize),
        text: ['Gem: 1 point', 'Potion: 2 points', 'Chest: 3 points'][prize - 1]!,
      })),
    },
    Board: PrizePath,
    Demo: SelfPlaying,
    Replay: SelfPlaying,
  });
}
