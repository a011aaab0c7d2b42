import type { Stats } from 'node:fs';

/** Differs once a folder's names have changed, or another folder has taken its place. */
export function listingStampOf({ dev, ino, mtimeMs, ctimeMs }: Stats): string {
  return `${dev}:${ino}:${mtimeMs}:${ctimeMs}`;
}
