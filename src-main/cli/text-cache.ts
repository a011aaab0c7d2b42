import { type CacheSettings, textCacheFolder } from '../documents/text-cache';
import { dataFolder } from '../store/folders';
import { printMessage } from './command';

async function storedLimitMb(): Promise<number> {
  const { Store } = await import('../store/store');
  return new Store(dataFolder(), printMessage).read('text-cache').limitMb;
}

/** The command line follows the window's setting. */
export function terminalCache(): CacheSettings {
  let limitMb: Promise<number> | undefined;
  return { folder: textCacheFolder(), limitMb: () => (limitMb ??= storedLimitMb()) };
}
