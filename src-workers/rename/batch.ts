// Renames a batch as a whole or not at all. Nothing is ever overwritten, going forwards or back.
import { randomBytes } from 'node:crypto';
import { basename, dirname, sep } from 'node:path';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { orderMoves } from '@shared/rename/order';
import { type NewName, checkNames, keyIn } from '@shared/rename/plan';
import { plural } from '@shared/text/format';
import { renameFresh } from '../disk/claim';
import { codeOf, diskError, reasonOf } from '../disk/errors';
import { type Stats, arrivalAt, childOf, inspect } from '../disk/inspect';
import { requireLegalName } from '../disk/names';
import type { Supervisor } from '../transfer/supervisor';
import { surveyBatch } from './survey';

/** One call to the system. `path` is where the item was before the batch. */
interface Step {
  readonly path: string;
  readonly from: string;
  readonly to: string;
  readonly isDetour: boolean;
}

/** At most four bytes each, which leaves room for the prefix. */
const detourCharacters = 50;

/** In plain sight and ending like the old name, so that a file left there by a power cut is easily known. */
function detourFor(name: string): string {
  return `renaming-${randomBytes(4).toString('hex')}-${Array.from(name).slice(-detourCharacters).join('')}`;
}

/** Throws a UserError if the batch cannot be done as the disk is now. */
export function stepsFor(batch: readonly NewName[], supervisor: Supervisor): Step[] {
  const survey = surveyBatch(
    batch.map(({ path }) => path),
    supervisor,
  );
  const folders = survey.folders.map((folder) => ({ ...folder, members: [] as Step[] }));
  const wanted = survey.items.map(({ name, folder, argument }) => {
    const { path = '', name: to = name } = batch[argument] ?? {};
    const step = { path, from: name, to, isDetour: false };
    if (to !== name) folders[folder]?.members.push(step);
    return step;
  });
  const names = wanted.map(({ to }) => to);
  for (const [index, problem] of checkNames(survey, names).problems) {
    const { path, to } = wanted[index] ?? {};
    throw new UserError('bad-input', `${path} cannot become “${to}”. ${problem}`, path);
  }
  // What is inside a folder goes before the folder, while its path still holds.
  const depthOf = (folder: string) => childOf(folder, '').split(sep).length;
  return folders
    .toSorted((a, b) => depthOf(b.path) - depthOf(a.path))
    .flatMap((folder) => {
      const { members } = folder;
      const keys = members.map(({ from, to }) => ({ from: keyIn(folder, from), to: keyIn(folder, to) }));
      const detours = new Map<number, string>();
      return orderMoves(keys).map(({ item, isDetour }) => {
        const { path, from, to } = members[item] as Step;
        if (!isDetour) return { path, from: detours.get(item) ?? from, to, isDetour };
        const detour = detourFor(from);
        detours.set(item, detour);
        return { path, from, to: detour, isDetour };
      });
    });
}

/** The items that have another name than before the batch, by their old paths. */
class Whereabouts {
  readonly renamed = new Map<string, { name: string; stats: Stats }>();

  /** Where an old path leads now, since the folders above it may be in the batch too. */
  locate(path: string): string {
    const folder = dirname(path);
    return folder === path ? path : childOf(this.locate(folder), this.nameOf(path));
  }

  nameOf(path: string): string {
    return this.renamed.get(path)?.name ?? basename(path);
  }

  rename(path: string, name: string): void {
    const now = this.locate(path);
    const stats = inspect(now);
    renameFresh(now, childOf(dirname(now), name));
    if (name === basename(path)) this.renamed.delete(path);
    else this.renamed.set(path, { name, stats });
  }
}

/** A step that cannot be taken back does not stop the others. Gives the reasons by path. */
function rollBack(taken: readonly Step[], items: Whereabouts, supervisor: Supervisor): Map<string, string> {
  const failures = new Map<string, string>();
  for (const { path, from, isDetour } of taken.toReversed()) {
    try {
      items.rename(path, from);
      if (!isDetour) supervisor.progress.addDone(0, -1);
    } catch (error) {
      failures.set(path, reasonOf(error).replace(/\.$/, ''));
    }
  }
  return failures;
}

/** After a failure or a cancel the old names are put back, and a UserError is thrown. */
export function renameBatch(batch: readonly NewName[], supervisor: Supervisor): void {
  const steps = stepsFor(batch, supervisor);
  const { progress, control } = supervisor;
  progress.addTotal(0, steps.filter(({ isDetour }) => !isDetour).length);
  progress.markTotalFinal();
  const items = new Whereabouts();
  let takenCount = 0;
  try {
    for (const { path, to, isDetour } of steps) {
      control.checkpoint();
      requireLegalName(childOf(dirname(items.locate(path)), to));
      items.rename(path, to);
      takenCount++;
      if (!isDetour) progress.addDone(0, 1);
    }
  } catch (error) {
    const failures = rollBack(steps.slice(0, takenCount), items, supervisor);
    for (const path of items.renamed.keys())
      supervisor.report(
        items.locate(path),
        `It could not become ${basename(path)} again: ${failures.get(path)}.`,
      );
    const stuckCount = items.renamed.size;
    if (error instanceof CancelledError && stuckCount === 0) throw error;
    const { message } = diskError(error, 'rename', steps[takenCount]?.path ?? '');
    const outcome =
      stuckCount === 0
        ? 'Every name is as it was.'
        : `${plural(stuckCount, 'old name')} could not be put back.`;
    throw new UserError(codeOf(error), `${message} ${outcome}`);
  } finally {
    for (const [from, { stats }] of items.renamed)
      supervisor.record({ kind: 'renamed', from, ...arrivalAt(items.locate(from), stats) });
  }
}
