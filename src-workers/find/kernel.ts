// Loads the kernel, once a thread. Files are read straight into its memory, which is reused for all of them.
import { builtFile } from '../built-file';
import { appFs } from '../disk/fs';
import type { Needle } from './needles';

/** 0 for 8-bit text, 1 for UTF-16 LE, 2 for UTF-16 BE. */
export type Wide = 0 | 1 | 2;

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly heapBase: () => number;
  readonly findUnplain: (from: number, to: number) => number;
  readonly findNeedle: (needle: number, from: number, to: number) => number;
  readonly findLineEnd: (from: number, to: number, wide: Wide) => number;
  readonly findLineStart: (from: number, to: number, wide: Wide) => number;
  readonly countPlainLines: (from: number, to: number) => number;
  readonly countLineEnds: (from: number, to: number, wide: Wide) => number;
  readonly foldAscii: (from: number, to: number) => void;
  readonly keepAsciiRuns: (from: number, to: number) => number;
  readonly markGrams: (from: number, to: number, bits: number) => number;
}

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

const pageBytes = 65_536;
const needleAreaBytes = 16 * pageBytes;
/** Pages that are never touched cost nothing. */
const textAreaBytes = 10 * 1024 * 1024;

const kernel = new WebAssembly.Instance(new WebAssembly.Module(appFs.readFileSync(builtFile('scan.wasm'))))
  .exports;
export const { findUnplain, findNeedle, findLineEnd, findLineStart, countPlainLines, countLineEnds } = kernel;
export const { foldAscii, keepAsciiRuns, markGrams } = kernel;

const needleArea = Math.ceil(kernel.heapBase() / pageBytes) * pageBytes;
/** Three pages for the block that is being indexed. */
export const sketchArea = needleArea + needleAreaBytes;
/** Where text is read to. The spare pages on both sides are for the loops that load past their range. */
export const textArea = sketchArea + 4 * pageBytes;
kernel.memory.grow((textArea + textAreaBytes) / pageBytes + 1);

export const memory = Buffer.from(kernel.memory.buffer);

let nextNeedle = needleArea;

/** Frees every needle. */
export function forgetNeedles(): void {
  nextNeedle = needleArea;
}

/** Copies a needle into the kernel and returns its address. */
export function storeNeedle({ bytes, masks, rarest }: Needle): number {
  const address = nextNeedle;
  nextNeedle += 12 + 2 * bytes.length;
  if (nextNeedle > needleArea + needleAreaBytes) throw new RangeError('The search text is too long.');
  [bytes.length, ...rarest].forEach((value, index) => memory.writeUInt32LE(value, address + 4 * index));
  memory.set([...bytes, ...masks], address + 12);
  return address;
}
