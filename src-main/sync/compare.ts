// Shares a comparison out among threads.
import type { Piscina } from 'piscina';
import { failureOf, valueOrThrow } from '@shared/failure';
import type { CompareOptions, Comparison } from '@shared/sync/comparison';
import type { CompareAssignment, CompareTask } from '@workers/sync/compare.worker';
import type { CheckedRoots } from '@workers/sync/roots';
import { type FolderToScan, type Scanned, rootToScan } from '@workers/sync/scan';
import type { FileToRead } from '@workers/sync/sides';
import { bytesPerStep, filesPerStep } from '@workers/transfer/steps';
import { settings } from '../archives/opened';
import { drain } from '../jobs/drain';
import type { Job } from '../jobs/job';
import { hardwareThreads, withPool } from '../jobs/pools';
import { Ledger } from '../operations/ledger';
import { withThreads } from '../operations/threads';
import { connect } from '../servers/connect';
import { runTrip } from '../servers/line';
import { Findings } from './findings';

/** The disk, not the processor, is the limit beyond this. */
export const compareThreads = Math.min(4, hardwareThreads);
const maxFoldersPerTask = 256;

function takeFiles(files: FileToRead[]): FileToRead[] {
  let count = 0;
  for (let bytes = 0; count < Math.min(files.length, filesPerStep) && bytes < bytesPerStep; count++)
    bytes += files.at(-1 - count)?.sizeBytes ?? 0;
  return files.splice(files.length - count);
}

/** Undefined unless both are on disks. */
async function compareOn(pool: Piscina, options: CompareOptions, job: Job, findings: Findings) {
  async function run<T>(task: CompareTask): Promise<T> {
    const { control, progress } = job;
    const assignment: CompareAssignment = {
      task,
      options,
      control: control.buffer,
      progress: progress.buffer,
    };
    return valueOrThrow<T>(await pool.run(assignment));
  }

  const roots = await run<CheckedRoots | undefined>({ kind: 'roots' });
  if (!roots) return undefined;
  const { identities, isUnfinished } = roots;
  const folders: FolderToScan[] = [
    { ...rootToScan(options, !!identities.right), unfinishedSide: isUnfinished ? 'right' : undefined },
  ];
  const files: FileToRead[] = [];
  let scanCount = 0;

  async function perform(task: CompareTask): Promise<void> {
    scanCount += Number(task.kind === 'folders');
    const scanned = await run<Scanned>(task);
    findings.add(scanned);
    for (const folder of scanned.folders) folders.push(folder);
    for (const file of scanned.files) files.push(file);
    scanCount -= Number(task.kind === 'folders');
  }

  // Folders go first, so that the total is known early.
  await drain(compareThreads, () => {
    const share = Math.min(maxFoldersPerTask, Math.ceil(folders.length / compareThreads));
    if (share > 0) return perform({ kind: 'folders', folders: folders.splice(-share) });
    if (scanCount === 0) job.progress.markTotalFinal();
    return files.length > 0 ? perform({ kind: 'files', files: takeFiles(files) }) : undefined;
  });
  return identities;
}

/** Comparing by content has to open an archive's entries. */
async function withPasswords<T>(job: Job, work: () => Promise<T>): Promise<T> {
  const { progress } = job;
  try {
    return await work();
  } catch (error) {
    const { code, path } = failureOf(error);
    if (code !== 'needs-password' || path === undefined) throw error;
    const { password } = await job.ask({ kind: 'password', path, wasWrong: !!settings[path]?.password });
    job.signal.throwIfAborted();
    if (password === undefined) throw error;
    settings[path] = { ...settings[path], password };
    const { bytesDone, filesDone, bytesTotal, filesTotal } = progress.read();
    progress.addDone(-bytesDone, -filesDone);
    progress.addTotal(-bytesTotal, -filesTotal);
    return withPasswords(job, work);
  }
}

/** For servers and archives, which have to be asked and waited for. */
async function compareListed(options: CompareOptions, job: Job, findings: Findings) {
  await connect([options.left, options.right], job.signal);
  const { scanned, ...roots } = await withPasswords(job, () =>
    withThreads(new Ledger(job), (run) => runTrip('compareListed', { options, settings }, run, job)),
  );
  for (const part of scanned) findings.add(part);
  return roots;
}

/** Writes nothing. Throws a UserError if the folders cannot be compared, or past `maxDifferences`. */
export async function compareFolders(
  options: CompareOptions,
  job: Job,
  maxDifferences = Infinity,
): Promise<Comparison> {
  const findings = new Findings(maxDifferences);
  const { left, right } = options;
  const onDisks = await withPool('compare', compareThreads, (pool) =>
    compareOn(pool, options, job, findings),
  );
  const roots = onDisks ? { identities: onDisks } : await compareListed(options, job, findings);
  const { equalCount, hidden, unfinished } = findings;
  return { left, right, ...roots, differences: findings.inTreeOrder(), equalCount, hidden, unfinished };
}
