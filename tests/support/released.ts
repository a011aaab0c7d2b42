// What version 0.1 wrote and printed. Nothing in that folder may ever be edited or made again.
import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { writeTree } from './folders';
import { readTree } from './trees';

export const releasedFolder = join(root, 'tests/released/0.1');

export const releasedText = (name: string) => readFileSync(join(releasedFolder, name), 'utf8');

/** Writes the files that the recorded commands ran on. Their contents are bytes in base64. */
export function writeReleasedFiles(
  folder: string,
  files: Record<string, { bytes: string; seconds: number }>,
) {
  for (const [name, { bytes, seconds }] of Object.entries(files)) {
    writeTree(folder, { [name]: Buffer.from(bytes, 'base64') });
    utimesSync(join(folder, name), seconds, seconds);
  }
}

/** The names that differ between two readings of a tree: with their text, or null where one has gone. */
export function changesIn(folder: string, before: Record<string, string>) {
  const after = readTree(folder);
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  const shown = (name: string) => (/\.(xlsx|gradebook)$/.test(name) ? after[name]?.slice(0, 2) : after[name]);
  return Object.fromEntries(names.map((name) => [name, shown(name) ?? null]));
}
