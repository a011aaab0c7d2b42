// Boards, paths, heat maps and the chart, painted the same way on screen and in an exported picture.
import { type Board, placeOf, rowCount, walk } from '@shared/games/prize-path/board';
import { formatCount } from '@shared/text/format';
import { type Pen, type Picture, fill } from '../../arcade/pixel-art';
import { ink } from '../puzzles/sprites';
import { colours, prizePicture, walkerPicture } from './art';

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: CanvasTextAlign = 'center',
) {
  pen.font = `600 ${size}px 'Inter Latin', sans-serif`;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** Calls `paint` for each cell with the pen's origin at that cell's corner. */
function eachCell(pen: Pen, board: Board, size: number, paint: (cell: number) => void): void {
  for (const cell of board.prizes.keys()) {
    const { column, row } = placeOf(board, cell);
    pen.save();
    pen.translate(column * size, row * size);
    paint(cell);
    pen.restore();
  }
}

function paintTile(pen: Pen, size: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(1, 1, size - 2, size - 2, size / 14);
  pen.fill();
}

function paintSprite(pen: Pen, size: number, picture: Picture): void {
  const side = size < 16 ? size : 16 * Math.max(1, Math.floor(size / 18));
  pen.drawImage(picture, (size - side) >> 1, (size - side) >> 1, side, side);
}

function paintTrail(pen: Pen, board: Board, size: number, cells: readonly number[]): void {
  pen.beginPath();
  for (const cell of cells) {
    const { column, row } = placeOf(board, cell);
    pen.lineTo((column + 0.5) * size, (row + 0.5) * size);
  }
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = size / 7;
  pen.strokeStyle = colours.trail;
  pen.stroke();
}

/** `size` is a cell's side in pixels. Steps are numbered at the top left, and worths at the bottom right. */
export function paintBoard(pen: Pen, size: number, board: Board, path = ''): void {
  const cells = walk(board, path) ?? [];
  const digits = Math.max(9, Math.round(size / 4.6));
  eachCell(pen, board, size, (cell) =>
    paintTile(pen, size, cells.includes(cell) ? '#66572f' : colours.tiles[0]),
  );
  paintTrail(pen, board, size, cells);
  eachCell(pen, board, size, (cell) => {
    const prize = cell === board.start ? 0 : board.prizes[cell];
    if (cell === board.start) paintSprite(pen, size, walkerPicture());
    if (prize) paintSprite(pen, size, prizePicture(prize));
    if (size < 26) return;
    const step = cells.indexOf(cell);
    pen.shadowColor = ink;
    pen.shadowBlur = 3;
    if (prize) write(pen, String(prize), size - 4, size - 2 - digits / 2, digits, '#ffffff', 'right');
    if (step > 0) write(pen, String(step), 4, 4 + digits / 2, digits, colours.trail, 'left');
  });
}

/** It only ever grows lighter, so it reads without colour vision. */
const heatRamp = [
  [38, 34, 92],
  [116, 40, 132],
  [200, 66, 98],
  [248, 146, 62],
  [255, 236, 150],
] as const;

function heatColour(share: number): string {
  const position = Math.min(0.999, share) * (heatRamp.length - 1);
  const [from, to] = [heatRamp[Math.floor(position)]!, heatRamp[Math.floor(position) + 1]!];
  return `rgb(${from.map((value, index) => value + (to[index]! - value) * (position % 1)).join(' ')})`;
}

export const heatGradient = `linear-gradient(to right, ${heatRamp.map((stop) => `rgb(${stop.join(' ')})`).join()})`;

export function formatShare(part: number, whole: number): string {
  const percent = (100 * part) / whole;
  if (part === 0) return '0%';
  return percent < 1 ? '<1%' : percent > 99 && part < whole ? '>99%' : `${Math.round(percent)}%`;
}

/** Each cell shows the share of `pathCount` paths that enter it. */
export function paintHeatMap(
  pen: Pen,
  size: number,
  board: Board,
  usage: readonly number[],
  pathCount: number,
): void {
  const busiest = Math.max(1, ...usage);
  eachCell(pen, board, size, (cell) => {
    const count = usage[cell] ?? 0;
    paintTile(pen, size, count > 0 ? heatColour(count / busiest) : '#202c46');
    if (cell === board.start) paintSprite(pen, size, walkerPicture());
    else if (count > 0 && size >= 24)
      write(
        pen,
        formatShare(count, pathCount),
        size / 2,
        size / 2 + 1,
        Math.max(9, size / 3.8),
        count / busiest > 0.56 ? '#000' : '#fff',
      );
  });
}

export function paintChart(
  pen: Pen,
  width: number,
  height: number,
  scores: readonly (readonly [number, number])[],
): void {
  const slot = width / scores.length;
  const tallest = Math.max(...scores.map(([, paths]) => paths));
  const floor = height - 56;
  scores.forEach(([score, paths], index) => {
    const middle = (index + 0.5) * slot;
    const bar = paths > 0 ? Math.max(2, ((floor - 30) * paths) / tallest) : 0;
    fill(pen, colours.trail, middle - slot * 0.38, floor - bar, slot * 0.76, bar);
    write(
      pen,
      formatCount(paths),
      middle,
      floor - bar - 12,
      Math.min(15, slot / (0.66 * formatCount(tallest).length)),
      '#ffffff',
    );
    write(pen, String(score), middle, floor + 16, Math.min(16, slot / 1.6), '#ffffff');
  });
  write(pen, 'Points', width / 2, height - 12, 16, '#b9c2d8');
}

export function boardPixels(board: Board, size: number): [width: number, height: number] {
  return [board.columns * size, rowCount(board) * size];
}
