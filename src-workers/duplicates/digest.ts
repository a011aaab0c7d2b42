import { createHash } from 'node:crypto';
import { UserError } from '@shared/failure';
import type { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import { codeOf, reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { ReadAhead } from '../disk/read-ahead';

/** A sample is this much from each end, because files of one kind often share a header. */
const endBytes = 4096;
/** The sample of a file up to this size is all of it. */
export const sampleBytes = 2 * endBytes;

export interface DigestWork {
  readonly paths: readonly string[];
  readonly sizes: readonly number[];
  readonly isSample: boolean;
}

export interface Digests {
  /** One for each path; empty for a file that could not be read. */
  readonly digests: string[];
  readonly problems: JobProblem[];
}

let buffer: Buffer | undefined;

function digestOf(
  path: string,
  sizeBytes: number,
  isSample: boolean,
  advance: (bytes: number) => void,
): string {
  const chunk = (buffer ??= Buffer.allocUnsafeSlow(256 * 1024));
  const hash = createHash('sha256');
  const file = fs.openSync(native(path), readWithoutBlocking);
  function read(start: number, end: number): void {
    for (let at = start; at < end;) {
      // Asking for a byte past the end shows whether the file has grown.
      const count = fs.readSync(
        file,
        chunk,
        0,
        Math.min(chunk.length, end - at + Number(end === sizeBytes)),
        at,
      );
      at += count;
      if (count === 0 || at > end) throw new UserError('busy', 'its size changed during the search');
      hash.update(chunk.subarray(0, count));
      advance(count);
    }
  }
  try {
    if (isSample && sizeBytes > sampleBytes) {
      read(0, endBytes);
      read(sizeBytes - endBytes, sizeBytes);
    } else read(0, sizeBytes);
    return hash.digest('base64');
  } finally {
    fs.closeSync(file);
  }
}

/** Only a full read counts as progress here, and then by its whole size even if it fails. */
export function digestFiles(
  { paths, sizes, isSample }: DigestWork,
  control: JobControl,
  progress: ProgressCounters,
): Digests {
  const problems: JobProblem[] = [];
  const ahead = new ReadAhead(paths, isSample ? sampleBytes : undefined);
  const digests = paths.map((path, index) => {
    ahead.before(index);
    const sizeBytes = sizes[index] ?? 0;
    let leftBytes = sizeBytes;
    try {
      return digestOf(path, sizeBytes, isSample, (bytes) => {
        ahead.after(bytes);
        leftBytes -= bytes;
        if (!isSample) progress.addDone(bytes);
        control.checkpoint();
      });
    } catch (error) {
      if (codeOf(error) === 'cancelled') throw error;
      problems.push({ path, reason: reasonOf(error) });
      return '';
    } finally {
      if (!isSample) progress.addDone(leftBytes, 1);
    }
  });
  return { digests, problems };
}
