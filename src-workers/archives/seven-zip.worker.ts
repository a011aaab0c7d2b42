// Runs 7-Zip, built for WebAssembly, for seven-zip.ts. 7-Zip blocks until it is done, so it needs a thread in
// order to be read as a stream. It sees no real file: only what it is handed through the calls below.
import { parentPort, workerData } from 'node:worker_threads';
import { type FileNode, type SevenZip, type Transfer, startSevenZip } from './seven-zip-module';

export interface Shared {
  /** Negative while a call waits for its reply, which is the count of bytes in `input`. */
  readonly reply: Int32Array;
  readonly input: Uint8Array;
}

export interface Run {
  readonly args: readonly string[];
  /** A read names one by its index. */
  readonly files: readonly { readonly name: string; readonly sizeBytes: number }[];
}

export type Call =
  | { readonly kind: 'read'; readonly file: number; readonly position: number; readonly length: number }
  | { readonly kind: 'output'; readonly bytes: Uint8Array }
  | { readonly kind: 'done'; readonly status: number; readonly errors: string };

/** Left out of Emscripten's types. */
interface Streams {
  getStream(descriptor: number): Pick<FileNode, 'stream_ops'>;
}

const waiting = -1;
const outputBytes = 256 * 1024;
/** Each run leaves its arguments on the instance's stack. */
const runsPerInstance = 50;

const { reply, input } = workerData as Shared;

const output = new Uint8Array(outputBytes);
let outputLength = 0;
let instance: { module: SevenZip; runCount: number } | undefined;

function call(message: Call, transfer: ArrayBuffer[] = []): number {
  Atomics.store(reply, 0, waiting);
  parentPort?.postMessage(message, transfer);
  while (Atomics.load(reply, 0) === waiting) Atomics.wait(reply, 0, waiting);
  return Atomics.load(reply, 0);
}

function flush(): void {
  const bytes = output.slice(0, outputLength);
  outputLength = 0;
  if (bytes.length > 0) call({ kind: 'output', bytes }, [bytes.buffer]);
}

const readerOf =
  (file: number): Transfer =>
  (_stream, heap, offset, length, position) => {
    const count = call({ kind: 'read', file, position, length: Math.min(length, input.length) });
    new Uint8Array(heap.buffer).set(input.subarray(0, count), offset);
    return count;
  };

const write: Transfer = (_stream, heap, offset, length) => {
  for (let done = 0; done < length;) {
    const count = Math.min(length - done, outputBytes - outputLength);
    output.set(new Uint8Array(heap.buffer, offset + done, count), outputLength);
    outputLength += count;
    done += count;
    if (outputLength === outputBytes) flush();
  }
  return length;
};

async function createInstance() {
  const module = await startSevenZip();
  for (const descriptor of [0, 1]) {
    const stream = (module.FS as unknown as Streams).getStream(descriptor);
    stream.stream_ops = { ...stream.stream_ops, read: readerOf(0), write };
  }
  return { module, runCount: 0 };
}

async function run({ args, files }: Run): Promise<void> {
  const current = (instance ??= await createInstance());
  const { FS } = current.module;
  for (const [index, { name, sizeBytes }] of files.entries()) {
    FS.writeFile(name, '');
    const file = current.module.nodeAt(name);
    file.stream_ops = { ...file.stream_ops, read: readerOf(index) };
    file.usedBytes = sizeBytes;
  }
  outputLength = 0;
  const { status, errors } = current.module.run(args);
  flush();
  for (const { name } of files) FS.unlink(name);
  // An instance that failed may be in any state.
  if (status !== 0 || ++current.runCount === runsPerInstance) instance = undefined;
  parentPort?.postMessage({ kind: 'done', status, errors } satisfies Call);
}

parentPort?.on('message', (message: Run) => void run(message));
