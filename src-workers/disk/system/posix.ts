// What the C libraries of Linux and macOS have in common.
import { constants } from 'node:os';
import type Koffi from 'koffi';
import { systemCode } from '../errors';
import { native } from '../lossless';
import { callError } from './calls';

export type CFunction = (...args: unknown[]) => number;

/** Where two codes share a number, as ENOTSUP and EOPNOTSUPP do, the first counts. */
const codes = new Map(
  Object.entries(constants.errno)
    .toReversed()
    .map(([code, number]) => [number, code]),
);

export function posixLibrary(koffi: typeof Koffi, file: string) {
  const library = koffi.load(file);
  const failure = (name: string, path: string) => callError(codes.get(koffi.errno()) ?? 'EIO', name, path);
  /** A function that gives -1 on failure. Its first argument is the path to name in an error, and is not passed on. */
  function declare(prototype: string) {
    const name = /(\w+)\(/.exec(prototype)?.[1] ?? '';
    let call: CFunction | undefined;
    try {
      call = library.func(prototype) as CFunction;
    } catch {
      // An older C library lacks it, which callers learn in the same way as for an older kernel.
    }
    return (path: string, ...args: unknown[]): number => {
      if (!call) throw callError('ENOSYS', name, path);
      const result = call(...args);
      if (result < 0) throw failure(name, path);
      return result;
    };
  }
  return { library, declare, failure };
}

export function cString(text: string): string | Buffer {
  const bytes = native(text);
  return typeof bytes === 'string' ? bytes : Buffer.concat([bytes, Buffer.of(0)]);
}

/** For a call that tells the size of its answer when it is given no room. The answer may grow between the two. */
export function sizedAnswer(call: (room: Buffer | null, sizeBytes: number) => number): Buffer {
  for (;;) {
    const room = Buffer.alloc(call(null, 0));
    try {
      return room.length === 0 ? room : room.subarray(0, call(room, room.length));
    } catch (error) {
      if (systemCode(error) !== 'ERANGE') throw error;
    }
  }
}
