// Shares a comparison out among threads.
import type { Piscina } from 'piscina';
import { valueOrThrow } from '@shared/ipc/failure';
import { parseMask } from '@shared/masks/mask';
import type { CompareOptions, Comparison } from '@shared/sync/comparison';
import type { CompareAssignment, CompareTask } from '@workers/sync/compare.worker';
import type { CheckedRoots } from '@workers/sync/roots';
import type { FileToRead, FolderToScan, Scanned } from '@workers/sync/scan';
import { bytesPerStep, filesPerStep } from '@workers/transfer/steps';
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
  const folders: FolderToScan[] = [
    { path: '', hasLeft: true, hasRight: !!identities.right, isWanted, unfinishedSide },
  ];
  const files: FileToRead[] = [];
  const running = new Map<Promise<void>, CompareTask>();

  function start(task: CompareTask): void {
    const work: Promise<void> = run<Scanned>(task).then((scanned) => {
      findings.add(scanned);
      for (const folder of scanned.folders) folders.push(folder);
      for (const file of scanned.files) files.push(file);
      running.delete(work);
    });
    running.set(work, task);
  }

  try {
    // Folders go first, so that the total is known early.
    while (folders.length + files.length + running.size > 0) {
      const idleCount = compareThreads - running.size;
      if (folders.length === 0 && [...running.values()].every(({ kind }) => kind === 'files'))
        job.progress.markTotalFinal();
      if (idleCount === 0 || folders.length + files.length === 0) await Promise.race(running.keys());
      else if (folders.length === 0) start({ kind: 'files', files: takeFiles(files) });
      else {
        const share = Math.min(maxFoldersPerTask, Math.ceil(folders.length / compareThreads));
        start({ kind: 'folders', folders: folders.splice(-share) });
      }
    }
  } finally {
    await Promise.allSettled(running.keys());
  }
  job.progress.markTotalFinal();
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
  const { equalCount, unfinished } = findings;
  return { left, right, identities, differences: findings.inTreeOrder(), equalCount, unfinished };
}
