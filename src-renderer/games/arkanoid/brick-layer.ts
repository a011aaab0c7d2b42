import { empty, grid } from '@shared/games/arkanoid/bricks';
import { screen } from '@shared/games/arkanoid/state';
import { type Pen, type Picture, fill, paintPicture, penOf } from '../../arcade/pixel-art';
import { fieldWidth, paintBackdrop, wallWidth } from './scenery';
import { brickPicture } from './sprites';

export const brickSize = { width: 16, height: 8 } as const;
const shadow = 'rgb(0 0 0 / 45%)';
const shadowOffset = 4;

/** Bricks with their shadows, from the pen's top left corner. */
export function paintBricks(pen: Pen, bricks: string): void {
  const placed = bricks
    .split('')
    .map((symbol, cell) => ({
      symbol,
      x: (cell % grid.columns) * brickSize.width,
      y: Math.floor(cell / grid.columns) * brickSize.height,
    }))
    .filter(({ symbol }) => symbol !== empty);
  for (const { x, y } of placed)
    fill(pen, shadow, x + shadowOffset, y + shadowOffset, brickSize.width, brickSize.height);
  for (const { symbol, x, y } of placed) pen.drawImage(brickPicture(symbol), x, y);
}

/** The field's backdrop and bricks as one picture, painted again only when they change. */
export class BrickLayer {
  private readonly picture = paintPicture(
    fieldWidth - 2 * wallWidth,
    screen.height - wallWidth,
    () => undefined,
  );
  private readonly backdrop = paintPicture(this.picture.width, this.picture.height, () => undefined);
  private shown: { level: number; bricks: string } | undefined;

  pictureOf(level: number, bricks: string): Picture {
    if (level === this.shown?.level && bricks === this.shown.bricks) return this.picture;
    if (level !== this.shown?.level) {
      const pen = penOf(this.backdrop);
      paintBackdrop(pen, level);
      fill(pen, shadow, 0, 0, this.picture.width, shadowOffset);
      fill(pen, shadow, 0, shadowOffset, shadowOffset, this.picture.height);
    }
    const pen = penOf(this.picture);
    pen.drawImage(this.backdrop, 0, 0);
    paintBricks(pen, bricks);
    this.shown = { level, bricks };
    return this.picture;
  }
}
