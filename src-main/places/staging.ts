// A copy or move between two places of which neither is a disk. It goes by way of a private temporary folder.
import { basename, join, sep } from 'node:path';
import type { JobProblem } from '@shared/jobs/job';
import { fs } from '@workers/disk/fs';
import { ancestorsOf } from '@workers/disk/inspect';
import { readFolder } from '@workers/disk/lossless';
import { paths } from '@workers/relay/anywhere';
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

type Fetch = (work: (ledger: Ledger, run: RunTask) => Promise<void>) => Promise<void>;

/** Lends `work` the temporary folder, and a way to fill it of which the journal knows nothing. */
export async function withStage(
  ledger: Ledger,
  work: (stage: string, fetch: Fetch) => Promise<void>,
): Promise<void> {
  const { job, standing, shownPath } = ledger;
  const fetch: Fetch = async (fill) => {
    const [own, before] = [new Ledger(job, standing), job.progress.read()];
    await withThreads(own, (run) => fill(own, run));
    // The figures start again for the second leg, so that no file is counted twice.
    const { bytesDone, filesDone, bytesTotal, filesTotal } = job.progress.read();
    job.progress.addDone(before.bytesDone - bytesDone, before.filesDone - filesDone);
    job.progress.addTotal(before.bytesTotal - bytesTotal, before.filesTotal - filesTotal);
  };
  await removeLeftoverFolders();
  const stage = makePrivateFolder();
  try {
    await work(stage, fetch);
  } finally {
    ledger.shownPath = shownPath;
    await removePrivateFolder(stage);
  }
}

/** The copies of each folder's sources lie in a folder of their own, named by its place in `parents`. */
function copyAll(source: Provider, target: Receiver, sending: Sending, ledger: Ledger, run: RunTask) {
  const parents = [...new Set(sending.sources.map(paths.parent))];
  return withStage(ledger, async (stage, fetch) => {
    const copies: string[] = [];
    await fetch(async (own, runOwn) => {
      for (const [index, parent] of parents.entries()) {
        const sources = sending.sources.filter((path) => paths.parent(path) === parent);
        const folder = join(stage, String(index));
        await fs.promises.mkdir(folder);
        const fetching = { isMove: false, sources, folder, mayBeName: false, verify: sending.verify };
        await (await source.send(fetching, runOwn)).deliver(own, runOwn);
        for (const { name } of readFolder(folder)) copies.push(join(folder, name));
      }
    });
    if (copies.length === 0 || ledger.job.control.isCancelled) return;
    ledger.shownPath = (path) => {
      if (!path.startsWith(stage + sep)) return path;
      const [index, ...rest] = path.slice(stage.length + 1).split(sep);
      return paths.join(parents[Number(index)] ?? stage, ...rest);
    };
    await (await target.receive({ ...sending, sources: copies, isMove: false }, run)).deliver(ledger, run);
  });
}

async function deliver(source: Provider, target: Receiver, sending: Sending, ledger: Ledger, run: RunTask) {
  const { job } = ledger;
  const problems: string[] = [];
  const onProblem = ({ path }: JobProblem) => problems.push(path);
  job.on('problem', onProblem);
  const stamps = sending.isMove ? await source.stampsBelow?.(sending.sources, ledger, run) : undefined;
  await copyAll(source, target, sending, ledger, run).finally(() => job.off('problem', onProblem));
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
  if (arrived.length > 0) await source.remove?.(arrived, { isForGood: true, stamps }, ledger, run);
}

/** A move removes an item only if all of it has arrived. */
export async function planStaging(
  source: Provider,
  target: Receiver,
  sending: Sending,
  run: RunTask,
): Promise<Delivery> {
  const { folder, name, isMissing, paths: used } = await target.receive(sending, run);
  const settled = { ...sending, folder, name, mayBeName: false, makesFolder: true };
  return {
    folder,
    name,
    isMissing,
    paths: [...sending.sources, ...used],
    orders: [],
    deliver: (ledger, runInJob) => deliver(source, target, settled, ledger, runInJob),
  };
}
