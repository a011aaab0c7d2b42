import { lookByName } from '@shared/looks/look';
import type { Tags } from '@shared/looks/tags';
import { imageLimitBytes } from '@shared/viewer/viewing';
import type { ByteSource } from '../documents/byte-source';
import { imageTypeOf } from '../viewer/inspect';
import { pixelSizeOf } from './pixel-size';

/** A JPEG has its Exif data at the start. Other kinds may have it anywhere. */
const jpegHeadBytes = 262_144;
const withExif = /jpeg|png|webp|tiff|heic|avif/;

function takenFrom(text: string | undefined): string | undefined {
  const [, year, month, day, time] = /^([12]\d{3})\D(\d\d)\D(\d\d)\D(\d\d:\d\d:\d\d)/.exec(text ?? '') ?? [];
  return year && month !== '00' ? `${year}-${month}-${day} ${time}` : undefined;
}

async function pictureTags(source: ByteSource, type: string): Promise<Tags> {
  const stored = pixelSizeOf(source, type);
  if (!withExif.test(type)) return { ...stored };
  const { default: reader } = await import('exifreader');
  const bytes = source.read(0, type === 'image/jpeg' ? jpegHeadBytes : imageLimitBytes);
  let exif;
  try {
    exif = reader.load(bytes, { expanded: true }).exif;
  } catch (error) {
    if (!(error instanceof reader.errors.MetadataMissingError)) throw error;
  }
  const { width, height } = stored ?? { width: exif?.ImageWidth?.value, height: exif?.ImageLength?.value };
  // In HEIC and AVIF the container does the turning.
  const isTurned = !/heic|avif/.test(type) && Number(exif?.Orientation?.value) >= 5;
  return {
    taken: takenFrom(exif?.DateTimeOriginal?.description) ?? takenFrom(exif?.DateTimeDigitized?.description),
    ...(isTurned ? { width: height, height: width } : { width, height }),
  };
}

/** As much of a Blob as the library uses, so that it reads only the parts that it needs. */
function blobOf(source: ByteSource, type: string): Blob {
  const slice = (start: number, end: number) => ({
    arrayBuffer: () => Promise.resolve(new Uint8Array(source.read(start, end - start)).buffer),
  });
  return { size: source.sizeBytes, type, slice } as unknown as Blob;
}

async function musicTags(source: ByteSource): Promise<Tags> {
  const { parseBlob } = await import('music-metadata');
  const { common, format } = await parseBlob(blobOf(source, ''), { skipCovers: true, duration: true });
  const video = format.trackInfo.find((track) => track.video?.pixelWidth)?.video;
  return {
    artist: common.artist ?? common.albumartist,
    album: common.album,
    title: common.title,
    track: common.track.no ?? undefined,
    year: common.year,
    genre: common.genre?.join(', '),
    seconds: Number.isFinite(format.duration) ? format.duration : undefined,
    width: video?.pixelWidth,
    height: video?.pixelHeight,
  };
}

export async function readTags(source: ByteSource, name: string): Promise<Tags> {
  const imageType = imageTypeOf(name, source.read(0, 64));
  if (imageType) return pictureTags(source, imageType);
  return lookByName(name) === 'audio' || lookByName(name) === 'video' ? musicTags(source) : {};
}
