import { CancelledError } from '@shared/jobs/control';
import type { ConflictSide } from '@shared/jobs/questions';
import { kindWords } from '@shared/transfer/phrases';
import {
  type Likeness,
  type Stats,
  follow,
  freeSibling,
  identityOf,
  inspectIfThere,
  kindOf,
  stampOf,
  tolerating,
} from './inspect';
import type { Slot } from './place';
import type { Destination, Item } from './steps';
import type { Supervisor } from './supervisor';

function sideOf(path: string, stats: Likeness): ConflictSide {
  return { path, kind: kindOf(stats), sizeBytes: Number(stats.size), modifiedMs: Number(stats.mtimeMs) };
}

/** By device and inode: under two names, or where one is a link to the other. */
export function isSameFile({ source, target }: Item, incoming: Likeness, existing: Stats): boolean {
  const oneIsLink = incoming.isSymbolicLink() !== existing.isSymbolicLink();
  const [first, second] = oneIsLink
    ? [source, target].map((path) => tolerating(['EACCES'], () => follow(path)))
    : [incoming, existing];
  // Some network disks give every file the number 0.
  return !!first && !!second && first.ino !== 0n && identityOf(first) === identityOf(second);
}

function obstacleTo(
  incoming: Likeness,
  existing: Stats,
  into: Destination,
  supervisor: Supervisor,
): string | undefined {
  const [mine, theirs] = [kindOf(incoming), kindOf(existing)];
  if (mine !== theirs && [mine, theirs].some((kind) => kind === 'folder' || kind === 'special'))
    return `Twindeck does not replace ${kindWords[theirs]} with ${kindWords[mine]}.`;
  const claim = into.holdsOwnFiles ? 'placed' : supervisor.claimOn(identityOf(existing));
  if (claim === 'placed') return 'This job has just put another item of the same name there.';
  return claim && 'What is in the way is itself one of the chosen items.';
}

/**
 * Where the item may go, asking if the name is taken. Undefined means nowhere, and it has been reported.
 * A folder whose slot `replaces` another is to be merged into it.
 */
export function findSlot(
  item: Item,
  incoming: Likeness,
  into: Destination,
  supervisor: Supervisor,
): Slot | undefined {
  const { source, target } = item;
  const existing = inspectIfThere(target);
  if (!existing) return { path: target };
  const beside = () => ({ path: freeSibling(target, incoming.isDirectory()) });
  const skip = (reason: string) => void supervisor.report(source, reason);
  if (item.keepsBoth) return beside();
  if (isSameFile(item, incoming, existing))
    return skip(`It is the same ${incoming.isDirectory() ? 'folder' : 'file'} as ${target}.`);

  const areFolders = incoming.isDirectory() && existing.isDirectory();
  if (areFolders && supervisor.claimOn(identityOf(existing)) !== 'source')
    return { path: target, replaces: existing };

  if (item.overwritesStamp === stampOf(existing) && kindOf(incoming) === kindOf(existing))
    return { path: target, replaces: existing };

  const isNewer = incoming.mtimeMs > existing.mtimeMs;
  const taken = `Skipped: ${target} already exists`;
  const { conflict: standing } = supervisor.standing;
  // Looking for an obstacle takes a trip to the main thread, which a skip can do without.
  const isDecided =
    standing === 'skip' || (standing === 'newer' && !isNewer && incoming.isFile() && existing.isFile());
  const obstacle = isDecided ? undefined : obstacleTo(incoming, existing, into, supervisor);
  const choice = supervisor.ask({
    kind: 'conflict',
    incoming: sideOf(source, incoming),
    existing: sideOf(target, existing),
    obstacle,
  });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'keep-both') return beside();
  if (obstacle) return skip(`${taken}. ${obstacle}`);
  if (choice === 'overwrite' || (choice === 'newer' && isNewer)) return { path: target, replaces: existing };
  return skip(choice === 'newer' ? `${taken} and is not older.` : `${taken}.`);
}
