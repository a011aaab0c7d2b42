// Sizes and dates for lists whose items may lie on any disk. Each disk has one helper at most, so one that hangs
// neither holds up the others' rows nor uses up the helpers.
import type { Glance } from '@shared/files/glance';
import { Disks } from './disks';
import { askAbout } from './patience';

/** For this long, a disk that did not answer is not asked again. */
const silenceMs = 30_000;

const turns = new Map<string, Promise<unknown>>();
const silentUntilMs = new Map<string, number>();

async function ask(disk: string, paths: readonly string[], followsLinks: boolean): Promise<Glance[]> {
  if (performance.now() < (silentUntilMs.get(disk) ?? 0)) return [];
  return askAbout(disk, 'glance', { paths, followsLinks }).catch(() => {
    silentUntilMs.set(disk, performance.now() + silenceMs);
    return [];
  });
}

/** Tells of each path once, as its disk answers or is given up. Never fails. */
export async function glanceAt(
  paths: readonly string[],
  followsLinks: boolean,
  tell: (glances: [path: string, glance: Glance][]) => void,
): Promise<void> {
  const disks = new Disks();
  const byDisk = new Map<string, string[]>();
  for (const path of paths) {
    const disk = disks.of(path);
    if (!byDisk.get(disk)?.push(path)) byDisk.set(disk, [path]);
  }
  await Promise.all(
    [...byDisk].map(async ([disk, own]) => {
      const turn = Promise.resolve(turns.get(disk)).then(() => ask(disk, own, followsLinks));
      turns.set(disk, turn);
      const glances = await turn;
      if (turns.get(disk) === turn) turns.delete(disk);
      tell(own.map((path, index) => [path, glances[index] ?? {}]));
    }),
  );
}
