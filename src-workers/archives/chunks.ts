import { crc32 } from 'node:zlib';
import { asBuffer } from '../text/codec';
import type { Chunks } from './entry';
import { cutShort, damaged } from './errors';

export const chunkBytes = 256 * 1024;

export async function* chunksOf(...buffers: Buffer[]): Chunks {
  for (const buffer of buffers) if (buffer.length > 0) yield buffer;
}

/** Content that cannot be had: reading it throws. */
export function failing(error: Error): Chunks {
  return { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(error) }) };
}

/** Takes exact amounts from a stream of chunks. */
export class ChunkCursor {
  /** How much has been taken. */
  position = 0;

  private source: AsyncIterator<Buffer>;
  private held: Buffer = Buffer.alloc(0);
  private failure?: { error: unknown };

  /** `from` gives the same chunks from a later position, where that is cheaper than reading up to it. */
  constructor(
    chunks: Chunks,
    private readonly from?: (position: number) => Chunks,
  ) {
    this.source = chunks[Symbol.asyncIterator]();
  }

  /** The next `length` bytes, or all that remain, without taking them. */
  async look(length: number): Promise<Buffer> {
    const parts = this.held.length > 0 ? [this.held] : [];
    for (let total = this.held.length; total < length;) {
      // A generator that has thrown would next say that it has simply ended.
      if (this.failure) throw this.failure.error;
      const { done, value } = await this.source.next().catch((error: unknown) => {
        this.failure = { error };
        throw error;
      });
      if (done) break;
      parts.push(value);
      total += value.length;
    }
    this.held = parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
    return this.held.subarray(0, length);
  }

  /** At most `length` bytes. Empty only at the end. */
  async some(length = Infinity): Promise<Buffer> {
    if (this.held.length === 0) await this.look(1);
    const taken = this.held.subarray(0, length);
    this.held = this.held.subarray(taken.length);
    this.position += taken.length;
    return taken;
  }

  async exactly(length: number): Promise<Buffer> {
    if ((await this.look(length)).length < length) throw cutShort();
    return this.some(length);
  }

  /** Everything before `position`. Leaving it early does not close the cursor. */
  async *until(position: number): Chunks {
    while (this.position < position) {
      const chunk = await this.some(position - this.position);
      if (chunk.length === 0) throw cutShort();
      yield chunk;
    }
  }

  async skipTo(position: number): Promise<void> {
    if (this.from && position > this.position + this.held.length + 1) {
      // One byte short, so that a stream that ends too soon is still noticed.
      this.position = position - 1;
      this.held = Buffer.alloc(0);
      this.source = this.from(this.position)[Symbol.asyncIterator]();
    }
    while (this.position < position)
      if ((await this.some(position - this.position)).length === 0) throw cutShort();
  }

  async *rest(): Chunks {
    try {
      for (let chunk = await this.some(); chunk.length > 0; chunk = await this.some()) yield chunk;
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.source.return?.();
  }
}

/** Passes the chunks on, and throws as soon as they prove not to be what the archive promised. */
export async function* verified(chunks: Chunks, sizeBytes: number, checksum: number | undefined): Chunks {
  let [count, sum] = [0, 0];
  for await (const chunk of chunks) {
    count += chunk.length;
    if (count > sizeBytes) throw damaged('an entry is longer than it says');
    if (chunk.length > 0) sum = crc32(chunk, sum);
    yield chunk;
  }
  if (count < sizeBytes) throw damaged('an entry is shorter than it says');
  if (checksum !== undefined && sum !== checksum) throw damaged('a checksum does not match');
}

/** All of the chunks, or undefined once they exceed `limitBytes`. */
export async function gather(chunks: Chunks, limitBytes: number): Promise<Buffer | undefined> {
  const parts: Buffer[] = [];
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > limitBytes) return undefined;
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

export function webStream(chunks: Chunks): ReadableStream<Uint8Array> {
  const cursor = new ChunkCursor(chunks);
  return new ReadableStream({
    async pull(controller) {
      const chunk = await cursor.some();
      if (chunk.length > 0) controller.enqueue(new Uint8Array(chunk));
      else controller.close();
    },
    cancel: () => cursor.close(),
  });
}

/** What `write` writes to a web stream, which it must close. */
export async function* writtenBy(write: (output: WritableStream<Uint8Array>) => Promise<unknown>): Chunks {
  let fail = (_error: unknown) => {};
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => void (fail = (error) => controller.error(error)),
  });
  const writing = write(writable);
  writing.catch(fail);
  for await (const chunk of readable) yield asBuffer(chunk);
  await writing;
}
