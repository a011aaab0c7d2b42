// Multi-rename on a server: as a whole or not at all, and nothing is overwritten.
import { UserError, couldNot } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import type { NewName, Survey, SurveyedFolder, SurveyedItem } from '@shared/rename/plan';
import { plural } from '@shared/text/format';
import { type Step, stepsIn } from '../rename/batch';
import { refuseIfTooMany, respelling } from '../rename/survey';
import type { Listed } from '../servers/facts';
import { againIfBroken } from '../servers/refusals';
import { paths } from './anywhere';
import type { Trip } from './trip';

export async function surveyOnServer(chosen: readonly string[], { ask }: Trip): Promise<Survey> {
  refuseIfTooMany(chosen);
  const folders: SurveyedFolder[] = [];
  const listings = new Map<string, { index: number; entries: Map<string, Listed> }>();
  for (const path of new Set(chosen.map(paths.parent))) {
    const entries = new Map((await ask('list', path)).map((entry) => [entry.name, entry]));
    const names = [...entries.keys()];
    const respelt = respelling(names);
    const ignoresCase =
      respelt !== undefined &&
      !entries.has(respelt) &&
      !!(await ask('facts', { path: paths.join(path, respelt) }));
    listings.set(path, { index: folders.push({ path, names, ignoresCase }) - 1, entries });
  }
  const items = new Map<string, SurveyedItem>();
  for (const [argument, path] of chosen.entries()) {
    const [home, name] = [paths.parent(path), paths.name(path)];
    const { index: folder = 0, entries } = listings.get(home) ?? {};
    const entry = entries?.get(name);
    if (!entry) throw couldNot('not-found', 'rename', path, 'it does not exist');
    const [parent, grandparent] = [home, paths.parent(home)].map(paths.name) as [string, string];
    const { kind, modifiedMs } = entry;
    if (!items.has(path))
      items.set(path, {
        name,
        folder,
        argument,
        isFolder: kind === 'folder',
        parent,
        grandparent,
        modifiedMs,
      });
  }
  return { platform: 'linux', folders, items: [...items.values()] };
}

/** After a failure or a cancel the old names are put back, and a UserError is thrown. */
export async function renameBatchOnServer(batch: readonly NewName[], trip: Trip): Promise<void> {
  const { progress, control } = trip.supervisor;
  const steps = stepsIn(
    await surveyOnServer(
      batch.map(({ path }) => path),
      trip,
    ),
    batch,
  );
  progress.addTotal(0, steps.filter(({ isDetour }) => !isDetour).length);
  progress.markTotalFinal();
  async function give({ path }: Step, old: string, name: string): Promise<true> {
    const placing = { from: paths.join(paths.parent(path), old), to: paths.join(paths.parent(path), name) };
    const place = () => trip.ask('place', placing);
    if (await againIfBroken(place)) return true;
    throw new UserError('exists', `Something else has taken the name ${placing.to}.`, placing.to);
  }
  const record = ({ path, to }: Step) =>
    trip.record({ what: 'renamed', from: path, to: paths.join(paths.parent(path), to) });
  const taken: Step[] = [];
  try {
    for (const step of steps) {
      control.checkpoint();
      await give(step, step.from, step.to);
      taken.push(step);
      if (!step.isDetour) progress.addDone(0, 1);
    }
  } catch (error) {
    const stuck: Step[] = [];
    for (const step of taken.toReversed()) {
      const now = paths.join(paths.parent(step.path), step.to);
      if (!(await trip.insist(`name it ${step.from} again`, now, () => give(step, step.to, step.from))))
        stuck.push(step);
    }
    stuck.forEach(record);
    if (!(error instanceof UserError) || (error instanceof CancelledError && stuck.length === 0)) throw error;
    const outcome =
      stuck.length === 0
        ? 'Every name is as it was.'
        : `${plural(stuck.length, 'old name')} could not be put back.`;
    throw new UserError(error.code, `${error.message} ${outcome}`);
  }
  taken.filter(({ isDetour }) => !isDetour).forEach(record);
}
