import { basename, dirname } from 'node:path';
import { describeRefusal, legalName } from '@shared/files/legal-name';
import { CancelledError } from '@shared/jobs/control';
import type { ConflictSide } from '@shared/jobs/questions';
import { kindWords } from '@shared/transfer/phrases';
import { tolerating } from '../disk/errors';
import { haveSameIdentity, isSameEntry, isSameFolder } from '../disk/identity';
import { type Likeness, type Stats, childOf, freeSibling, inspect, kindOf, stampOf } from '../disk/inspect';
import { realPath } from '../disk/lossless';
import { occupantOf } from '../disk/name-lock';
import { refusesName } from '../disk/names';
import { type Berth, backupOutlook } from './backup';
import type { Destination, Item } from './steps';
import type { Supervisor } from './supervisor';

function sideOf(path: string, stats: Likeness): ConflictSide {
  return { path, kind: kindOf(stats), sizeBytes: Number(stats.size), modifiedMs: Number(stats.mtimeMs) };
}

/** Where the two paths lead, if only one of them is a link. */
function followingLoneLink({ source, target }: Item, incoming: Likeness, existing: Stats): Item | undefined {
  if (incoming.isSymbolicLink() === existing.isSymbolicLink()) return undefined;
  const unreachable = ['EACCES', 'ENOENT', 'ENOTDIR', 'ELOOP'];
  return tolerating(unreachable, () => ({ source: realPath(source), target: realPath(target) }));
}

/** By device and inode: under two names, or where one is a link to the other. */
function hasSameNumber(item: Item, incoming: Likeness, existing: Stats): boolean {
  const real = followingLoneLink(item, incoming, existing);
  return real
    ? haveSameIdentity(inspect(real.source), inspect(real.target))
    : haveSameIdentity(incoming, existing);
}

/** Whether overwriting the target would destroy the source. It may write a temporary file beside the target. */
export function isSameFile(item: Item, incoming: Likeness, existing: Stats): boolean {
  const { source, target } = followingLoneLink(item, incoming, existing) ?? item;
  // An entry of an archive has no number, and no path on a disk.
  return hasSameNumber(item, incoming, existing) || (incoming.dev !== 0n && isSameEntry(target, source));
}

function obstacleTo(
  target: string,
  incoming: Likeness,
  existing: Stats,
  into: Destination,
  supervisor: Supervisor,
): string | undefined {
  const [mine, theirs] = [kindOf(incoming), kindOf(existing)];
  if (mine !== theirs && [mine, theirs].some((kind) => kind === 'folder' || kind === 'special'))
    return `Twindeck does not replace ${kindWords[theirs]} with ${kindWords[mine]}.`;
  const claim = into.holdsOwnFiles ? 'placed' : supervisor.claimOn(target, existing);
  if (claim === 'placed') return 'This job has just put another item of the same name there.';
  return claim && 'What is in the way is itself one of the chosen items.';
}

/** The item with a name that its disk takes, or undefined if the user would rather skip it. */
function withLegalName(item: Item, supervisor: Supervisor): Item | undefined {
  const { source, target } = item;
  if (!refusesName(target)) return item;
  const message = describeRefusal(basename(target));
  const choice = supervisor.ask({ kind: 'bad-name', path: source, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice !== 'rename') return void supervisor.report(source, message);
  return { ...item, target: childOf(dirname(target), legalName(basename(target))) };
}

/** Nothing is overwritten for good, where a backup was asked for, without a yes. */
function berthOver(
  { source, target: path }: Item,
  replaces: Stats,
  isTold: boolean,
  supervisor: Supervisor,
): Berth | undefined {
  const { keepsOld, whyNotKept: message } = backupOutlook(path, supervisor);
  const choice =
    message === undefined || isTold ? 'overwrite' : supervisor.ask({ kind: 'no-backup', path, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'overwrite') return { path, replaces, keepsOld };
  return void supervisor.report(
    source,
    `Skipped: ${path} could not be kept, so it was not overwritten. ${message}`,
  );
}

/**
 * Where the item may go, asking if the name is taken. Undefined means nowhere, and it has been reported.
 * A folder whose slot `replaces` another is to be merged into it.
 */
export function findSlot(
  wanted: Item,
  incoming: Likeness,
  into: Destination,
  supervisor: Supervisor,
): Berth | undefined {
  const item = withLegalName(wanted, supervisor);
  if (!item) return undefined;
  const { source, target } = item;
  const existing = occupantOf(target);
  if (!existing) return { path: target };
  const beside = () => ({ path: freeSibling(target, incoming.isDirectory()) });
  const skip = (reason: string) => void supervisor.report(source, reason);
  const skipSame = () => skip(`It is the same ${incoming.isDirectory() ? 'folder' : 'file'} as ${target}.`);
  /** `isTold` says that the user has just heard whether it can be undone. */
  const over = (isTold: boolean) =>
    isSameFile(item, incoming, existing) ? skipSame() : berthOver(item, existing, isTold, supervisor);
  if (item.keepsBoth) return beside();
  if (hasSameNumber(item, incoming, existing)) return skipSame();

  if (incoming.isDirectory() && existing.isDirectory()) {
    if (into.isTop && isSameFolder(target, source)) return skipSame();
    if (supervisor.claimOn(target, existing) !== 'source') return { path: target, replaces: existing };
  }

  const isAgreed = item.overwritesStamp === stampOf(existing) && kindOf(incoming) === kindOf(existing);
  if (isAgreed) return over(false);

  const isNewer = incoming.mtimeMs > existing.mtimeMs;
  const taken = `Skipped: ${target} already exists`;
  const { conflict: standing } = supervisor.standing;
  // Looking for an obstacle takes a trip to the main thread, which an answer that spares both can do without.
  const isDecided =
    standing === 'skip' ||
    standing === 'keep-both' ||
    (standing === 'newer' && !isNewer && incoming.isFile() && existing.isFile());
  const obstacle = isDecided ? undefined : obstacleTo(target, incoming, existing, into, supervisor);
  if (obstacle && incoming.size === existing.size && isSameFile(item, incoming, existing)) return skipSame();
  const isAsked = standing === undefined;
  const choice = supervisor.ask({
    ...(isAsked && !obstacle && backupOutlook(target, supervisor)),
    kind: 'conflict',
    incoming: sideOf(source, incoming),
    existing: sideOf(target, existing),
    obstacle,
  });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'keep-both') return beside();
  if (obstacle) return skip(`${taken}. ${obstacle}`);
  if (choice === 'overwrite' || (choice === 'newer' && isNewer)) return over(isAsked);
  return skip(choice === 'newer' ? `${taken} and is not older.` : `${taken}.`);
}
