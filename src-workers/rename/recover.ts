// Works out which name each item of an interrupted batch has. The journal's steps say, and the disk is asked to agree.
import { basename, dirname } from 'node:path';
import type { Change } from '@shared/transfer/changes';
import { isOnPlainDisk } from '../disk/disk-kind';
import { ifPossible } from '../disk/errors';
import { type Stats, childOf, inspectIfThere, stampOf } from '../disk/inspect';
import { readFolder } from '../disk/lossless';
import type { Enrolled, Intent } from '../journal/intents';
import { Whereabouts } from './whereabouts';

/** A device's number may change with a restart, and on some disks an inode's too. */
function keyOf(path: string, stats: Stats): string {
  if (isOnPlainDisk(path, stats)) return `inode ${stats.ino}`;
  return stats.isDirectory() ? 'folder' : stampOf(stats);
}

const keysOf = ([, identity, stamp]: Enrolled) => [
  `inode ${identity.split(':')[1]}`,
  stamp.startsWith('folder') ? 'folder' : stamp,
];

function keyAt(path: string): string | undefined {
  const stats = ifPossible(() => inspectIfThere(path));
  return stats && keyOf(path, stats);
}

/** The names in a folder by key. One that several share has none. */
function namesByKey(folder: string): Map<string | undefined, string | undefined> {
  const names = new Map<string | undefined, string | undefined>();
  for (const { name } of ifPossible(() => readFolder(folder)) ?? []) {
    const key = keyAt(childOf(folder, name));
    names.set(key, names.has(key) ? undefined : name);
  }
  return names;
}

/** `isCertain` is false if an item is not where it should be, and cannot be found. */
export function recoverNames(
  standing: readonly Change[],
  taken: readonly Intent[],
): { changes: Change[]; isCertain: boolean } {
  const items = new Whereabouts(standing);
  const enrolled = new Map<string, Enrolled>();
  const give = ([origin, identity, stamp]: Enrolled, name: string) =>
    items.set(origin, { name, identity, stamp });
  for (const intent of taken) {
    if (intent.kind === 'batch') for (const item of intent.items) enrolled.set(item[0], item);
    const item = intent.kind === 'named' && enrolled.get(intent.origin);
    if (item) give(item, basename(intent.to));
  }

  let isCertain = true;
  const folders = new Map<string, ReturnType<typeof namesByKey>>();
  for (const item of [...enrolled.values()].toSorted(([a], [b]) => a.length - b.length)) {
    const path = items.locate(item[0]);
    if (keysOf(item).includes(keyAt(path) ?? '')) continue;
    // After a power cut, the disk and the journal may each have kept steps that the other has lost.
    const names = folders.get(dirname(path)) ?? namesByKey(dirname(path));
    folders.set(dirname(path), names);
    const [name] = keysOf(item).flatMap((key) => names.get(key) ?? []);
    if (name === undefined) isCertain = false;
    else give(item, name);
  }
  return { changes: items.changes, isCertain };
}
