import './memory.css';
import { type Table, isFaceUp } from '@shared/games/memory/rules';
import { PixelImage } from '../../arcade/PixelImage';
import { CellGrid, cssVariables, gridSize } from '../puzzles/CellGrid';
import { emblemPicture, faceName, facePicture } from './art';

export function Cards({ table, onFlip }: { table: Table; onFlip?: (card: number) => void }) {
  const { columns, faces, owners, showing } = table;
  const rows = faces.length / columns;
  return (
    <div className="puzzle-board memory-cards" style={gridSize(columns, rows)}>
      <CellGrid
        key={table.seed}
        label="Cards"
        columns={columns}
        rows={rows}
        cell={(card) => {
          const [face = 0, owner = null] = [faces[card], owners[card]];
          const isUp = isFaceUp(table, card);
          const isMissed = showing.length === 2 && showing.includes(card);
          const state = owner !== null ? 'matched' : isMissed ? 'missed' : isUp ? 'up' : 'down';
          return {
            'aria-label': `Card ${card + 1}: ${isUp ? faceName(face) : 'face down'}${owner === null ? '' : ', matched'}`,
            'aria-disabled': isUp || !onFlip,
            'data-state': state,
            'data-owner': table.playerCount > 1 && owner !== null ? owner + 1 : undefined,
            style: cssVariables({ order: card }),
            onClick: () => onFlip?.(card),
            children: (
              <>
                <span className="memory-back">
                  <PixelImage picture={emblemPicture()} />
                </span>
                <span className="memory-face">
                  <PixelImage picture={facePicture(face)} />
                </span>
              </>
            ),
          };
        }}
      />
    </div>
  );
}
