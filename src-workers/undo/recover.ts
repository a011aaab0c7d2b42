// Works out what an interrupted operation had done, and clears away what it had half done. Nothing that is removed
// here is the only copy of anything.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { type Change, type ChangeOf, ofKind, withoutSuperseded } from '@shared/transfer/changes';
import { inspectAfresh, isOnPlainDisk } from '../disk/disk-kind';
import { ifPossible } from '../disk/errors';
import { haveSameIdentity, isListed, isSameEntry } from '../disk/identity';
import { type Stats, arrivalAt, identityOf, inspectIfThere, stampOf } from '../disk/inspect';
import { discardAllLeftovers } from '../disk/leftovers';
import { discard } from '../disk/temporary';
import type { FirstCopy, Intent } from '../journal/intents';
import { type LoggedStep, readSteps } from '../journal/step-log';
import { recoverNames } from '../rename/recover';
import { isAsBefore } from '../replace/take-back';
import { relockFolders } from '../sync/read-only';
import { giveBack } from '../transfer/backup';
import { oneByOne } from '../transfer/earlier';
import { isRespelling } from '../transfer/naming';
import type { Supervisor } from '../transfer/supervisor';
import { isOffline, obstacleTo } from './obstacles';
import { removeCopy } from './undo';

const look = (path: string): Stats | undefined => ifPossible(() => inspectAfresh(path));

function hasArrived({ to, stamp, identity }: ChangeOf<'copied' | 'replaced' | 'made'>): boolean {
  const now = look(to);
  // A device's number may change with a restart.
  const isSameInode = identityOf(now ?? { dev: 0n, ino: 0n }).split(':')[1] === identity.split(':')[1];
  return now !== undefined && stampOf(now) === stamp && (isSameInode || !isOnPlainDisk(to, now));
}

function hasMoved(from: string, to: string): boolean {
  const [old, arrived] = [look(from), look(to)];
  if (!old || !arrived) return arrived !== undefined;
  if (isRespelling(to, from) || isRespelling(from, to)) return isListed(to);
  // Some disks rename by a second name, and then remove the first.
  if (arrived.nlink > 1n && arrived.isFile() && haveSameIdentity(old, arrived) && !isSameEntry(to, from))
    discard(to);
  return false;
}

/** For a step whose outcome the journal does not have. Its last intent tells. */
function showsOnDisk(intent: Intent | undefined): boolean {
  switch (intent?.kind) {
    case 'copied':
    case 'made':
      return hasArrived(intent);
    case 'copied-files':
      return ofKind(oneByOne([intent]), 'copied').some(hasArrived);
    case 'replaced':
      return intent.from === undefined ? hasArrived(intent) : !look(intent.from) && !!look(intent.to);
    case 'rewritten':
      if (!isAsBefore(intent, look(intent.to))) return look(intent.kept) !== undefined;
      discard(intent.kept);
      return false;
    case 'moved':
    case 'named':
      return hasMoved(intent.from, intent.to);
    case 'trashed':
      if (intent.isBackup ? look(intent.to) : hasMoved(intent.from, intent.to)) return true;
      if (intent.infoFile !== undefined && !look(intent.to)) discard(intent.infoFile);
      return false;
    case 'file-made':
    case 'folder-made':
      return look(intent.to) !== undefined;
    case 'folder-left':
    case 'deleted':
      return !look(intent.from);
    case 'note-removed':
      return !look(intent.infoFile);
    default:
      return true;
  }
}

function foldersOf({ intents, wasTaken }: LoggedStep): string[] {
  return intents.flatMap((intent) => {
    if (intent.kind === 'writing') return [intent.folder];
    if (wasTaken !== undefined) return [];
    const paths = ['from' in intent && intent.kind !== 'copied' && intent.from, 'to' in intent && intent.to];
    return paths.flatMap((path) => (path ? [dirname(path)] : []));
  });
}

const bookkeeping: readonly Intent['kind'][] = ['writing', 'unlocked', 'first-copy', 'batch', 'named'];
const changesAmong = (intents: readonly Intent[]) =>
  intents.filter((intent): intent is Change => !bookkeeping.includes(intent.kind));

