// Renames a batch as a whole or not at all. Nothing is ever overwritten, going forwards or back.
import { randomBytes } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { orderMoves } from '@shared/rename/order';
import { type NewName, type Survey, checkNames, keyIn } from '@shared/rename/plan';
import { plural } from '@shared/text/format';
import { renameFresh } from '../disk/claim';
import { codeOf, diskError, reasonOf } from '../disk/errors';
import { type Stats, childOf, identityOf, inspect, stampOf } from '../disk/inspect';
import { requireLegalName } from '../disk/names';
import type { Enrolled } from '../journal/intents';
import type { Supervisor } from '../transfer/supervisor';
import { surveyBatch } from './survey';
import { Whereabouts } from './whereabouts';

/** One call to the system. `path` is where the item was before the batch. */
export interface Step {
  readonly path: string;
  readonly origin: string;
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
export function stepsFor(
  batch: readonly NewName[],
  supervisor: Supervisor,
  onItem?: (argument: number, stats: Stats) => void,
): Step[] {
  const paths = batch.map(({ path }) => path);
  return stepsIn(surveyBatch(paths, supervisor, onItem), batch);
}

export function stepsIn(survey: Survey, batch: readonly NewName[]): Step[] {
  const folders = survey.folders.map((folder) => ({ ...folder, members: [] as Step[] }));
  const wanted = survey.items.map(({ name, folder, argument }) => {
    const { path = '', name: to = name, origin = path } = batch[argument] ?? {};
    const step = { path, origin, from: name, to, isDetour: false };
    if (to !== name) folders[folder]?.members.push(step);
    return step;
  });
  const names = wanted.map(({ to }) => to);
  for (const [index, problem] of checkNames(survey, names).problems) {
    const { path, to } = wanted[index] ?? {};
    throw new UserError('bad-input', `${path} cannot become “${to}”. ${problem}`, path);
  }
  // What is inside a folder goes before the folder, while its path still holds.
  return folders
    .toSorted((a, b) => b.path.length - a.path.length)
    .flatMap((folder) => {
      const { members } = folder;
      const keys = members.map(({ from, to }) => ({ from: keyIn(folder, from), to: keyIn(folder, to) }));
      const detours = new Map<number, string>();
      return orderMoves(keys).map(({ item, isDetour }) => {
        const step = members[item] as Step;
        if (!isDetour) return { ...step, from: detours.get(item) ?? step.from };
        const detour = detourFor(step.from);
        detours.set(item, detour);
        return { ...step, to: detour, isDetour };
      });
    });
}

function giveName({ path, origin }: Step, name: string, items: Whereabouts, supervisor: Supervisor): void {
  const from = items.locate(path);
  const [to, stats] = [childOf(dirname(from), name), inspect(from)];
  requireLegalName(to);
  supervisor.step({ kind: 'named', origin, from, to }, () => renameFresh(from, to));
  items.set(path, { name, identity: identityOf(stats), stamp: stampOf(stats) });
}

/** A step that cannot be taken back does not stop the others. Gives the reasons by path. */
function rollBack(taken: readonly Step[], items: Whereabouts, supervisor: Supervisor): Map<string, string> {
  const failures = new Map<string, string>();
  for (const step of taken.toReversed()) {
    const { path, from, isDetour } = step;
    try {
      giveName(step, from, items, supervisor);
      if (!isDetour) supervisor.progress.addDone(0, -1);
    } catch (error) {
      failures.set(path, reasonOf(error).replace(/\.$/, ''));
    }
  }
  return failures;
}

/** After a failure or a cancel the old names are put back, and a UserError is thrown. */
export function renameBatch(batch: readonly NewName[], supervisor: Supervisor): void {
  const enrolled: Enrolled[] = [];
  const steps = stepsFor(batch, supervisor, (argument, stats) => {
    const { path, origin = path } = batch[argument] as NewName;
    enrolled.push([origin, identityOf(stats), stampOf(stats)]);
  });
  // Old and new names may look alike, so this alone can tell them apart after a power cut.
  supervisor.mention({ kind: 'batch', items: enrolled }, true);
  const { progress, control } = supervisor;
  progress.addTotal(0, steps.filter(({ isDetour }) => !isDetour).length);
  progress.markTotalFinal();
  const items = new Whereabouts();
  let takenCount = 0;
  try {
    for (const step of steps) {
      control.checkpoint();
      giveName(step, step.to, items, supervisor);
      takenCount++;
      if (!step.isDetour) progress.addDone(0, 1);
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
    for (const change of items.changes) supervisor.record(change);
  }
}
