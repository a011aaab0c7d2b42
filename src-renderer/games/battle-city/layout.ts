import { fieldPixels } from '@shared/games/battle-city/terrain';
import type { Direction } from '@shared/games/grid/direction';

export const screen = { width: 336, height: 224 };
/** The top left of the field on the screen. */
export const field = { x: (screen.width - fieldPixels) / 2, y: (screen.height - fieldPixels) / 2 };

export const colours = {
  night: '#0a0f24',
  text: '#f4f1e4',
  lamp: '#ffe08a',
  danger: '#ff6b6b',
  foam: '#b8f3ff',
};

export type Shades = readonly [light: string, body: string, dark: string];

/** Units are drawn facing up, and turned. */
export const quarterTurns: Readonly<Record<Direction, number>> = { up: 0, right: 1, down: 2, left: 3 };

export function seatColour(seat: number): string {
  return seat === 0 ? '#ff9d45' : '#52dcff';
}
