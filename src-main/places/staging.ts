// A copy or move between two places of which neither is a disk. It goes by way of a private temporary folder.
import { basename, dirname, join, sep } from 'node:path';
import type { JobProblem } from '@shared/jobs/job';
import { fs } from '@workers/disk/fs';
import { ancestorsOf } from '@workers/disk/inspect';
import { readFolder } from '@workers/disk/lossless';
import { Ledger } from '../operations/ledger';
import { type RunTask, withThreads } from '../operations/threads';
import { makePrivateFolder, removeLeftoverFolders, removePrivateFolder } from './private-folders';
import type { Delivery, Provider, Sending } from './provider';

export type Receiver = Provider & Required<Pick<Provider, 'receive'>>;

/** The sources that no problem touches. One that is about none of them may be about them all. */
function untroubled(sources: readonly string[], problems: readonly string[]): string[] {
  const whole = new Set(sources);
  const all = new Set(sources);
  for (const problem of problems) {
    const holders = [problem, ...ancestorsOf(problem)].filter((path) => all.has(path));
    if (holders.length === 0) return [];
    for (const holder of holders) whole.delete(holder);
  }
  return [...whole];
}

/** Gives the copies. Those from each folder lie in one of their own, named by its place in `parents`. */
async function fetchAll(
  source: Provider,
  sending: Sending,
  parents: string[],
  stage: string,
  { job, standing }: Ledger,
) {
  // Nothing in the temporary folder is for the journal to know.
  const ledger = new Ledger(job, standing);
  const copies: string[] = [];
  await withThreads(ledger, async (run) => {
    for (const [index, parent] of parents.entries()) {
      const sources = sending.sources.filter((path) => dirname(path) === parent);
      const folder = join(stage, String(index));
      await fs.promises.mkdir(folder);
      const fetching = { isMove: false, sources, folder, mayBeName: false, verify: sending.verify };
      await (await source.send(fetching, run)).deliver(ledger, run);
      for (const { name } of readFolder(folder)) copies.push(join(folder, name));
    }
  });
  return copies;
}

async function deliver(source: Provider, target: Receiver, sending: Sending, ledger: Ledger, run: RunTask) {
  const { job } = ledger;
  const parents = [...new Set(sending.sources.map((path) => dirname(path)))];
  const problems: string[] = [];
  const onProblem = ({ path }: JobProblem) => problems.push(path);
  const { shownPath } = ledger;
  await removeLeftoverFolders();
  const stage = makePrivateFolder();
  job.on('problem', onProblem);
  try {
    const before = job.progress.read();
    const copies = await fetchAll(source, sending, parents, stage, ledger);
    // The figures start again for the second leg, so that no file is counted twice.
    const { bytesDone, filesDone, bytesTotal, filesTotal } = job.progress.read();
    job.progress.addDone(before.bytesDone - bytesDone, before.filesDone - filesDone);
    job.progress.addTotal(before.bytesTotal - bytesTotal, before.filesTotal - filesTotal);
    if (copies.length === 0 || job.control.isCancelled) return;
    ledger.shownPath = (path) => {
      if (!path.startsWith(stage + sep)) return path;
      const [index, ...rest] = path.slice(stage.length + 1).split(sep);
      return [parents[Number(index)], ...rest].join(sep);
    };
    await (await target.receive({ ...sending, sources: copies, isMove: false }, run)).deliver(ledger, run);
  } finally {
    job.off('problem', onProblem);
    ledger.shownPath = shownPath;
    await removePrivateFolder(stage);
  }
  if (!sending.isMove || job.control.isCancelled) return;
  const arrived = untroubled(sending.sources, problems);
  const left = new Set(arrived);
  const told = new Set(problems);
  for (const path of sending.sources)
    if (!left.has(path) && !told.has(path))
      job.report({
        path,
        reason: `All of ${basename(path)} stays where it was, because not all of it has arrived.`,
      });
  if (arrived.length > 0) await source.remove?.(arrived, { isForGood: true }, ledger, run);
}

/** A move removes an item only if all of it has arrived. */
export async function planStaging(
  source: Provider,
  target: Receiver,
  sending: Sending,
  run: RunTask,
): Promise<Delivery> {
  const { folder, name, isMissing, paths } = await target.receive(sending, run);
  const settled = { ...sending, folder, name, mayBeName: false, makesFolder: true };
  return {
    folder,
    name,
    isMissing,
    paths: [...sending.sources, ...paths],
    orders: [],
    deliver: (ledger, runInJob) => deliver(source, target, settled, ledger, runInJob),
  };
}
