// Lays a look's patterns out over the terrain.
import {
  allTiles,
  fieldPieces,
  fieldPixels,
  Ground,
  pieceAt,
  piecePixels,
  tilePixels,
  type Terrain,
} from '@shared/games/battle-city/terrain';
import { drawnOnce, fill, paintPicture, type Pen, type Picture } from '../../arcade/pixel-art';
import type { Look } from './look';

export const tideFrames = 4;

const waterPicture = drawnOnce((frame: number) =>
  paintPicture(16, 16, (pen) => {
    fill(pen, '#0f5a8a', 0, 0, 16, 16);
    for (let x = 0; x < 16; x++) {
      for (const row of [0, 1, 2, 3]) {
        const swell = Math.sin(((x + row * 5) / 16 + frame / tideFrames) * 2 * Math.PI);
        if (swell > -0.2) fill(pen, swell > 0.9 ? '#7fdcf0' : '#1b82b0', x, row * 4 + 2 - Math.round(swell));
      }
    }
  }),
);

/** Copies a square from a repeating pattern, so that neighbours join up. */
function patch(pen: Pen, pattern: Picture, x: number, y: number, size: number): void {
  pen.drawImage(pattern, x % pattern.width, y % pattern.height, size, size, x, y, size, size);
}

/** One tile of whole ground, at pixel x, y. */
export function drawTile(pen: Pen, look: Look, ground: Ground, x: number, y: number, frame = 0): void {
  if (ground === Ground.sand || ground === Ground.base) return;
  patch(
    pen,
    ground === Ground.water ? waterPicture(frame) : look.pattern(ground, 1, frame),
    x,
    y,
    tilePixels,
  );
}

/** All that lies under the tanks but the water, which moves. Paints only what differs from the pieces in `shown`. */
export function drawGround(
  pen: Pen,
  look: Look,
  { pieces }: Terrain,
  stageNumber: number,
  shown: readonly Ground[],
): void {
  pieces.forEach((ground, index) => {
    const above = pieces[index - fieldPieces];
    if (ground === shown[index] && above === shown[index - fieldPieces]) return;
    const [x, y] = [(index % fieldPieces) * piecePixels, Math.floor(index / fieldPieces) * piecePixels];
    const isBuilt = ground === Ground.brick || ground === Ground.steel || ground === Ground.ice;
    patch(pen, isBuilt ? look.pattern(ground, stageNumber, 0) : look.floor(stageNumber), x, y, piecePixels);
    const isShaded = ground === Ground.sand && (above === Ground.brick || above === Ground.steel);
    if (isShaded) fill(pen, '#00000066', x, y, piecePixels, 2);
  });
}

/** One frame of the water or of the forest, neither of which a shell can change. */
export function drawTide(pen: Pen, look: Look, terrain: Terrain, ground: Ground, frame: number): void {
  pen.clearRect(0, 0, fieldPixels, fieldPixels);
  for (const { x, y } of allTiles) {
    const isSame = (dx: number, dy: number) => pieceAt(terrain, 2 * (x + dx), 2 * (y + dy)) === ground;
    if (!isSame(0, 0)) continue;
    const [left, top] = [x * tilePixels, y * tilePixels];
    drawTile(pen, look, ground, left, top, frame);
    if (ground !== Ground.water) continue;
    if (!isSame(0, -1)) fill(pen, '#0a3557', left, top, tilePixels, 2);
    if (!isSame(0, 1)) fill(pen, '#6cc3d9', left, top + tilePixels - 1, tilePixels, 1);
    if (!isSame(-1, 0)) fill(pen, '#3a9cc0', left, top, 1, tilePixels);
    if (!isSame(1, 0)) fill(pen, '#3a9cc0', left + tilePixels - 1, top, 1, tilePixels);
  }
}
