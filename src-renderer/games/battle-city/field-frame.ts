import { fieldPixels } from '@shared/games/battle-city/terrain';
import { fill, type Pen } from '../../arcade/pixel-art';
import { field } from './layout';

/** Fills the field and `margin` pixels round it. */
export function fillFrame(pen: Pen, colour: string, margin: number): void {
  const side = fieldPixels + 2 * margin;
  fill(pen, colour, field.x - margin, field.y - margin, side, side);
}
