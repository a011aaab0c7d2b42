// The maze takes the screen's whole height, with a panel on either side.
import { bottomRow, screenWidth, tilePixels, topRow } from '@shared/games/pac-man/geometry';

export const panelWidth = 76;
export const mazeTop = topRow * tilePixels;
export const mazeHeight = (bottomRow + 1) * tilePixels - mazeTop;
export const mazeMiddle = screenWidth / 2;
const margin = 2;

export const screen = { width: screenWidth + 2 * panelWidth, height: mazeHeight + 2 * margin };
/** Where the rules' pixel 0, 0 is on the screen. */
export const mazeOrigin = { x: panelWidth, y: margin - mazeTop };

export const colours = {
  label: '#9aa6d6',
  player: '#8fd0ff',
  ready: '#45e6a8',
  out: '#ff6b74',
  prize: '#ffd23d',
};
