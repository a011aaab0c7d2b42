import { type Board, type Prize, describeCell, rowCount, walk } from '@shared/games/prize-path/board';
import { CellGrid } from '../puzzles/CellGrid';
import { Figure } from './Figure';
import { describePrize } from './art';
import { paintBoard } from './figures';

interface EditableBoardProps {
  readonly label: string;
  readonly board: Board;
  readonly path?: string;
  readonly doubtful?: readonly number[];
  readonly onPrize: (cell: number, prize: Prize) => void;
  /** Lets S move the start; with `isMovingStart`, a click does too. */
  readonly onStart?: (cell: number) => void;
  readonly isMovingStart?: boolean;
}

/** A click raises a cell's prize and a right click lowers it, round and round; the digits set it. */
export function EditableBoard({
  label,
  board,
  path = '',
  doubtful = [],
  onPrize,
  onStart,
  isMovingStart,
}: EditableBoardProps) {
  const cells = walk(board, path) ?? [];
  const set = (cell: number, prize: number) => cell !== board.start && onPrize(cell, (prize % 4) as Prize);
  return (
    <Figure
      columns={board.columns}
      rows={rowCount(board)}
      paint={(pen, size) => paintBoard(pen, size, board, path)}
    >
      <CellGrid
        label={label}
        columns={board.columns}
        rows={rowCount(board)}
        firstCell={doubtful[0] ?? board.start}
        onKey={(key, cell) => {
          if (/^[0-3]$/.test(key)) set(cell, Number(key));
          else if (key === 'Delete') set(cell, 0);
          else if (onStart && key.toLowerCase() === 's') onStart(cell);
          else return undefined;
          return cell;
        }}
        cell={(cell) => {
          const prize = board.prizes[cell] ?? 0;
          const step = cells.indexOf(cell);
          const isDoubtful = doubtful.includes(cell);
          const facts = [
            cell === board.start ? 'start' : describePrize(prize),
            step > 0 && `step ${step}`,
            isDoubtful && 'doubtful',
          ];
          return {
            'aria-label': `${describeCell(board, cell)}: ${facts.filter(Boolean).join(', ')}`,
            'aria-disabled': cell === board.start,
            'data-doubtful': isDoubtful || undefined,
            onClick: () => (isMovingStart ? onStart?.(cell) : set(cell, prize + 1)),
            onContextMenu: (event) => {
              event.preventDefault();
              set(cell, prize + 3);
            },
          };
        }}
      />
    </Figure>
  );
}
