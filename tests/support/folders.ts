import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function makeTemporaryFolder(parent = tmpdir()) {
  return realpathSync(mkdtempSync(join(parent, 'twindeck-test-')));
}

export function removeFolder(path: string) {
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });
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
