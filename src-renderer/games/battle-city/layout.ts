import { fieldPixels } from '@shared/games/battle-city/terrain';

export const screen = { width: 336, height: 224 };
/** The top left of the field on the screen. */
export const field = { x: (screen.width - fieldPixels) / 2, y: (screen.height - fieldPixels) / 2 };

export const colours = {
  night: '#0a0f24',
  panel: '#141c3a',
  sand: '#1d2140',
  text: '#f4f1e4',
  quiet: '#93a3cf',
  lamp: '#ffe08a',
  danger: '#ff6b6b',
  foam: '#b8f3ff',
};

export function seatColour(seat: number): string {
  return seat === 0 ? '#ff9d45' : '#52dcff';
}
