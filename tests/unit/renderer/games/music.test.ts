// Each song goes to a WAV file, and is judged from that file. TWINDECK_MUSIC names a folder in which to keep them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { renderSong } from '@shared/games/arcade/song';
import { sampleRateHz } from '@shared/games/arcade/synthesiser';
import { songs as arkanoid } from '../../../../src-renderer/games/arkanoid/music';
import { songs as battleCity } from '../../../../src-renderer/games/battle-city/music';
import { songs as pacMan } from '../../../../src-renderer/games/pac-man/music';
import { folderWith } from '../../../support/unit';

const headerBytes = 44;
const fullScale = 32_767;

/** Mono, 16 bits. What is too loud is cut off at full scale, as a sound card would. */
function asWav(samples: Float32Array): Buffer {
  const file = Buffer.alloc(headerBytes + 2 * samples.length);
  file.write('RIFF....WAVEfmt ....................data');
  // At 20: PCM, one channel. At 32: two bytes a frame, 16 bits.
  const fields = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: sampleRateHz,
    28: 2 * sampleRateHz,
    32: 0x10_0002,
  };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset));
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) =>
    file.writeInt16LE(Math.round(fullScale * Math.max(-1, Math.min(1, sample))), headerBytes + 2 * index),
  );
  return file;
}

function readWav(path: string): Float32Array {
  const data = readFileSync(path).subarray(headerBytes);
  return new Float32Array(data.length / 2).map((_, index) => data.readInt16LE(2 * index) / fullScale);
}

const loudnessOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

describe.for(Object.entries({ arkanoid, 'battle-city': battleCity, 'pac-man': pacMan }))(
  '%s',
  ([game, songs]) => {
    test.for(Object.entries(songs))(
      '%s never clips or falls silent, and loops without a click',
      ([name, song]) => {
        const path = join(process.env.TWINDECK_MUSIC ?? folderWith(), `${game}-${name}.wav`);
        writeFileSync(path, asWav(renderSong(song)));
        const samples = readWav(path);

        expect(samples.length / sampleRateHz).toBeGreaterThan(8);
        expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeLessThan(0.95);
        const half = sampleRateHz / 2;
        const halfSeconds = Array.from({ length: Math.floor(samples.length / half) }, (_, index) =>
          loudnessOf(samples.subarray(index * half, (index + 1) * half)),
        );
        expect(Math.min(...halfSeconds)).toBeGreaterThan(0.02);
        expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(0.05);
      },
    );
  },
);
