// Runs in a helper, and so uses nobody else's decoder.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { couldNot } from '@shared/failure';
import { needsDecoding } from '@shared/looks/look';
import { type ThumbnailSource, thumbnailPx } from '@shared/looks/thumbnails';
import { formatBytes } from '@shared/text/format';
import { imageLimitBytes } from '@shared/viewer/viewing';
import { refuseIfCloudOnly } from '../disk/flags';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { contentStampOf, withFile } from '../disk/open-file';
import { memorySource } from '../documents/byte-source';
import { imageTypeOf } from '../viewer/inspect';
import { bitmapFile } from './bitmap';
import { reducedJpeg } from './jpeg/reduce';
import { scratch } from './jpeg/scratch';
import { pixelSizeOf } from './pixel-size';

/** A helper runs one task at a time. */
const roomForFile = scratch();

/** Undefined when it is not there, or not whole. Reading it counts as a use. */
async function cached(path: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    const bytes = await fs.promises.readFile(native(path));
    await fs.promises.utimes(native(path), new Date(), new Date());
    return bytes.readUInt32LE(4) + 8 === bytes.length ? new Uint8Array(bytes) : undefined;
  } catch {
    // Whatever is wrong with the cache, the thumbnail can be made again.
    return undefined;
  }
}

/** Only a key for a file that the window cannot decode. */
export async function thumbnailSource({ path, cacheFolder }: { path: string; cacheFolder: string }) {
  refuseIfCloudOnly(path);
  return withFile(path, async (file): Promise<ThumbnailSource | { key: string; type?: undefined }> => {
    const key = createHash('sha1').update(native(path)).update(contentStampOf(file.stats)).digest('hex');
    const kept = await cached(join(cacheFolder, key));
    if (kept) return { bytes: kept, type: 'image/webp' };
    const type = imageTypeOf(path, await file.read(0, 64));
    if (!type || needsDecoding(type)) return { key };
    if (file.sizeBytes > imageLimitBytes)
      throw couldNot('too-large', 'show', path, `it is larger than ${formatBytes(imageLimitBytes)}`);
    const bytes = await file.read(0, file.sizeBytes, roomForFile(file.sizeBytes));
    const small = type === 'image/jpeg' && reducedJpeg(bytes, thumbnailPx);
    if (small) return { key, type: 'image/bmp', isReduced: true, bytes: bitmapFile(small) };
    return { key, type, bytes: new Uint8Array(bytes), ...pixelSizeOf(memorySource(bytes), type) };
  });
}
