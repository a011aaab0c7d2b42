// Builds photos and music for tests.
import jpeg from 'jpeg-js';

export const quarters = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255], white: [255, 255, 255] };

/** Red and green above blue and white. */
export function quarteredPixels(width: number, height: number) {
  const colours = Object.values(quarters).map((colour) => [...colour, 255]);
  const data = Buffer.alloc(4 * width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      data.set(colours[2 * Number(2 * y >= height) + Number(2 * x >= width)] ?? [], 4 * (y * width + x));
  return { width, height, data };
}

function numbers(bytesEach: number, ...values: number[]) {
  const bytes = Buffer.alloc(bytesEach * values.length);
  values.forEach((value, at) => bytes.writeUIntBE(value, bytesEach * at, bytesEach));
  return bytes;
}

interface Exif {
  orientation?: number;
  /** As in "2024:06:01 14:30:05". */
  taken?: string;
}

function withExif(picture: Buffer, { orientation = 1, taken = '0000:00:00 00:00:00' }: Exif) {
  const [dateFolderAt, dateAt] = [38, 56];
  const exif = Buffer.concat([
    Buffer.from('Exif\0\0MM\0*\0\0\0\x08', 'latin1'),
    numbers(2, 2, 0x112, 3, 0, 1, orientation, 0, 0x8769, 4, 0, 1, 0, dateFolderAt, 0, 0),
    numbers(2, 1, 0x9003, 2, 0, 20, 0, dateAt, 0, 0),
    Buffer.from(`${taken}\0`),
  ]);
  return Buffer.concat([numbers(2, 0xffd8, 0xffe1, exif.length + 2), exif, picture.subarray(2)]);
}

export function photoOf({
  width = 64,
  height = 48,
  ...exif
}: Exif & { width?: number; height?: number } = {}) {
  return withExif(jpeg.encode(quarteredPixels(width, height), 90).data, exif);
}

/** The same quarters at 96 × 64, from libheif's heif-enc. No encoder is among the project's libraries. */
export const heicPhoto = Buffer.from(
  `AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAUJtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAA
AA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAFmAAEAAAAAAAAAQAAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEA
AGh2YzEAAAAAwmlwcnAAAACkaXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMA
AAMAHroCQCEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoDCBBZbqSSmubgQEDAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQAAAABRpc3Bl
AAAAAAAAAGAAAABAAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOBAoMAAABIbWRhdAAAADwoAa8ZgPd8hTf/+KGH
/mta/6/gu0+F8NPn8FUf8YoIAw5//GM7Hwkb39YidjWYTS/Sw17Q9+tBwEyk8kw=`,
  'base64',
);

const frameIds = { artist: 'TPE1', album: 'TALB', title: 'TIT2', track: 'TRCK', year: 'TYER', genre: 'TCON' };

/** An MP3 of silence. */
export function songOf(tags: Partial<Record<keyof typeof frameIds, string>>, seconds = 3) {
  const frames = Buffer.concat(
    Object.entries(tags).flatMap(([name, value]) => {
      const text = Buffer.concat([Buffer.of(1), Buffer.from(`\uFEFF${value}`, 'utf16le')]);
      return [
        Buffer.from(frameIds[name as keyof typeof frameIds]),
        numbers(4, text.length),
        numbers(2, 0),
        text,
      ];
    }),
  );
  const frame = Buffer.concat([numbers(4, 0xfffb_94c0)], 384);
  return Buffer.concat([
    Buffer.from('ID3\x03\0\0\0\0', 'latin1'),
    Buffer.of(frames.length >> 7, frames.length & 0x7f),
    frames,
    Buffer.alloc(frame.length * Math.round(seconds / 0.024), frame),
  ]);
}

/** The start of a WAV file of silence with this many bytes of sound, at 16,000 a second. */
export function waveHead(soundBytes: number) {
  const head = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data....',
    'latin1',
  );
  head.writeUInt32LE(soundBytes + 36, 4);
  head.writeUInt32LE(soundBytes, 40);
  return head;
}
