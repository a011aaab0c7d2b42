import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { answerMedia, offerMedia } from '@main/looks/media';
import { Thumbnails } from '@main/looks/thumbnails';
import { photoOf } from '../../../support/media';
import { folderWith } from '../../../support/unit';

function thumbnailOf(sizeBytes: number) {
  const bytes = Buffer.alloc(sizeBytes, 'RIFF');
  bytes.writeUInt32LE(sizeBytes - 8, 4);
  return bytes;
}

test('streams the asked part of a file, and only while that file is on offer', async () => {
  const folder = folderWith({ 'a.mp3': '0123456789', 'b.mp3': 'b' });
  const url = offerMedia('viewer', `${folder}/a.mp3`);
  const { headers, data } = await answerMedia(url, 'bytes=3-5');
  expect([headers?.['content-range'], String(await buffer(data))]).toEqual(['bytes 3-5/10', '345']);
  expect((await answerMedia(url, 'bytes=10-')).statusCode).toBe(416);
  offerMedia('viewer', `${folder}/b.mp3`);
  expect((await answerMedia(url, undefined)).statusCode).toBe(404);
});

test('uses a kept thumbnail unless it is cut short or its photo has changed', async () => {
  const [path, folder] = [`${folderWith({ 'a.jpg': photoOf() })}/a.jpg`, folderWith()];
  const thumbnails = new Thumbnails({ folder, limitMb: () => 1 });
  const typeServed = async () => (await thumbnails.sourceOf(path)).type;
  const { key = '' } = await thumbnails.sourceOf(path);
  await thumbnails.keep(key, thumbnailOf(100).subarray(0, 50));
  expect(await typeServed()).toBe('image/jpeg');
  await thumbnails.keep(key, thumbnailOf(100));
  expect(await typeServed()).toBe('image/webp');
  writeFileSync(path, photoOf({ width: 32 }));
  expect(await typeServed()).toBe('image/jpeg');
});

test('keeps the cache of thumbnails within its limit', async () => {
  const folder = folderWith();
  const thumbnails = new Thumbnails({ folder, limitMb: () => 1 });
  for (let at = 0; at < 60; at++) await thumbnails.keep(String(at).padStart(40, '0'), thumbnailOf(50_000));
  const keptBytes = readdirSync(folder).reduce((sum, name) => sum + statSync(`${folder}/${name}`).size, 0);
  expect(keptBytes).toBeGreaterThan(0);
  expect(keptBytes).toBeLessThanOrEqual(1_000_000);
});
