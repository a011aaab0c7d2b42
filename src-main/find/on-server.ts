// Searches folders on servers. Names are judged as they are listed. For text, files are fetched in batches to a private
// folder and given to the one searcher, so documents, archives and encodings are read as on a disk.
import { join } from 'node:path';
import { UserError, failureOf } from '@shared/failure';
import { legalName } from '@shared/files/legal-name';
import type { Query } from '@shared/find/query';
import { inParallel } from '@shared/in-parallel';
import { requestsAtOnce } from '@shared/servers/limits';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import { type HitBatch, batchOfNames, namedRun } from '@workers/find/hits';
import { type Candidate, ServerWalk } from '@workers/find/server-walk';
import { againIfBroken, isBreak } from '@workers/servers/refusals';
import type { AskServer } from '@workers/servers/tasks';
import { Job } from '../jobs/job';
import { makePrivateFolder, removeLeftoverFolders, removePrivateFolder } from '../places/private-folders';
import { connect } from '../servers/connect';
import { withLine } from '../servers/line';
import { askServer } from '../servers/process';

type Sink = (hits: HitBatch) => Promise<unknown> | void;
/** Prepares the search of files on a disk. */
type Prepare = (query: Query, sink: Sink) => Promise<(job: Job) => Promise<void>>;

/** The first batch is small, so that the first hits come soon. */
const batchLimits = { firstBytes: 1e6, firstFiles: 32, bytes: 128e6, files: 1000 };

function batchesOf(files: readonly Candidate[]): Candidate[][] {
  const batches: Candidate[][] = [];
  let [bytes, scale] = [0, 0];
  for (const file of files) {
    const batch = batches.at(-1);
    const isFull =
      bytes + file.sizeBytes > Math.min(batchLimits.bytes, scale * batchLimits.firstBytes) ||
      (batch?.length ?? 0) >= Math.min(batchLimits.files, scale * batchLimits.firstFiles);
    if (batch && !isFull) batch.push(file);
    else [bytes, scale] = [0, 2 ** (batches.push([file]) - 1)];
    bytes += file.sizeBytes;
  }
  return batches;
}

/** Gives the originals by the paths of their copies. Neighbours stay together, as the volumes of an archive must. */
async function fetchBatch(batch: readonly Candidate[], into: string, job: Job, ask: AskServer) {
  const copies = new Map<string, Candidate>();
  const folders = new Map<string, string>();
  await inParallel(batch, requestsAtOnce, async (file) => {
    const { path, name } = file;
    const safeName = process.platform === 'linux' ? name : legalName(name);
    // Where the temporary folder cannot tell two names apart, each file gets a folder of its own.
    const home = process.platform === 'linux' ? path.slice(0, -name.length) : path;
    const folder = folders.get(home) ?? join(into, String(folders.size));
    folders.set(home, folder);
    const to = join(folder, safeName);
    await job.checkpoint();
    const fetch = () => ask('copyFile', { from: path, to, mayChange: true, isNew: true });
    try {
      await fs.promises.mkdir(folder, { recursive: true });
      await againIfBroken(fetch);
      copies.set(to, file);
    } catch (error) {
      if (isBreak(error) || job.control.isCancelled) throw error;
      await ask('discard', to);
      await fs.promises.rm(native(to), { force: true });
      const { reason, message } = failureOf(error);
      job.report({ path, reason: reason ?? message });
      job.progress.addDone(file.sizeBytes, 1);
    }
  });
  return copies;
}

/** The inner job has progress of its own, since fetching is what takes the time. */
async function searchCopies(
  copies: Map<string, Candidate>,
  query: Query,
  sink: Sink,
  prepare: Prepare,
  job: Job,
) {
  const original = (path: string) => copies.get(path)?.path ?? path;
  const unfiltered = {
    modifiedFromMs: undefined,
    modifiedBeforeMs: undefined,
    minSizeBytes: undefined,
    maxSizeBytes: undefined,
  };
  const run = await prepare(
    { ...query, ...unfiltered, gitignore: false, roots: [...copies.keys()] },
    (hits) =>
      sink({
        ...hits,
        runs: hits.runs.map((found) => ({
          ...found,
          path: original(found.path),
          glance: copies.get(found.path)?.glance,
        })),
      }),
  );
  const inner = new Job(0, { kind: 'search', title: '', run });
  const follow = () =>
    job.control.isCancelled ? inner.cancel() : job.control.isPaused ? inner.pause() : inner.resume();
  inner.on('problem', (problem) => job.report({ ...problem, path: original(problem.path) }));
  job.on('change', follow);
  inner.start();
  follow();
  const { status } = await inner.ended();
  job.off('change', follow);
  if (status === 'failed') throw inner.error;
  job.progress.addDone(0, copies.size);
}

async function searchFiles(
  files: readonly Candidate[],
  search: (copies: Map<string, Candidate>) => Promise<void>,
  job: Job,
  ask: AskServer,
) {
  await removeLeftoverFolders();
  let searching: Promise<unknown> = Promise.resolve();
  try {
    for (const batch of batchesOf(files)) {
      const folder = makePrivateFolder();
      try {
        const copies = await fetchBatch(batch, folder, job, ask);
        await searching;
        searching = (copies.size > 0 ? search(copies) : Promise.resolve()).finally(() =>
          removePrivateFolder(folder),
        );
        // Its failure is met after the next batch has been fetched.
        searching.catch(() => {});
      } catch (error) {
        await removePrivateFolder(folder);
        throw error;
      }
    }
  } finally {
    await searching;
  }
}

/** Throws a UserError, before anything is searched, for a server that cannot be reached or a root that is missing. */
export async function prepareOnServers(
  query: Query,
  sink: Sink,
  prepare: Prepare,
): Promise<(job: Job) => Promise<void>> {
  if (query.isForReplace)
    throw new UserError(
      'read-only',
      'Twindeck cannot replace text on a server. Edit a file with F4, or copy the files here.',
    );
  await connect(query.roots);
  const roots = await ServerWalk.examine(query.roots, askServer);
  return (job) =>
    withLine(job, async ({ ask }) => {
      const { progress } = job;
      const files: Candidate[] = [];
      await new ServerWalk(query, ask, {
        checkpoint: () => job.checkpoint(),
        report: (problem) => job.report(problem),
        async take(named, opened) {
          for (const file of opened) files.push(file);
          progress.addTotal(
            opened.reduce((sum, file) => sum + file.sizeBytes, 0),
            named.length + opened.length,
          );
          progress.addDone(0, named.length);
          const runs = named.map(({ path, kind, glance }) => ({ ...namedRun(path, kind), glance }));
          if (runs.length > 0) await sink(batchOfNames(runs));
        },
      }).walk(roots);
      progress.markTotalFinal();
      await searchFiles(files, (copies) => searchCopies(copies, query, sink, prepare, job), job, ask);
    });
}
