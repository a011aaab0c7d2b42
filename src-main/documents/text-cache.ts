import { join } from 'node:path';
import { trimCache } from '@workers/documents/cache-upkeep';
import { cacheFolderName } from '@workers/documents/text-cache';
import { cacheFolder } from '../store/folders';
import type { Store } from '../store/store';

export interface CacheSettings {
  readonly folder: string;
  /** 0 when the cache is off. It is asked only once a document is met, which spares other searches the store. */
  limitMb(): number | Promise<number>;
}

export const textCacheFolder = (): string => join(cacheFolder(), cacheFolderName);

export function storedCache(store: Store): CacheSettings {
  return { folder: textCacheFolder(), limitMb: () => store.read('text-cache').limitMb };
}

/** Keeps the cache within its limit while readers add to it. */
export class CacheKeeper {
  private limitBytes = 0;
  private addedBytes = 0;

  constructor(private readonly settings: CacheSettings | undefined) {}

  /** Where readers may keep text now, if anywhere. */
  async folder(): Promise<string | undefined> {
    this.limitBytes = 1_000_000 * ((await this.settings?.limitMb()) ?? 0);
    return this.limitBytes > 0 ? this.settings?.folder : undefined;
  }

  /** Trimming looks at every entry, so it waits for a tenth of the limit. */
  async added(bytes: number): Promise<void> {
    this.addedBytes += bytes;
    if (this.addedBytes > this.limitBytes / 10) await this.settle();
  }

  async settle(): Promise<void> {
    if (this.addedBytes === 0 || !this.settings) return;
    this.addedBytes = 0;
    // The limit may have been lowered meanwhile.
    await this.folder();
    await trimCache(this.settings.folder, this.limitBytes);
  }
}
