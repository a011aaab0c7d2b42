import './tic-tac-toe.css';
import { type Mark, type Position, legalMoves, markAt, winningLines } from '@shared/games/tic-tac-toe/rules';
import { PixelImage } from '../../arcade/PixelImage';
import { CellGrid, gridSize } from '../puzzles/CellGrid';
import { markPicture } from './art';

export const cellNames = [
  'top left',
  'top centre',
  'top right',
  'middle left',
  'centre',
  'middle right',
  'bottom left',
  'bottom centre',
  'bottom right',
];

interface NoughtsProps {
  readonly position: Position;
  /** The mark that a click would place. */
  readonly inHand?: Mark;
  readonly hinted?: number;
  /** A taken cell that was just chosen. */
  readonly refused?: number;
  readonly onChoose?: (cell: number) => void;
}

export function Noughts({ position, inHand, hinted, refused, onChoose }: NoughtsProps) {
  const lines = winningLines(position);
  const free = legalMoves(position);
  const centre = (cell: number) => `${(cell % 3) + 0.5} ${Math.floor(cell / 3) + 0.5}`;
  return (
    <div className="puzzle-board noughts" style={gridSize(3, 3)} data-won={lines.length > 0 || undefined}>
      <CellGrid
        label="Board"
        columns={3}
        rows={3}
        firstCell={4}
        onKey={(key) => {
          if (!/^[1-9]$/.test(key)) return undefined;
          onChoose?.(Number(key) - 1);
          return Number(key) - 1;
        }}
        cell={(cell) => {
          const mark = markAt(position, cell);
          const shown = mark ?? (free.includes(cell) ? inHand : undefined);
          const isWinning = lines.some((line) => line.includes(cell));
          return {
            'aria-label': `${cell + 1}, ${cellNames[cell]}: ${mark ?? 'free'}${isWinning ? ', in the winning line' : ''}`,
            'aria-disabled': !inHand || !free.includes(cell),
            'data-mark': mark,
            'data-number': cell + 1,
            'data-winning': isWinning || undefined,
            'data-hinted': cell === hinted || undefined,
            'data-refused': cell === refused || undefined,
            onClick: () => onChoose?.(cell),
            children: shown && <PixelImage picture={markPicture(shown)} />,
          };
        }}
      />
      <svg viewBox="0 0 3 3" aria-hidden>
        {lines.map(([from, , to]) => (
          <path key={`${from} ${to}`} d={`M${centre(from)}L${centre(to)}`} pathLength={1} />
        ))}
      </svg>
    </div>
  );
}
