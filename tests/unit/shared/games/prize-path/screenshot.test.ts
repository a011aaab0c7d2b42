import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Board, dealBoard, resized } from '@shared/games/prize-path/board';
import { boardRows } from '@shared/games/prize-path/board-text';
import type { Colour, Picture } from '@shared/games/prize-path/screenshot/picture';
import { readScreenshot } from '@shared/games/prize-path/screenshot/read';
import { createRandom, nextInteger } from '@shared/games/random';
import { decodePicture } from '@workers/prize-path/decode-picture';
import {
  type Scene,
  asJpeg,
  asPng,
  boardScene,
  covered,
  phoneScreen,
  render,
} from '../../../../support/prize-screenshot';

const board = dealBoard(createRandom(3));
const scene = boardScene(board);

function expectReads(picture: Picture, expected: Board = board) {
  const reading = readScreenshot(picture);
  expect(boardRows(reading.board)).toEqual(boardRows(expected));
  return reading;
}

describe('a screenshot is read exactly', () => {
  test.each([250, 400, 1041])('at %i pixels wide', (width) => {
    const { field, doubtful } = expectReads(render(scene, width));
    const cellWidth = width / phoneScreen.width;
    expect(doubtful).toEqual([]);
    expect(Math.abs(field.x - cellWidth)).toBeLessThan(1.5);
    expect(Math.abs(field.width - 7 * cellWidth)).toBeLessThan(1.5);
  });

  test('whatever the board, scale, margins, glow and JPEG quality', () => {
    const margin = fc.integer({ min: 0, max: 30 }).map((tenths) => tenths / 10);
    const looks = fc.record({
      seed: fc.nat(),
      cellWidth: fc.integer({ min: 40, max: 60 }),
      margins: fc.tuple(margin, margin, margin, margin),
      glow: fc.constantFrom(0, 0.05, 0.12, 0.2),
      quality: fc.integer({ min: 40, max: 95 }),
    });
    const property = fc.property(
      looks,
      ({ seed, cellWidth, margins: [left, top, right, bottom], glow, quality }) => {
        const dealt = dealBoard(createRandom(seed));
        const view = { x: -left, y: -top, width: 7 + left + right, height: 9 + top + bottom };
        const picture = render(boardScene(dealt, { glow }), Math.round(cellWidth * view.width), view);
        expectReads(decodePicture(asJpeg(picture, quality)), dealt);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 8 });
  });

  test.each([
    ['the left column', 'DDDDLLLUUUUUUUU'],
    ['the top row', 'RRRUUUULLLLLLDD'],
    ['a line across the board', 'LLLDRRRRRRDLLLL'],
    ['a few cells', 'ULL'],
  ])('when a drawn path darkens %s', (_, path) => {
    expect(expectReads(render(boardScene(board, { path }))).doubtful).toEqual([]);
  });

  test('cropped into the outer tiles', () => {
    expectReads(render(scene, 340, { x: 0.08, y: 0.08, width: 6.84, height: 8.84 }));
  });

  test('on a dimmed screen with a warm tint', () => {
    const tinted: Scene = (x, y) => {
      const [red, green, blue] = scene(x, y);
      return [red * 0.8, green * 0.72, blue * 0.55];
    };
    expectReads(render(tinted));
  });

  test('from a PNG with a phone’s data after its end', () => {
    expectReads(decodePicture(Buffer.concat([asPng(render(scene)), Buffer.from('capture details')])));
  });
});

test('a covered cell is marked doubtful', () => {
  const { doubtful } = readScreenshot(
    render(covered(scene, { x: 1.15, y: 2.2, width: 0.7, height: 0.6 }, [30, 60, 255])),
  );
  expect(doubtful).toEqual([15]);
});

describe('no board is invented', () => {
  const random = createRandom(1);
  const grey = (level: number): Colour => [level, level, level];
  test.each<[string, Scene]>([
    ['a blank picture', () => grey(255)],
    ['noise', () => [nextInteger(random, 256), nextInteger(random, 256), nextInteger(random, 256)]],
    ['a chessboard', (x, y) => grey((Math.floor(x) + Math.floor(y)) % 2 ? 235 : 30)],
    ['squared paper', (x, y) => grey(Math.min((x + 9) % 0.5, (y + 9) % 0.5) < 0.05 ? 40 : 235)],
    ['a grid of the right size without prizes', boardScene({ ...board, prizes: board.prizes.map(() => 0) })],
    ['a board with more rows', boardScene(resized(board, 7, 11))],
    ['a board without its colours', (x, y) => grey(scene(x, y)[1])],
  ])('from %s', (_, other) => {
    expect(() => readScreenshot(render(other, 300))).toThrow(/No board was found|Part of the board/);
  });

  test('from a board whose last row is cut off', () => {
    expect(() => readScreenshot(render(scene, 300, { ...phoneScreen, height: 11.3 }))).toThrow(/cut off/);
  });

  test.each<[Colour]>([[[234, 223, 223]], [grey(255)], [grey(55)], [grey(0)]])(
    'from one padded with %j in its place',
    (colour) => {
      const padded = covered(scene, { x: -9, y: 8.03, width: 99, height: 99 }, colour);
      expect(() => readScreenshot(render(padded, 300))).toThrow(/cut off/);
    },
  );
});

test('a damaged or oversized picture is refused', () => {
  const [png, jpeg] = [asPng(render(scene, 60)), asJpeg(render(scene, 60), 80)];
  expect(() => decodePicture(png.subarray(0, 500))).toThrow(/damaged/);
  expect(() => decodePicture(jpeg.subarray(0, 700))).toThrow(/damaged/);
  png.writeUInt32BE(1_000_000, 16);
  expect(() => decodePicture(png)).toThrow(/107 megapixels; the limit is 40/);
  jpeg.writeUInt32BE(0x27102710, jpeg.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  expect(() => decodePicture(jpeg)).toThrow(/100 megapixels/);
});
