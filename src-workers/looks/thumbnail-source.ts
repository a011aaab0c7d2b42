// Runs in a helper: it reads, and decodes nothing.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { couldNot } from '@shared/failure';
import { needsDecoding } from '@shared/looks/look';
import type { ThumbnailSource } from '@shared/looks/thumbnails';
import { formatBytes } from '@shared/text/format';
import { imageLimitBytes } from '@shared/viewer/viewing';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { contentStampOf, withFile } from '../disk/open-file';
import { memorySource } from '../documents/byte-source';
import { imageTypeOf } from '../viewer/inspect';
import { pixelSizeOf } from './pixel-size';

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
export function thumbnailSource({ path, cacheFolder }: { path: string; cacheFolder: string }) {
  return withFile(path, async (file): Promise<ThumbnailSource | { key: string; type?: undefined }> => {
    const key = createHash('sha1').update(native(path)).update(contentStampOf(file.stats)).digest('hex');
    const kept = await cached(join(cacheFolder, key));
    if (kept) return { bytes: kept, type: 'image/webp' };
    const type = imageTypeOf(path, await file.read(0, 64));
    if (!type || needsDecoding(type)) return { key };
    if (file.sizeBytes > imageLimitBytes)
      throw couldNot('too-large', 'show', path, `it is larger than ${formatBytes(imageLimitBytes)}`);
    const bytes = (await file.read(0, file.sizeBytes)) as Buffer<ArrayBuffer>;
    return { key, type, bytes, ...pixelSizeOf(memorySource(bytes), type) };
  });
}
