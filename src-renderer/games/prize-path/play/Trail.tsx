import './play.css';
import {
  type Board,
  type Direction,
  describeCell,
  directions,
  neighbour,
  placeOf,
  rowCount,
  walk,
} from '@shared/games/prize-path/board';
import { PixelImage } from '../../../arcade/PixelImage';
import { CellGrid, cssVariables, gridSize } from '../../puzzles/CellGrid';
import { describePrize, prizePicture, walkerPicture } from '../art';

const keyDirections: Readonly<Record<string, Direction>> = {
  ArrowUp: 'U',
  ArrowDown: 'D',
  ArrowLeft: 'L',
  ArrowRight: 'R',
};

interface TrailProps {
  readonly board: Board;
  readonly path: string;
  /** Drawn dashed, for comparison. */
  readonly bestPath?: string;
  readonly hinted?: Direction;
  readonly isDoomed?: boolean;
  /** Asked to go to a cell: a free neighbour, one on the trail, or any other. Undefined is a blocked way. */
  readonly onChoose?: (cell: number | undefined) => number;
}

/** The board in play. The arrows walk; with Shift they only move the focus, to look around. */
export function Trail({ board, path, bestPath, hinted, isDoomed, onChoose }: TrailProps) {
  const cells = walk(board, path) ?? [];
  const head = cells.at(-1) ?? board.start;
  const [columns, rows] = [board.columns, rowCount(board)];
  const centre = (cell: number, shift = 0) => {
    const { column, row } = placeOf(board, cell);
    return `${column + 0.5 + shift} ${row + 0.5 + shift}`;
  };
  const exits = onChoose ? directions.map((direction) => neighbour(board, head, direction)) : [];
  const walkTowards = (direction: Direction) => {
    const cell = neighbour(board, head, direction);
    // Bumping into the trail from the side must not rub half of it out.
    return onChoose?.(cells.slice(0, -2).some((earlier) => earlier === cell) ? undefined : cell);
  };
  const gain = path ? (board.prizes[head] ?? 0) : 0;

  return (
    <div
      className="puzzle-board prize-field"
      style={gridSize(columns, rows)}
      data-doomed={isDoomed || undefined}
    >
      <CellGrid
        label="Board"
        columns={columns}
        rows={rows}
        firstCell={head}
        onKey={(key) => keyDirections[key] && walkTowards(keyDirections[key])}
        cell={(cell) => {
          const prize = cell === board.start ? 0 : board.prizes[cell];
          const step = cells.indexOf(cell);
          const isOpen = step < 0 && exits.includes(cell);
          const facts = [
            step === 0 ? 'start' : describePrize(prize),
            step > 0 && `step ${step}`,
            cell === head && 'you are here',
          ];
          return {
            'aria-label': `${describeCell(board, cell)}: ${facts.filter(Boolean).join(', ')}`,
            'aria-disabled': !isOpen && (step < 0 || !onChoose),
            'data-step': step >= 0 ? step : undefined,
            'data-open': isOpen || undefined,
            'data-prize': prize || undefined,
            'data-hinted': (hinted && neighbour(board, head, hinted) === cell) || undefined,
            onPointerDown: (event) => event.button === 0 && onChoose?.(cell),
            // Dragging draws the path, and dragging back rubs it out.
            onPointerEnter: (event) =>
              event.buttons === 1 && (isOpen || cell === cells.at(-2)) && onChoose?.(cell),
            // A pointer has already acted on pressing; this is for keys and screen readers.
            onClick: (event) => event.detail === 0 && onChoose?.(cell),
            children: prize ? <PixelImage picture={prizePicture(prize)} /> : undefined,
          };
        }}
      />
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden>
        {cells.slice(1).map((cell, index) => (
          <path
            key={cell}
            className="prize-trail"
            d={`M${centre(cells[index]!)}L${centre(cell)}`}
            pathLength={1}
          />
        ))}
        {bestPath && (
          <polyline
            className="prize-best"
            points={walk(board, bestPath)
              ?.map((cell) => centre(cell, 0.2))
              .join(' ')}
          />
        )}
      </svg>
      <div className="prize-walker" style={cssVariables(placeOf(board, head))} aria-hidden>
        <div key={path.length}>
          <PixelImage picture={walkerPicture()} />
          {gain > 0 && <b>+{gain}</b>}
        </div>
      </div>
    </div>
  );
}
