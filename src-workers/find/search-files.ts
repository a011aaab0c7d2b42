// The two tasks that read files: a list of ordinary ones, and some parts of a large one.
import { isUtf8 } from 'node:buffer';
import { CancelledError } from '@shared/jobs/control';
import { reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { versionIn } from '../disk/inspect';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { ReadAhead } from '../disk/read-ahead';
import { markupOf } from '../documents/markup';
import { mayBeScan } from '../documents/pictures';
import type { Detection } from '../text/detect';
import { matchesInNoEncoding } from './any-encoding';
import type { Input } from './chunk-reader';
import { maxWholeBytes, mayBePlainContainer, unreadReason, unshownReason } from './containers/kinds';
import { headOf, takeContainer } from './containers/on-disk';
import type { FileSearcher } from './file-searcher';
import { type HitRun, namedRun } from './hits';
import { memory } from './kernel';
import type { Goal } from './line-scanner';
import type { Pulse } from './pulse';
import { searchShown } from './shown-hits';
import { addContext, wantsContext } from './surroundings';
import { type Outcome, type PartResult, type Tally, type Work, fileList, pathsOf } from './tasks';

/** A task hands back the work that it has not reached after this long, or this many bytes of hits. */
export const taskBudgetMs = 40;
const hitBudgetBytes = 1_000_000;

export function runOf(
  { hits, plan }: FileSearcher,
  path: string,
  { encoding, isBinary }: Detection,
  firstHit: number,
  offsetBase: number,
): HitRun {
  const hitCount = hits.count - firstHit;
  return {
    path,
    kind: isBinary ? 'binary' : 'text',
    encoding,
    firstHit,
    hitCount,
    lineBase: 0,
    offsetBase,
    isFirst: true,
    hasContext: wantsContext(plan.query),
  };
}

const versionOf = (descriptor: number) => versionIn(fs.fstatSync(descriptor, { bigint: true }));

export function leaveFile(pulse: Pulse): void {
  pulse.setMatching(false);
  const descriptor = pulse.claimDescriptor();
  if (descriptor !== undefined) fs.closeSync(descriptor);
}

export const hitGoal = ({ plan }: FileSearcher): Goal => (plan.firstHitOnly ? 'first' : 'all');

/** Searches the file that `searcher` has just opened. `name` is its own, where `path` is that of its archive. */
export function searchWhole(
  searcher: FileSearcher,
  path: string,
  file: { readonly name: string; readonly input: Input; readonly sizeBytes: number },
  detection: Detection,
): HitRun | undefined {
  const { hits, pattern, plan } = searcher;
  const firstHit = hits.count;
  const shown = searchShown(searcher, file, detection);
  if (pattern.conditions.needsSurvey) {
    searcher.searchOpened(detection, 'terms');
    const verdict = pattern.conditions.verdictOn(pattern.termsFound | (shown?.termsFound ?? 0));
    if (verdict !== 'hits') return verdict && namedRun(path, 'file');
    searcher.searchOpened(searcher.open(file.input), hitGoal(searcher));
  } else searcher.searchOpened(detection, hitGoal(searcher));
  if (shown?.hits.length) {
    hits.merge(firstHit, shown.hits);
    if (plan.firstHitOnly) hits.truncate(firstHit + 1);
  }
  addContext(searcher, file.input, detection, firstHit);
  return hits.count > firstHit ? runOf(searcher, path, detection, firstHit, 0) : undefined;
}

/** Some searches decode text that looks like ASCII, and a mask may have let a file in by its name. */
function mayBeContainer(
  { reader, plan, readsIso2022 }: FileSearcher,
  path: string,
  isPlain: boolean,
): boolean {
  return (
    !isPlain ||
    plan.query.mask !== '' ||
    plan.query.decodedAs !== undefined ||
    readsIso2022 ||
    mayBePlainContainer(memory, reader.start, path)
  );
}

/** For a whole file of text that is not UTF-8. */
function isPlainlyWithout({ reader, pattern }: FileSearcher, path: string): boolean {
  const bytes = memory.subarray(reader.start, reader.end);
  if (!reader.isAtEnd || pattern.query.mode === 'none' || isUtf8(bytes) || bytes.includes(0)) return false;
  return !markupOf(path) && matchesInNoEncoding(pattern, bytes);
}

/** For a file whose start has been read. Returns its size. */
function searchFile(
  searcher: FileSearcher,
  path: string,
  descriptor: number,
  isPlain: boolean,
  tally: Tally,
): number {
  const { reader, plan } = searcher;
  if (mayBeContainer(searcher, path, isPlain)) {
    const containerBytes = takeContainer(searcher, path, descriptor, tally);
    if (containerBytes !== undefined) return containerBytes;
  }
  if (!isPlain && isPlainlyWithout(searcher, path)) {
    tally.done.bytes += reader.position;
    tally.done.files++;
    return reader.position;
  }
  const detection = searcher.detect();
  const reason = detection.isBinary && unreadReason(plan.query, path, headOf(searcher));
  if (reason) tally.problems.push({ path, reason });
  if (detection.isBinary && plan.query.documents && mayBeScan(headOf(searcher), path)) tally.scans++;
  let sizeBytes = reader.position;
  if (!reader.isAtEnd || sizeBytes > plan.tuning.partBytes) {
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    sizeBytes = stats.size;
    const { query, tuning } = plan;
    if (sizeBytes > (detection.isBinary ? tuning.partBytes : maxWholeBytes(query, path, tuning.partBytes))) {
      const unshown = !detection.isBinary && unshownReason(query, path);
      if (unshown) tally.problems.push({ path, reason: unshown });
      tally.largeFiles.push({ path, sizeBytes, detection });
      return sizeBytes;
    }
  }
  const run = searchWhole(searcher, path, { name: path, input: descriptor, sizeBytes }, detection);
  if (run) tally.runs.push(plan.query.isForReplace ? { ...run, version: versionOf(descriptor) } : run);
  sizeBytes = Math.max(sizeBytes, reader.position);
  tally.done.bytes += sizeBytes;
  tally.done.files++;
  return sizeBytes;
}

export function searchFiles(searcher: FileSearcher, { files, isUrgent }: Work & { kind: 'search' }): Outcome {
  const { reader, hits } = searcher;
  const paths = pathsOf(files);
  const tally: Tally = {
    runs: [],
    largeFiles: [],
    containers: [],
    problems: [],
    scans: 0,
    done: { bytes: 0, files: 0 },
  };
  const { problems } = tally;
  const added = { bytes: 0, files: 0 };
  const deadline = performance.now() + taskBudgetMs;
  const ahead = new ReadAhead(paths);
  let index = 0;
  for (const path of paths) {
    const firstHit = hits.count;
    let sizeBytes = 0;
    try {
      ahead.before(index);
      const descriptor = fs.openSync(native(path), readWithoutBlocking);
      reader.pulse.enterFile(index, descriptor);
      const isPlain = searcher.readStart(descriptor);
      ahead.after(reader.position);
      sizeBytes = searchFile(searcher, path, descriptor, isPlain, tally);
    } catch (error) {
      if (error instanceof CancelledError) break;
      hits.truncate(firstHit);
      problems.push({ path, reason: reasonOf(error) });
      tally.done.files++;
    } finally {
      leaveFile(reader.pulse);
    }
    added.bytes += sizeBytes - (files.sizes?.[index] ?? 0);
    index++;
    if (
      hits.sizeBytes > hitBudgetBytes ||
      (isUrgent && tally.runs.length > 0) ||
      performance.now() > deadline
    )
      break;
  }
  const rest = index < paths.length ? [fileList(paths.slice(index), files.sizes?.slice(index))] : [];
  return {
    hits: hits.take(tally.runs),
    files: rest,
    largeFiles: tally.largeFiles,
    containers: tally.containers,
    done: tally.done,
    scans: tally.scans,
    problems,
    added,
  };
}

export function searchParts(
  searcher: FileSearcher,
  { file, starts, keepsHits }: Work & { kind: 'parts' },
): Outcome {
  const { reader, hits, lines, pattern, plan } = searcher;
  const parts: PartResult[] = [];
  const deadline = performance.now() + taskBudgetMs;
  let hitBytes = 0;
  try {
    const descriptor = fs.openSync(native(file.path), readWithoutBlocking);
    const version = plan.query.isForReplace ? versionOf(descriptor) : undefined;
    for (const start of starts) {
      reader.pulse.enterFile(0, descriptor);
      const end = Math.min(file.sizeBytes, start + plan.tuning.partBytes);
      searcher.searchPart(descriptor, file.detection, keepsHits ? hitGoal(searcher) : 'terms', start, end);
      addContext(searcher, descriptor, file.detection, 0, start, end);
      hitBytes += hits.sizeBytes;
      const found =
        hits.count > 0
          ? hits.take([{ ...runOf(searcher, file.path, file.detection, 0, start), version }])
          : undefined;
      parts.push({ start, hits: found, lineCount: lines.line - 1, termsFound: pattern.termsFound });
      if (hitBytes > hitBudgetBytes || performance.now() > deadline) break;
    }
    return { parts };
  } catch (error) {
    hits.truncate(0);
    return {
      parts,
      problems: error instanceof CancelledError ? [] : [{ path: file.path, reason: reasonOf(error) }],
    };
  } finally {
    leaveFile(reader.pulse);
  }
}
