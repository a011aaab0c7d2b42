// Which systems a test file needs. It says so by what it uses, so that a new file needs no entry anywhere.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, say } from './setup/project.mjs';

/** @type {{ what: string, platforms: string[], signs: RegExp[], only?: RegExp }[]} */
const needs = [
  {
    what: 'Linux, for its mounts, trash, tools, /proc, or names in any case and any bytes',
    platforms: ['linux'],
    signs: [
      /support\/(archives|dead-mount|desktop|disks|engine|huge-file|openssh|other-systems|released|servers|stepped-jobs|sync|trees)'/,
      /node:child_process|XDG_|\/proc\/|\/dev\/|\\udc[89a-f]|\\xff|\bTrash\b/,
      /\b(chmod|chown|symlink|link|truncate)Sync\b/,
    ],
  },
  {
    what: "Linux, as they work on files with that system's keys and desktop",
    platforms: ['linux'],
    signs: [/support\/(folders|panes|viewer)'|node:fs|\.home\b|Control\+[ACVXYZ]/i],
    only: /\.spec\.ts$/,
  },
  {
    what: 'Unix, as they spell real paths with slashes',
    platforms: ['linux', 'darwin'],
    signs: [/support\/(folders|handlers|indexes|search|unit)'/],
  },
];

/**
 * The files under `folder` that cannot run on `platform`, from the project's root, by what they need.
 * @param {string} folder
 * @param {string} platform
 */
export function unmetNeeds(folder, platform) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  const unmet = needs.filter(({ platforms }) => !platforms.includes(platform));
  if (unmet.length === 0) return found;
  for (const name of readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })) {
    if (!/\.(test|spec)\.ts$/.test(name)) continue;
    const text = readFileSync(join(root, folder, name), 'utf8');
    const need = unmet.find(
      ({ signs, only }) => (only?.test(name) ?? true) && signs.some((sign) => sign.test(text)),
    );
    if (need)
      found.set(need.what, [...(found.get(need.what) ?? []), `${folder}/${name.replaceAll('\\', '/')}`]);
  }
  return found;
}

/** @param {string} folder */
export const skippedHere = (folder) => [...unmetNeeds(folder, process.platform).values()].flat();

/** @param {string} folder */
export function sayWhatIsSkipped(folder) {
  for (const [what, files] of unmetNeeds(folder, process.platform))
    say(`Skipping these, which need ${what}:\n${files.map((file) => `  ${file}\n`).join('')}`);
}
