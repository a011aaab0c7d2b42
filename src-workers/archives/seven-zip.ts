// 7-Zip's output as a stream. It decodes 7z, rar, cab, iso, bz2, xz, zst and the rarer methods of zip.
import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { UserError } from '@shared/failure';
import { builtFile } from '../built-file';
import { ChunkCursor } from './chunks';
import type { Chunks } from './entry';
import { cutShort, damaged, passwordError, unsupported } from './errors';
import type { Seekable } from './seekable';
import type { Call, Run, Shared } from './seven-zip.worker';

interface Thread extends Shared {
  readonly worker: Worker;
}

const inputBytes = 1024 * 1024;
/** Starting a thread costs more than decoding a small file. One that did a big job has grown, and is not kept. */
const maxIdleThreads = 2;
const maxKeptOutputBytes = 64 * 1024 * 1024;

const idle: Thread[] = [];

function startThread(): Thread {
  const shared: Shared = {
    reply: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    input: new Uint8Array(new SharedArrayBuffer(inputBytes)),
  };
  const worker = new Worker(builtFile('seven-zip.worker.cjs'), { workerData: shared, execArgv: [] });
  return { ...shared, worker };
}

function answer({ reply }: Thread, value: number): void {
  Atomics.store(reply, 0, value);
  Atomics.notify(reply, 0);
}

function failureFrom(errors: string, password: string | undefined): UserError {
  if (/wrong password/i.test(errors)) return passwordError(password);
  if (/unsupported (method|feature)/i.test(errors)) return unsupported('the method that packed this archive');
  if (/allocate|out of memory/i.test(errors))
    return new UserError('too-large', 'The archive needs more than 2 GB of memory to unpack.');
  if (/missing volume/i.test(errors))
    return new UserError('bad-input', 'A part of this split archive is missing.');
  if (/unexpected end/i.test(errors)) return cutShort();
  return damaged(/CRC/.test(errors) ? 'a checksum does not match' : 'its data cannot be decoded');
}

/** Like gzip, xz and bzip2 themselves, we do not mind padding after a whole stream. */
function isOnlyPadded(errors: string): boolean {
  return /after the end of the payload/i.test(errors);
}

/** Runs a 7-Zip command on `source`, which it knows as the file "archive" or as standard input. */
export async function* sevenZip(
  command: readonly string[],
  source: Seekable | Chunks,
  password?: string,
): Chunks {
  const isSeekable = 'sizeBytes' in source;
  const input = isSeekable ? source : new ChunkCursor(source);
  const thread = idle.pop() ?? startThread();
  const { worker } = thread;
  const calls = on(worker, 'message') as AsyncIterableIterator<[Call]>;
  const volumes = isSeekable ? [...(source.volumes ?? [['', source] as const])] : [];
  const files = volumes.map(([ending, { sizeBytes }]) => ({ name: `archive${ending}`, sizeBytes }));
  // A split zip has its directory in the last volume.
  const main = files.find(({ name }) => name.endsWith('.zip')) ?? files[0];
  const run: Run = {
    // Without a password it would ask for one.
    args: [...command, `-p${password || ' '}`, '-mmt=off', main?.name ?? '-si'],
    files,
  };
  let isDone = false;
  let outputBytes = 0;
  worker.ref();
  worker.postMessage(run);
  try {
    for await (const [call] of calls) {
      if (call.kind === 'read') {
        const { file, position, length } = call;
        const bytes =
          'read' in input ? (volumes[file]?.[1] ?? input).read(position, length) : await input.some(length);
        thread.input.set(bytes);
        answer(thread, bytes.length);
      } else if (call.kind === 'output') {
        // It decodes the next chunk while this one is used.
        answer(thread, 0);
        outputBytes += call.bytes.length;
        yield Buffer.from(call.bytes.buffer);
      } else {
        isDone = true;
        if (call.status !== 0 && !isOnlyPadded(call.errors)) throw failureFrom(call.errors, password);
        return;
      }
    }
  } finally {
    if (isDone && outputBytes < maxKeptOutputBytes && idle.length < maxIdleThreads) {
      worker.unref();
      idle.push(thread);
    } else await worker.terminate();
    if (input instanceof ChunkCursor) await input.close();
  }
}
