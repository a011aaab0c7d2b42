// The task that indexes a list of files. Like a search, it leaves documents and archives to a reader process.
import { basename } from 'node:path';
import { CancelledError, JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { volumeSetOf } from '../../archives/volumes';
import { isSettled, showsEveryChange } from '../../disk/disk-kind';
import { reasonOf } from '../../disk/errors';
import { fs } from '../../disk/fs';
import { native } from '../../disk/lossless';
import { readWithoutBlocking } from '../../disk/open';
import { ReadAhead } from '../../disk/read-ahead';
import { fileSource } from '../../documents/byte-source';
import { containerKind, mayBePlainContainer, signatureFor } from '../containers/kinds';
import type { Pulse } from '../pulse';
import { leaveFile, taskBudgetMs } from '../search-files';
import { type Container, type FileList, type Outcome, type SearchPlan, fileList, pathsOf } from '../tasks';
import { FileSketcher, chunkBytes } from './file-sketcher';
import { flag, folderRecord, record } from './records';
import { Sketch } from './sketch';
import { keyOfFile, keyOfText } from './verdicts';

const maxFileBytes = 2_000_000_000;
/** Somewhat more than a tick of the clock that most disks stamp files by. */
const settlingMs = 25;

let room: Buffer | undefined;

function readChunk(descriptor: number, position: number): Buffer {
  room ??= Buffer.allocUnsafeSlow(chunkBytes);
  return room.subarray(0, fs.readSync(descriptor, room, 0, chunkBytes, position));
}

/** Undefined for a file that keeps changing: an edit within the same tick of the clock would keep its stamp. */
function settledStats(descriptor: number) {
  for (let tries = 0; tries < 2; tries++) {
    const [stats, exact] = [fs.fstatSync(descriptor), fs.fstatSync(descriptor, { bigint: true })];
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    if (isSettled(exact)) return { stats, exact };
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, settlingMs);
  }
  return undefined;
}

export function indexFiles({ query, control: buffer }: SearchPlan, files: FileList, pulse: Pulse): Outcome {
  const control = new JobControl(buffer);
  const paths = pathsOf(files);
  const ahead = new ReadAhead(paths);
  const [records, containers, problems] = [[] as Buffer[], [] as Container[], [] as JobProblem[]];
  const done = { bytes: 0, files: 0 };
  let [lastFolder, unprovenFiles] = ['', 0];

  /** Returns false for a container. */
  function indexFile(path: string, descriptor: number): boolean {
    const settled = settledStats(descriptor);
    if (!settled) return true;
    const { stats, exact } = settled;
    const name = basename(path);
    const folder = path.slice(0, -name.length);
    const key = keyOfFile(keyOfText(folder), name, stats);
    if (folder !== lastFolder) records.push(folderRecord((lastFolder = folder)));
    const isProven = showsEveryChange(path, exact);
    unprovenFiles += Number(!isProven);
    const giveUp = () => Boolean(records.push(record(key, flag.alwaysRead)));
    // A stamp covers one file, and so would miss a change in another volume.
    if (!isProven || stats.size > maxFileBytes || volumeSetOf(path)) return giveUp();

    const head = readChunk(descriptor, 0);
    ahead.after(head.length);
    const signature = signatureFor(query, head, path);
    const signed = signature && { signature, source: fileSource(descriptor, stats.size) };
    const kind = containerKind(query, path, head, signed);
    if (kind) {
      // Some searches would open it, and others take it as text.
      if (!head.some((byte) => byte < 9 || byte > 0x7f) && !mayBePlainContainer(head, 0, path))
        return giveUp();
      containers.push({ path, sizeBytes: stats.size, kind, key });
      return false;
    }
    const sketch = new Sketch();
    const sketcher = new FileSketcher(sketch, path, head);
    let position = 0;
    for (let chunk = head; chunk.length > 0 && !sketch.isGivenUp; chunk = readChunk(descriptor, position)) {
      control.checkpoint();
      sketcher.add(chunk);
      if ((position += chunk.length) >= stats.size) break;
    }
    sketcher.end();
    records.push(sketch.finish(key));
    return true;
  }

  const deadline = performance.now() + taskBudgetMs;
  let index = 0;
  for (; index < paths.length && (index === 0 || performance.now() < deadline); index++) {
    const path = paths[index] as string;
    try {
      control.checkpoint();
      ahead.before(index);
      const descriptor = fs.openSync(native(path), readWithoutBlocking);
      pulse.enterFile(index, descriptor);
      if (!indexFile(path, descriptor)) continue;
    } catch (error) {
      if (error instanceof CancelledError) break;
      problems.push({ path, reason: reasonOf(error) });
    } finally {
      leaveFile(pulse);
    }
    done.bytes += files.sizes?.[index] ?? 0;
    done.files++;
  }
  const rest = [fileList(paths.slice(index), files.sizes?.slice(index))];
  return { files: rest, records: Buffer.concat(records), containers, problems, done, unprovenFiles };
}
