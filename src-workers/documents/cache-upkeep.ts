import { join } from 'node:path';
import { codeOf, diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { discardLeftovers } from '../disk/leftovers';
import { native } from '../disk/lossless';

/** What even the smallest entry takes on a disk. */
const blockBytes = 4096;
const statsAtOnce = 64;

/** Another search may be trimming too. */
const unlessGone = (error: unknown) => (codeOf(error) === 'not-found' ? undefined : Promise.reject(error));

async function entriesOf(folder: string) {
  const names = (await fs.promises.readdir(native(folder)).catch(unlessGone)) ?? [];
  const entries: { path: string; sizeBytes: number; usedMs: number }[] = [];
  const add = async (name: string) => {
    const path = join(folder, name);
    const stats = await fs.promises.lstat(native(path)).catch(unlessGone);
    if (!stats?.isFile()) return;
    entries.push({ path, sizeBytes: Math.ceil(stats.size / blockBytes) * blockBytes, usedMs: stats.mtimeMs });
  };
  for (let at = 0; at < names.length; at += statsAtOnce)
    await Promise.all(names.slice(at, at + statsAtOnce).map(add));
  return entries;
}

/** Drops the entries used longest ago until the rest fit, and returns their size. Throws a UserError. */
export async function trimCache(folder: string, limitBytes: number): Promise<number> {
  try {
    let keptBytes = 0;
    discardLeftovers(folder);
    for (const { path, sizeBytes } of (await entriesOf(folder)).sort((a, b) => b.usedMs - a.usedMs)) {
      if (limitBytes > 0 && keptBytes + sizeBytes <= limitBytes) keptBytes += sizeBytes;
      else await fs.promises.unlink(native(path)).catch(unlessGone);
    }
    return keptBytes;
  } catch (error) {
    throw diskError(error, 'tidy', folder);
  }
}
