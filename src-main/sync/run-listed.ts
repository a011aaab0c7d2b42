// Carries out a sync in which a server or an archive takes part, one direction at a time.
import { join } from 'node:path';
import { isServerPath } from '@shared/servers/address';
import { type Side, otherSide } from '@shared/sync/comparison';
import type { Change } from '@shared/transfer/changes';
import { innerOf } from '@workers/archives/whole-path';
import { fs } from '@workers/disk/fs';
import type { Resolved } from '@workers/places/resolve';
import { paths } from '@workers/relay/anywhere';
import type { Removal } from '@workers/sync/prepare';
import type { Item } from '@workers/transfer/steps';
import { rewriteZip } from '../archives/rewriting';
import { takeOut } from '../archives/unpacking';
import type { Ledger } from '../operations/ledger';
import type { FolderItem, SyncWork } from '../operations/orders';
import { runSteps } from '../operations/run-transfer';
import { type SystemTrash, runTrash } from '../operations/run-trash';
import type { RunTask } from '../operations/threads';
import { withStage } from '../places/staging';
import { connect } from '../servers/connect';
import { runTrip } from '../servers/line';

/** What goes to one side. */
interface Leg {
  readonly from: Resolved;
  readonly to: Resolved;
  readonly root: string;
  readonly identity?: string;
  readonly removals: readonly Removal[];
  readonly folders: readonly FolderItem[];
  readonly files: readonly Item[];
  readonly verify: boolean;
}

interface Workplace {
  readonly ledger: Ledger;
  readonly run: RunTask;
  readonly systemTrash?: SystemTrash;
  readonly isTold?: boolean;
  readonly earlier?: readonly Change[];
}

async function remove(
  { to, removals }: Leg,
  { ledger, run, systemTrash, isTold = false }: Workplace,
): Promise<void> {
  const chosen = removals.map(({ path }) => path);
  if (to.kind !== 'server') return runTrash(chosen, ledger, run, systemTrash);
  const stamps = Object.fromEntries(removals.flatMap((removal) => Object.entries(removal.stamps)));
  await runTrip('deleteOnServer', { paths: chosen, isForGood: isTold, stamps }, run, ledger.job);
}

/** From a disk or a server to either. A folder that is the root may be reached by a link. */
function relay({ root, folders, files, verify }: Leg, { ledger, run, earlier }: Workplace): Promise<void> {
  const items = [...folders.map((folder) => ({ ...folder, followsLink: folder.target === root })), ...files];
  return runTrip('relayItems', { items, verify, earlier }, run, ledger.job);
}

/** Empty folders in `stage` with the modes and dates of the originals, to stand in for them. */
async function standIns(folders: readonly FolderItem[], stage: string): Promise<Item[]> {
  const items = folders.map((folder, index) => ({ ...folder, source: join(stage, `folder-${index}`) }));
  for (const { source, mode, modifiedMs } of items) {
    await fs.promises.mkdir(source);
    if (modifiedMs) await fs.promises.utimes(source, modifiedMs / 1000, modifiedMs / 1000);
    if (mode) await fs.promises.chmod(source, mode & 0o3777);
  }
  return items;
}

/** Takes the files out of their place, and lends `work` the leg as it is from the copies. */
function byWayOfDisk(leg: Leg, { ledger }: Workplace, work: (leg: Leg) => Promise<void>): Promise<void> {
  const { from, verify } = leg;
  return withStage(ledger, async (stage, fetch) => {
    const items = leg.files.map(({ source }, index) => ({ source, target: join(stage, String(index)) }));
    if (items.length > 0)
      await fetch((own, run) =>
        from.kind === 'server'
          ? runTrip('relayItems', { items, verify }, run, own.job)
          : takeOut({ items, folder: stage, verify }, own, run),
      );
    const arrived = new Set(await fs.promises.readdir(stage));
    const files = leg.files.flatMap((file, index) =>
      arrived.has(String(index)) ? { ...file, source: join(stage, String(index)) } : [],
    );
    const originals = new Map(items.map(({ source, target }) => [target, source]));
    ledger.shownPath = (path) => originals.get(path) ?? path;
    await work({ ...leg, folders: await standIns(leg.folders, stage), files });
  });
}

/** A folder that is taken out would bring all that it holds, so the folders are made apart. */
function unpack({ root, folders, files, verify }: Leg, { ledger, run }: Workplace): Promise<void> {
  return withStage(ledger, async (stage) => {
    const made = await run('makeSyncFolders', {
      folders: await standIns(folders, stage),
      unfinished: [],
      receiving: [],
    });
    try {
      if (files.length > 0) await takeOut({ items: files, folder: root, verify }, ledger, run);
    } finally {
      await runSteps([], { isMove: false, verify }, ledger, run, new Map(made.map((folder) => [folder, 0])));
    }
  });
}

async function carryOutLeg(leg: Leg, place: Workplace): Promise<void> {
  const { from, to, removals, verify } = leg;
  const { ledger, run } = place;
  if ('location' in to) {
    const { file } = to.location;
    async function rewrite({ folders, files }: Leg): Promise<void> {
      const inside = (path: string) => innerOf(file, path);
      const edits = {
        removals: removals.map(({ path }) => inside(path)),
        files: [...folders, ...files].map(({ source, target }) => ({ source, target: inside(target) })),
        verify,
      };
      if (!ledger.job.control.isCancelled) await rewriteZip(file, edits, run, { stamp: leg.identity });
    }
    return from.kind === 'disk' ? rewrite(leg) : byWayOfDisk(leg, place, rewrite);
  }
  if (removals.length > 0) await remove(leg, place);
  if (leg.folders.length + leg.files.length === 0 || ledger.job.control.isCancelled) return;
  if (!('location' in from)) return relay(leg, place);
  return to.kind === 'server'
    ? byWayOfDisk(leg, place, (staged) => relay(staged, place))
    : unpack(leg, place);
}

/** Throws a UserError, having changed nothing, if a side is not as it was compared. */
export async function runListedWork(work: SyncWork, place: Workplace): Promise<void> {
  const { roots, verify } = work;
  const { ledger, run } = place;
  await connect([roots.left, roots.right].filter(isServerPath), ledger.job.signal);
  const resolved = {
    left: await run('resolveInside', roots.left),
    right: await run('resolveInside', roots.right),
  };
  const removals = await runTrip('checkListedWork', { roots, removals: work.removals }, run, ledger.job);
  function legTo(side: Side): Leg {
    const root = roots[side];
    const bound = <T extends Item>(items: readonly T[]) =>
      items.filter(({ target }) => paths.contains(root, target));
    const own = removals.filter(({ path }) => paths.contains(root, path));
    const [from, to] = [resolved[otherSide(side)], resolved[side]];
    return {
      from,
      to,
      root,
      identity: roots.identities[side],
      removals: own,
      folders: bound(work.folders),
      files: bound(work.files),
      verify,
    };
  }
  // An archive is read before it is rewritten.
  const legs = [legTo('left'), legTo('right')]
    .filter((leg) => leg.removals.length + leg.folders.length + leg.files.length > 0)
    .toSorted((a, b) => Number('location' in a.to) - Number('location' in b.to));
  if (place.isTold) ledger.standing['no-backup'] ??= 'overwrite';
  for (const leg of legs) await carryOutLeg(leg, place);
}
