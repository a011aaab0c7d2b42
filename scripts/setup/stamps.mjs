import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './project.mjs';

/** A digest of the names and contents of files and folders in the project. @param {string[]} paths */
export function digestOf(paths) {
  const hash = createHash('sha1');
  /** @param {string} path */
  const add = (path) => {
    // The type check leaves these among the sources.
    if (path.endsWith('.tsbuildinfo')) return;
    const full = join(root, path);
    const stats = statSync(full, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(full).toSorted()) add(join(path, name));
    else if (stats) hash.update(path).update(readFileSync(full));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/**
 * Runs `step` unless it has already succeeded on these inputs.
 * @param {string} stampPath kept beside the step's output, so that deleting the output repeats the step
 * @param {string[]} inputs
 * @param {() => unknown} step
 */
export async function whenChanged(stampPath, inputs, step) {
  const stamp = join(root, stampPath);
  const digest = digestOf(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  rmSync(stamp, { force: true });
  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
