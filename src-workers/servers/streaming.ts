// Moves a file's bytes with many requests under way, since waiting for each answer would leave a long line idle.
import { createHash } from 'node:crypto';
import type { OpenFile, Source } from './facts';

export const chunkBytes = 252 * 1024;
const mostUnderWay = 32;
/** No more is under way than arrives in this time, so that a pause, a cancel or a pane does not wait long behind it. */
const longestQueueMs = 500;

/** Requests that are under way, oldest first. */
class Pipeline<T> {
  private readonly requests: { readonly result: Promise<T>; readonly sentMs: number }[] = [];
  private depth = 2;

  get isFull(): boolean {
    return this.requests.length >= this.depth;
  }

  get isEmpty(): boolean {
    return this.requests.length === 0;
  }

  add(result: Promise<T>): void {
    // Its failure is met when its turn comes, unless an earlier one has ended the work.
    result.catch(() => {});
    this.requests.push({ result, sentMs: performance.now() });
  }

  async next(): Promise<T> {
    const { result, sentMs } = this.requests.shift() as Pipeline<T>['requests'][number];
    const value = await result;
    const isSlow = performance.now() - sentMs > longestQueueMs;
    this.depth = Math.max(2, Math.min(mostUnderWay, this.depth + (isSlow ? -1 : 1)));
    return value;
  }
}

/** Shorter only at the end of the file. */
export async function readAt(file: Source, position: number, length: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(length);
  let filled = 0;
  for (let count = -1; count !== 0 && filled < length; filled += count)
    count = await file.read(bytes.subarray(filled), position + filled);
  return bytes.subarray(0, filled);
}

/** From `start` until `end`, or until the file ends. */
export async function* chunksOf(file: Source, start: number, end: number): AsyncGenerator<Buffer> {
  const reads = new Pipeline<Buffer>();
  for (let asked = start; asked < end || !reads.isEmpty;) {
    for (; asked < end && !reads.isFull; asked += chunkBytes)
      reads.add(readAt(file, asked, Math.min(chunkBytes, end - asked)));
    const chunk = await reads.next();
    if (chunk.length > 0) yield chunk;
    if (chunk.length < chunkBytes) return;
  }
}

/** `onWritten` hears, in order, of what the file has taken. It may wait, or throw. */
export async function writeChunks(
  chunks: AsyncIterable<Buffer>,
  file: OpenFile,
  start: number,
  onWritten: (bytes: number) => Promise<void> | void,
): Promise<void> {
  const writes = new Pipeline<number>();
  let position = start;
  for await (const chunk of chunks) {
    writes.add(file.write(chunk, position).then(() => chunk.length));
    position += chunk.length;
    while (writes.isFull) await onWritten(await writes.next());
  }
  while (!writes.isEmpty) await onWritten(await writes.next());
}

export async function digestOf(
  file: Source,
  sizeBytes: number,
  onRead: (bytes: number) => Promise<void> | void,
): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunksOf(file, 0, sizeBytes)) {
    hash.update(chunk);
    await onRead(chunk.length);
  }
  return hash.digest('hex');
}
