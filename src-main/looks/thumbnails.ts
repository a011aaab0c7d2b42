// The window shrinks pictures itself. This side finds it something to shrink, and keeps what comes of it.
import { join } from 'node:path';
import type { ThumbnailSource } from '@shared/looks/thumbnails';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import { CacheKeeper, type CacheSettings } from '../documents/text-cache';
import { askAbout } from '../helpers/patience';
import { LookReader } from './reader';

export class Thumbnails {
  private readonly reader = new LookReader();
  private readonly keeper: CacheKeeper;
  private hasTrimmed = false;

  constructor(private readonly cache: CacheSettings) {
    this.keeper = new CacheKeeper(cache);
  }

  async sourceOf(path: string): Promise<ThumbnailSource> {
    const found = await askAbout(path, 'thumbnailSource', { path, cacheFolder: this.cache.folder });
    if (found.type !== undefined) return found;
    return { key: found.key, type: 'image/bmp', bytes: await this.reader.ask(path, 'thumbnail', { path }) };
  }

  /** A thumbnail says how long it is, so one that a crash cuts short is simply made again. */
  async keep(key: string, bytes: Uint8Array): Promise<void> {
    const folder = await this.keeper.folder();
    if (folder === undefined) return;
    try {
      await fs.promises.mkdir(native(folder), { recursive: true, mode: 0o700 });
      await fs.promises.writeFile(native(join(folder, key)), bytes, { mode: 0o600 });
    } catch (error) {
      throw diskError(error, 'write to', folder);
    }
    await this.keeper.added(bytes.length);
    // What earlier runs added counts too.
    if (this.hasTrimmed) return;
    this.hasTrimmed = true;
    await this.keeper.settle();
  }
}
