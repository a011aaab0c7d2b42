// Settings belong to a pair of folders, whichever pane shows which.
import type { Side } from './comparison';
import type { SyncMode } from './plan';
import type { SyncJob, SyncPair, SyncSettings } from './stored';

type Folders = Readonly<Record<Side, string>>;

export const maxPairsKept = 200;

export const newPairSettings: SyncSettings = {
  mask: '',
  by: 'date',
  toleranceSeconds: 2,
  ignoresHour: false,
  gitignore: false,
  mode: 'both',
};

const turnedModes: Readonly<Record<SyncMode, SyncMode>> = {
  'update-right': 'update-left',
  'update-left': 'update-right',
  'mirror-right': 'mirror-left',
  'mirror-left': 'mirror-right',
  both: 'both',
  none: 'none',
};

/** The same sync with its sides exchanged. */
export function turned(pair: SyncPair): SyncPair {
  return { ...pair, left: pair.right, right: pair.left, mode: turnedModes[pair.mode] };
}

export const isSamePair = (a: Folders, b: Folders): boolean =>
  (a.left === b.left && a.right === b.right) || (a.left === b.right && a.right === b.left);

export function pairFor(pairs: readonly SyncPair[], { left, right }: Folders): SyncPair {
  const known = pairs.find((pair) => isSamePair(pair, { left, right }));
  if (!known) return { ...newPairSettings, left, right };
  return known.left === left ? known : turned(known);
}

export function withPair(pairs: readonly SyncPair[], pair: SyncPair): SyncPair[] {
  return [pair, ...pairs.filter((other) => !isSamePair(other, pair))].slice(0, maxPairsKept);
}

export function jobNamed(jobs: readonly SyncJob[], name: string): SyncJob | undefined {
  const keyOf = (text: string) => text.normalize('NFC').toLowerCase();
  return jobs.find((job) => keyOf(job.name) === keyOf(name));
}
