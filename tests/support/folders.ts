import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function makeTemporaryFolder(parent = tmpdir()) {
  return realpathSync(mkdtempSync(join(parent, 'twindeck-test-')));
}

/** A killed app's helper processes may add a last file meanwhile, which only starting over catches. */
export function removeFolder(path: string, attempts = 20) {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch (error) {
    if (error.code !== 'ENOTEMPTY' || attempts === 1) throw error;
    removeFolder(path, attempts - 1);
  }
}

/** Writes `{ 'a/b.txt': 'text', 'empty/': '' }` under `root`. A name that ends in a slash is a folder. */
export function writeTree(root: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(name.endsWith('/') ? path : dirname(path), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(path, content);
  }
  return root;
}
