// The two tasks that read files: a list of ordinary ones, and one part of a large one.
import { CancelledError } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/whole-file';
import type { Detection } from '../text/detect';
import type { FileSearcher } from './file-searcher';
import { type HitRun, namedRun } from './hits';
import type { Goal } from './line-scanner';
import {
  type FileList,
  type LargeFile,
  type Outcome,
  type SearchPlan,
  type Work,
  fileList,
  pathsOf,
} from './tasks';

/** A task hands back the files that it has not reached after this long, or this many bytes of hits. */
const taskBudgetMs = 25;
const hitBudgetBytes = 1_000_000;

function runOf(
  searcher: FileSearcher,
  path: string,
  detection: Detection,
  firstHit: number,
  offsetBase: number,
): HitRun[] {
  const hitCount = searcher.hits.count - firstHit;
  if (hitCount === 0) return [];
  const kind = detection.isBinary ? 'binary' : 'text';
  return [
    { path, kind, encoding: detection.encoding, firstHit, hitCount, lineBase: 0, offsetBase, isFirst: true },
  ];
}

const hitGoal = (plan: SearchPlan): Goal => (plan.firstHitOnly ? 'first' : 'all');

export function searchFiles(searcher: FileSearcher, plan: SearchPlan, files: FileList): Outcome {
  const { reader, hits, pattern } = searcher;
  const { mode } = plan.query;
  const paths = pathsOf(files);
  const runs: HitRun[] = [];
  const largeFiles: LargeFile[] = [];
  const problems: JobProblem[] = [];
  const added = { bytes: 0, files: 0 };
  const done = { bytes: 0, files: 0 };

  /** Returns the file's size. */
  function searchFile(path: string, descriptor: number): number {
    const detection = searcher.open(descriptor);
    let sizeBytes = reader.position;
    if (!reader.isAtEnd || sizeBytes > plan.tuning.partBytes) {
      const stats = fs.fstatSync(descriptor);
      if (!stats.isFile()) throw new Error('it is not an ordinary file');
      sizeBytes = stats.size;
      if (sizeBytes > plan.tuning.partBytes) {
        largeFiles.push({ path, sizeBytes, detection });
        return sizeBytes;
      }
    }
    const firstHit = hits.count;
    if (mode === 'none' || mode === 'all') {
      searcher.searchOpened(detection, 'terms');
      const hasAll = pattern.termsFound === pattern.allTerms;
      if (mode === 'none' && !hasAll) runs.push(namedRun(path, 'file'));
      if (mode === 'all' && hasAll) searcher.searchOpened(searcher.open(descriptor), hitGoal(plan));
    } else searcher.searchOpened(detection, hitGoal(plan));
    if (hits.count > firstHit) runs.push(...runOf(searcher, path, detection, firstHit, 0));
    sizeBytes = Math.max(sizeBytes, reader.position);
    done.bytes += sizeBytes;
    done.files++;
    return sizeBytes;
  }

  const deadline = performance.now() + taskBudgetMs;
  let index = 0;
  for (const path of paths) {
    const firstHit = hits.count;
    let descriptor = -1;
    let sizeBytes = 0;
    try {
      descriptor = fs.openSync(native(path), readWithoutBlocking);
      reader.pulse?.enterFile(index, descriptor);
      sizeBytes = searchFile(path, descriptor);
    } catch (error) {
      hits.truncate(firstHit);
      if (error instanceof CancelledError) break;
      problems.push({ path, reason: reasonOf(error) });
      done.files++;
    } finally {
      reader.pulse?.setMatching(false);
      if (descriptor >= 0) fs.closeSync(descriptor);
    }
    added.bytes += sizeBytes - (files.sizes?.[index] ?? 0);
    index++;
    if (hits.sizeBytes > hitBudgetBytes || performance.now() > deadline) break;
  }
  const rest = index < paths.length ? [fileList(paths.slice(index), files.sizes?.slice(index))] : [];
  return { hits: hits.take(runs), files: rest, largeFiles, problems, added, done };
}

export function searchPart(
  searcher: FileSearcher,
  plan: SearchPlan,
  { file, start, end, keepsHits }: Work & { kind: 'part' },
): Outcome {
  let descriptor = -1;
  const problems: JobProblem[] = [];
  try {
    descriptor = fs.openSync(native(file.path), readWithoutBlocking);
    searcher.reader.pulse?.enterFile(0, descriptor);
    searcher.searchPart(descriptor, file.detection, keepsHits ? hitGoal(plan) : 'terms', start, end);
  } catch (error) {
    if (!(error instanceof CancelledError)) problems.push({ path: file.path, reason: reasonOf(error) });
  } finally {
    searcher.reader.pulse?.setMatching(false);
    if (descriptor >= 0) fs.closeSync(descriptor);
  }
  return {
    hits: searcher.hits.take(runOf(searcher, file.path, file.detection, 0, start)),
    part: { lineCount: searcher.lines.line - 1, termsFound: searcher.pattern.termsFound },
    problems,
  };
}
