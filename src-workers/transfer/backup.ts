// Keeps a file that is about to be overwritten: in the trash, or in the journal where Twindeck cannot restore from the
// system's trash. Where it can, the file is kept by a second name, so that its own is never without content.
import { randomUUID } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { ConflictQuestion } from '@shared/jobs/questions';
import { formatBytes } from '@shared/text/format';
import type { Change, ChangeOf } from '@shared/transfer/changes';
import { locate } from '../archives/locate';
import { type Slot, SlotChangedError, renameFresh, tryRenameInto } from '../disk/claim';
import { inspectAfresh, isOnPlainDisk } from '../disk/disk-kind';
import { Draft } from '../disk/draft';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { type Stats, ancestorsOf, arrivalAt, childOf, follow, inspect, stampOf } from '../disk/inspect';
import { native } from '../disk/lossless';
import { discard } from '../disk/temporary';
import { NoTrashError, whyNoBin } from '../trash/bins';
import type { Supervisor } from './supervisor';
import { putInTrash } from './trash';
import { linkTo, writeFile, writeLink } from './write';

/** A slot, and what becomes of the file that it replaces. */
export interface Berth extends Slot {
  readonly keepsOld?: boolean;
}

/** Whether something is overwritten for good. */
export const isFinal = ({ replaces, keepsOld }: Berth) => replaces !== undefined && !keepsOld;

/** For the journal, from another disk. */
export const largestCopiedBytes = 1e9;

/** What would become of the file at `path`, or of the files in that folder, if they were overwritten. */
export function backupOutlook(
  path: string,
  { keeping }: Supervisor,
): Pick<ConflictQuestion, 'keepsOld' | 'whyNotKept' | 'isInZip'> {
  const { backup, keptFolder } = keeping;
  const stats = ifPossible(() => inspect(path));
  if (!stats && locate(path)?.isZip) return { keepsOld: true, isInZip: true };
  if (!backup) return {};
  const folder = stats?.isDirectory() ? path : ([...ancestorsOf(path)].find(follow) ?? path);
  const isFar = () => keptFolder !== undefined && stats?.dev !== follow(dirname(keptFolder))?.dev;
  const whyNotKept =
    backup.homeTrash !== undefined
      ? whyNoBin(folder, backup.homeTrash)
      : stats?.isFile() && stats.size > largestCopiedBytes && isFar()
        ? `Twindeck keeps no old file of more than ${formatBytes(largestCopiedBytes)} from this disk.`
        : undefined;
  return { keepsOld: whyNotKept === undefined, whyNotKept };
}

/** A new path for old content in the journal. */
export function keptPathFor(name: string, { keeping: { keptFolder } }: Supervisor): string {
  if (keptFolder === undefined)
    throw new UserError(
      'other',
      'It was left alone, because the journal cannot be written to keep its old content.',
    );
  return childOf(keptFolder, `${randomUUID().slice(0, 13)}-${Array.from(name).slice(-40).join('')}`);
}

/** Gives the content at `path` a second home at `kept`: by a link where that can be, or else by a copy. */
export function keepAt(path: string, stats: Stats, kept: string, supervisor: Supervisor): Stats {
  if (!stats.isSymbolicLink() && ifPossible(() => linkTo(path, kept))) return stats;
  fs.mkdirSync(native(dirname(kept)), { recursive: true, mode: 0o700 });
  if (!stats.isSymbolicLink() && linkTo(path, kept)) return stats;
  const draft = new Draft(kept);
  const checkpoint = () => supervisor.control.checkpoint();
  try {
    return stats.isSymbolicLink()
      ? writeLink(path, stats, draft).copy
      : writeFile(path, draft, { isMove: false, verify: false }, true, checkpoint, supervisor.notingFor(path))
          .copy;
  } catch (error) {
    draft.abandon();
    throw error;
  }
}

function keepOld(path: string, stats: Stats, supervisor: Supervisor): ChangeOf<'trashed'> {
  const homeTrash = supervisor.keeping.backup?.homeTrash;
  if (homeTrash === undefined) {
    const to = keptPathFor(basename(path), supervisor);
    const change = { kind: 'trashed', from: path, isBackup: true, ...arrivalAt(to, stats) } as const;
    return {
      ...change,
      ...arrivalAt(
        to,
        supervisor.step(change, () => keepAt(path, stats, to, supervisor)),
      ),
    };
  }
  const put = (to: string) =>
    (isOnPlainDisk(path, stats) && linkTo(path, to)) || tryRenameInto(path, { path: to });
  try {
    return putInTrash({ path, stats, homeTrash, isBackup: true }, supervisor, put);
  } catch (error) {
    if (!(error instanceof NoTrashError)) throw error;
    throw new UserError(
      'other',
      `${path} was not overwritten, because it could not be kept. ${error.message}`,
    );
  }
}

/** Does `take`, which gives an entry the name, as a step of the journal. What is to be kept is kept first. */
export function land(
  berth: Berth,
  changes: Change | readonly Change[],
  supervisor: Supervisor,
  take: (slot: Slot) => unknown,
): boolean {
  const { path, replaces: agreed } = berth;
  if (!agreed || !berth.keepsOld) return supervisor.step(changes, () => take(berth) !== false);
  const isAgreed = (now: Stats | undefined) => now !== undefined && stampOf(now) === stampOf(agreed);
  const before = inspectAfresh(path);
  if (!before || !isAgreed(before)) throw new SlotChangedError(path);
  const backup = keepOld(path, before, supervisor);
  let isLanded = false;
  try {
    const replaces = inspectAfresh(path);
    if (!isAgreed(replaces ?? inspect(backup.to))) throw new SlotChangedError(path);
    isLanded = supervisor.step(changes, () => take({ path, replaces }) !== false);
    return isLanded;
  } finally {
    if (isLanded || !ifPossible(() => giveBack(backup))) supervisor.record(backup);
  }
}

/** For a backup whose file was not overwritten after all. False if it has to stay where it is. */
export function giveBack({ from, to, stamp, infoFile }: ChangeOf<'trashed'>): boolean {
  const there = inspectAfresh(from);
  if (there && stampOf(there) !== stamp) return false;
  if (there) fs.unlinkSync(native(to));
  else if (!ifPossible(() => tryFresh(to, from))) return false;
  if (infoFile !== undefined) discard(infoFile);
  return true;
}

function tryFresh(from: string, to: string): boolean {
  try {
    renameFresh(from, to);
    return true;
  } catch (error) {
    if (error instanceof SlotChangedError) return false;
    throw error;
  }
}
