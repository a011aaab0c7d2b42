// Compares two folders of which one at least is on a server or in an archive. It runs on a transfer thread.
import { sep } from 'node:path';
import { type Failure, UserError } from '@shared/failure';
import { inParallel } from '@shared/in-parallel';
import { requestsAtOnce, serverLimits } from '@shared/servers/limits';
import { type CompareOptions, type Finding, type Side, pathOn } from '@shared/sync/comparison';
import { formatCount } from '@shared/text/format';
import { ArchiveChild } from '../archives/archive-child';
import type { ArchiveSettings } from '../archives/placed';
import { withCancelSignal } from '../packing/cancel-signal';
import { resolveInside, resolveItem } from '../places/resolve';
import { factsAt } from '../relay/anywhere';
import { type Trip, onTrip } from '../relay/trip';
import { againIfBroken } from '../servers/refusals';
import { checkListedRoots, requireSameListedRoots } from './listed-roots';
import { ListedSides } from './listed-sides';
import { type Removal, requireUnchanged, whyCounterpartKeeps } from './prepare';
import type { Roots } from './roots';
import { type Scanned, Scanner, nothingScanned, rootToScan } from './scan';
import { type Shelf, archiveShelf, shelfAt } from './shelves';
import type { FileToRead } from './sides';

interface Comparing {
  readonly options: CompareOptions;
  readonly settings: Record<string, ArchiveSettings>;
}

/** A pair that waits to be read, and what it is if it turns out to differ. */
type Doubt = readonly [FileToRead, Finding];

async function readDoubts(
  doubts: readonly Doubt[],
  sides: ListedSides,
  shelves: Record<Side, Shelf>,
  trip: Trip,
): Promise<Scanned> {
  const digests = { left: new Map<string, string | Failure>(), right: new Map<string, string | Failure>() };
  const { progress } = trip.supervisor;
  for (const side of ['left', 'right'] as const) {
    const files = new Map(doubts.map(([file]) => [sides.wholePath(side, pathOn(side, file)), file]));
    await shelves[side].digest([...files.keys()], (path, digest) => {
      const { path: spot = '', sizeBytes = 0 } = files.get(path) ?? {};
      digests[side].set(spot, digest);
      progress.addDone((side === 'left' ? Math.floor : Math.ceil)(sizeBytes / 2), Number(side === 'right'));
    });
  }
  const scanned = nothingScanned();
  for (const [{ path, rightPath }, finding] of doubts) {
    const both = [digests.left.get(path), digests.right.get(path)];
    const failure = both.find((digest) => typeof digest === 'object');
    if (failure?.code === 'needs-password') throw UserError.from(failure);
    if (failure) scanned.findings.push({ path, rightPath, problem: failure.message });
    else if (both[0] !== undefined && both[0] === both[1]) scanned.equalCount++;
    else scanned.findings.push(finding);
  }
  return scanned;
}

async function compareShelves(
  options: CompareOptions,
  shelves: Record<Side, Shelf>,
  hasRight: boolean,
  trip: Trip,
) {
  const { control, progress } = trip.supervisor;
  const sides = new ListedSides(options, shelves);
  const scanner = new Scanner(options, sides, control, progress);
  const folders = [rootToScan(options, hasRight)];
  const [all, doubts]: [Scanned[], Doubt[]] = [[], []];
  await inParallel(folders, requestsAtOnce, async (folder) => {
    control.checkpoint();
    const scan = () =>
      sides.withFolder(folder, () => {
        const { folders: inner, files, ...rest } = scanner.scanFolders([folder], 0);
        for (const subfolder of inner) folders.push(subfolder);
        for (const file of files)
          doubts.push([file, sides.describe({ path: file.path, rightPath: file.rightPath }, true, true)]);
        all.push({ ...rest, folders: [], files: [] });
      });
    await againIfBroken(scan);
    if (
      folder.path.split(sep).length > serverLimits.depth ||
      folders.length + progress.read().filesTotal > serverLimits.items
    )
      throw new UserError(
        'too-large',
        `A comparison with a server or an archive takes at most ${formatCount(serverLimits.items)} items, ${serverLimits.depth} folders deep.`,
      );
  });
  progress.markTotalFinal();
  return doubts.length > 0 ? [...all, await readDoubts(doubts, sides, shelves, trip)] : all;
}

async function compareListed({ options, settings }: Comparing, trip: Trip) {
  const { control } = trip.supervisor;
  const children: ArchiveChild[] = [];
  try {
    return await withCancelSignal(control, async (signal) => {
      function shelfFor(root: string): Shelf {
        const resolved = resolveInside(root);
        if (!('location' in resolved)) return shelfAt(root, trip);
        children.unshift(new ArchiveChild());
        return archiveShelf(resolved.location, settings, children[0] as ArchiveChild, signal, () =>
          control.checkpoint(),
        );
      }
      const shelves = { left: shelfFor(options.left), right: shelfFor(options.right) };
      const identities = await checkListedRoots(options, trip);
      const isMissingInArchive = (error: unknown) =>
        (error as UserError).code === 'not-found' || Promise.reject(error);
      const isToBeMade =
        identities.right === undefined ||
        (options.makesRight &&
          shelves.right.kind === 'archive' &&
          (await shelves.right.list(options.right, true).catch(isMissingInArchive)) === true);
      const places = { left: resolveInside(options.left).kind, right: resolveInside(options.right).kind };
      return { identities, places, scanned: await compareShelves(options, shelves, !isToBeMade, trip) };
    });
  } finally {
    for (const child of children) child.stop();
  }
}

/**
 * Gives the removals that may still go ahead, as far as the other side and a disk can tell. An archive is as it was if
 * its root is, and a server looks again as it deletes.
 */
async function checkListedWork(
  { roots, removals }: { roots: Roots; removals: readonly Removal[] },
  trip: Trip,
): Promise<Removal[]> {
  await requireSameListedRoots(roots, trip);
  const isInArchive = (path: string) => 'location' in resolveItem(path);
  const good = new Set<Removal>();
  await inParallel(removals, requestsAtOnce, (removal) =>
    trip.attempt('remove it', removal.path, async () => {
      const { path, counterpart, stamps } = removal;
      const why = isInArchive(counterpart)
        ? undefined
        : whyCounterpartKeeps(removal, !!(await factsAt(counterpart, trip.ask)));
      if (why) throw why;
      if (resolveItem(path).kind === 'disk') requireUnchanged(path, stamps);
      good.add(removal);
    }),
  );
  return removals.filter((removal) => good.has(removal));
}

export const listedTasks = { compareListed: onTrip(compareListed), checkListedWork: onTrip(checkListedWork) };
