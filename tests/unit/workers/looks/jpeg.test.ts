import fc from 'fast-check';
import jpeg from 'jpeg-js';
import { expect, test } from 'vitest';
import { type Pixels, reduced, upright } from '@workers/looks/bitmap';
import { reducedJpeg } from '@workers/looks/jpeg/reduce';
import { photoOf, quarteredPixels } from '../../../support/media';

/** Four colours at 96 × 64 from libjpeg, with halved colour planes, its own codes and a restart every five units. */
const asFromCamera = Buffer.from(
  `/9j/2wBDAAYEBQYFBAYGBQYHBwYIChAKCgkJChQODwwQFxQYGBcUFhYaHSUfGhsjHBYWICwgIyYnKSopGR8tMC0oMCUoKSj/2wBD
AQcHBwoIChMKChMoGhYaKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCj/wAARCABAAGAD
ASIAAhEBAxEB/8QAGAABAAMBAAAAAAAAAAAAAAAAAAUHCAn/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAGQEBAAMBAQAAAAAAAAAA
AAAAAAYHCAUJ/8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/dAAQABf/aAAwDAQACEQMRAD8AroBDmkQAAAFxAIg89AAH/9CdAU+oVToC
XvQsAAABcQCIPPR//9GdAU+oUABl4BvFcQAAAD//0tUgAAAAA5pANIuOAA//089gNIuO6WgM3OwAAAA//9k=`,
  'base64',
);

function expectAlike(pixels: Pixels | undefined, wanted: Pixels) {
  expect(pixels).toMatchObject({ width: wanted.width, height: wanted.height });
  const errors = Array.from(wanted.data, (value, at) => Math.abs(value - Number(pixels?.data[at])));
  expect(Math.max(...errors)).toBeLessThan(6);
}

test.each([20, 75, 100])(
  'gives the means of a grainy picture of quality %i, as a full decoder does',
  (quality) => {
    const [width, height] = [160, 96];
    const data = Buffer.alloc(4 * width * height).map((_, at) => 80 + (at % 640) / 12 + ((at * at) % 41));
    const file = jpeg.encode({ width, height, data }, quality).data;
    expectAlike(reducedJpeg(file, 10), reduced(jpeg.decode(file), 16));
  },
);

test('follows subsampling and restarts', () => {
  expectAlike(reducedJpeg(asFromCamera, 12), quarteredPixels(12, 8));
});

test('turns the picture as its Exif data asks', () => {
  expectAlike(reducedJpeg(photoOf({ orientation: 6 }), 8), upright(quarteredPixels(8, 6), 6));
});

test('leaves a small or cut picture to the full decoder, and never throws on damage', () => {
  expect(reducedJpeg(asFromCamera, 256)).toBeUndefined();
  expect(reducedJpeg(asFromCamera.subarray(0, -20), 12)).toBeUndefined();
  fc.assert(
    fc.property(fc.nat(asFromCamera.length - 1), fc.nat(255), (at, byte) => {
      const pixels = reducedJpeg(Buffer.from(asFromCamera.with(at, byte)), 12);
      expect(pixels?.data.length).toBe(pixels && 4 * pixels.width * pixels.height);
    }),
    { seed: 1, numRuns: 200 },
  );
});