/** What only the disk knows: an empty file's stamp, and a backup that was made for nothing. */
function completed(changes: readonly Change[]): Change[] {
  const landed = new Set(ofKind(changes, 'copied', 'moved', 'made').map(({ to }) => to));
  return changes.flatMap((change): Change[] => {
    if (change.kind === 'file-made') {
      const now = look(change.to);
      return now?.size === 0n ? [{ ...change, ...arrivalAt(change.to, now) }] : [];
    }
    if (change.kind !== 'trashed' || !change.isBackup) return [change];
    if (!look(change.to)) return [];
    return !landed.has(change.from) && ifPossible(() => giveBack(change)) ? [] : [change];
  });
}

/** What still stands after an undo that got as far as `undoing`. */
function remainder(standing: readonly Change[], undoing: readonly Change[]): Change[] {
  // Those that were on their way back from another disk start again.
  for (const copy of ofKind(undoing, 'copied')) if (look(copy.to) && !obstacleTo(copy)) removeCopy(copy);
  const gone = new Set(ofKind(undoing, 'moved', 'deleted').map(({ from }) => from));
  const remade = new Set(ofKind(undoing, 'folder-made').map(({ to }) => to));
  // Where a file was rewritten twice, being as before the first also settles the second.
  const restored = new Set<string>();
  return oneByOne(standing).flatMap((change): Change[] => {
    if (change.kind === 'rewritten') {
      if (isAsBefore(change, look(change.to))) restored.add(change.to);
      return restored.has(change.to) ? [] : [change];
    }
    if (change.kind === 'folder-left')
      return [remade.has(change.from) ? { ...change, isRemade: true } : change];
    if (change.kind === 'folder-entered' || !('to' in change) || !gone.has(change.to)) return [change];
    if (change.kind === 'trashed' && change.infoFile !== undefined && !inspectIfThere(change.to))
      discard(change.infoFile);
    return [];
  });
}

export interface Interruption {
  readonly stepsFile: string;
  /** The operation's changes before the run that was cut off. */
  readonly standing: readonly Change[];
  readonly wasUndoing: boolean;
}

export interface Recovered {
  readonly changes: Change[];
  readonly firstCopies: FirstCopy[];
  readonly hasGaps: boolean;
}

/** Throws a UserError, having changed nothing, if a disk that it wrote to is not there. */
export function recover(
  { stepsFile, standing, wasUndoing }: Interruption,
  supervisor: Supervisor,
): Recovered {
  const { steps, hasGaps } = readSteps(stepsFile);
  const intents = steps.flatMap((step) => step.intents);
  const first = intents.find((intent) => intent.kind === 'writing');
  if (first?.device !== undefined && ifPossible(() => isOffline(first.folder, first.device)))
    throw new UserError(
      'not-found',
      `${first.folder} is not as it was. Is its disk connected?`,
      first.folder,
    );

  discardAllLeftovers(new Set(steps.flatMap(foldersOf)));
  const taken = steps.flatMap((step) =>
    (step.wasTaken ?? showsOnDisk(step.intents.at(-1))) ? step.intents : [],
  );
  relockFolders(
    taken.filter((intent) => intent.kind === 'unlocked'),
    supervisor,
  );
  const firstCopies = taken.filter((intent) => intent.kind === 'first-copy');
  if (taken.some(({ kind }) => kind === 'batch')) {
    const { changes, isCertain } = recoverNames(standing, taken);
    return { changes, firstCopies, hasGaps: !isCertain };
  }
  const made = withoutSuperseded(changesAmong(taken));
  const changes = wasUndoing
    ? remainder(standing, made)
    : withoutSuperseded([...standing, ...completed(made)]);
  return { changes, firstCopies, hasGaps };
}

/** As far as the journal alone tells. */
export function loggedChanges(stepsFile: string): Change[] {
  const taken = readSteps(stepsFile).steps.flatMap(({ intents, wasTaken }) => (wasTaken ? intents : []));
  const renamed = taken.flatMap((intent): Change[] =>
    intent.kind === 'named'
      ? [{ kind: 'renamed', from: intent.from, to: intent.to, identity: '', stamp: '' }]
      : [],
  );
  return [...withoutSuperseded(changesAmong(taken)), ...renamed];
}
