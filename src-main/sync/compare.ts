// Shares a comparison out among threads.
import type { Piscina } from 'piscina';
import { valueOrThrow } from '@shared/failure';
import { parseMask } from '@shared/masks/mask';
import type { CompareOptions, Comparison } from '@shared/sync/comparison';
import type { CompareAssignment, CompareTask } from '@workers/sync/compare.worker';
import type { CheckedRoots } from '@workers/sync/roots';
import type { FileToRead, FolderToScan, Scanned } from '@workers/sync/scan';
import { bytesPerStep, filesPerStep } from '@workers/transfer/steps';
import { drain } from '../jobs/drain';
import type { Job } from '../jobs/job';
import { hardwareThreads, withPool } from '../jobs/pools';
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

  const isWanted = !parseMask(options.mask, 'find').wantsFolder;
  const { identities, isUnfinished } = await run<CheckedRoots>({ kind: 'roots' });
  const unfinishedSide = isUnfinished ? 'right' : undefined;
  const ignores = options.gitignore ? { left: [], right: [] } : undefined;
  const folders: FolderToScan[] = [
    { path: '', hasLeft: true, hasRight: !!identities.right, isWanted, unfinishedSide, ignores },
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

/** Writes nothing. Throws a UserError if the folders cannot be compared, or past `maxDifferences`. */
export async function compareFolders(
  options: CompareOptions,
  job: Job,
  maxDifferences = Infinity,
): Promise<Comparison> {
  const findings = new Findings(maxDifferences);
  const identities = await withPool('compare', compareThreads, (pool) =>
    compareOn(pool, options, job, findings),
  );
  const { left, right } = options;
  const { equalCount, hidden, unfinished } = findings;
  return { left, right, identities, differences: findings.inTreeOrder(), equalCount, hidden, unfinished };
}
