// A mark is a small temporary file that says what is being done to the entry beside it. Its name follows from the
// entry's, so that any job finds it with one look, also after a kill.
import { basename, dirname } from 'node:path';
import { ifPossible } from './errors';
import { fs } from './fs';
import { childOf } from './inspect';
import { readWithoutFollowing, withOpen } from './open';
import { type Owner, shortHash, thisProcess } from './temporary';

const numbers = { lock: 1, folder: 2 };
const markName = /^\.twindeck-00000000-0-[0-9a-f]{8}-[12]\.part$/;
const longestMarkBytes = 4096;

export interface Mark extends Owner {
  /** Of the entry that it is about. */
  readonly name: string;
  /** The entry, if it is an empty file, only holds the name for what is to come. */
  readonly isPlaceholder?: boolean;
  readonly threadId?: number;
  /** The date that the folder's original had. */
  readonly modifiedMicros?: number;
  /** Tells this mark from any other of the same name. */
  readonly token?: string;
}

export const isMarkName = (name: string) => markName.test(name);

export function markPath(path: string, kind: keyof typeof numbers, key = basename(path)): string {
  return childOf(dirname(path), `.twindeck-00000000-0-${shortHash(key)}-${numbers[kind]}.part`);
}

/** Fails with EEXIST if there is one. A full disk may leave it empty. */
export function writeMark(file: string, mark: Omit<Mark, keyof Owner>): void {
  const text = JSON.stringify({ ...thisProcess, ...mark });
  withOpen(file, 'wx', (descriptor) => ifPossible(() => fs.writeFileSync(descriptor, text)), 0o644);
}

/** Undefined unless there is one, and it is whole. */
export function readMark(file: string): Mark | undefined {
  const room = Buffer.alloc(longestMarkBytes);
  const length = ifPossible(() => withOpen(file, readWithoutFollowing, (input) => fs.readSync(input, room)));
  try {
    const mark = JSON.parse(room.toString('utf8', 0, length ?? 0)) as Partial<Mark> | null;
    // Anyone who can write to the folder can have made it, so it must not lead anywhere else.
    const isSound = typeof mark?.name === 'string' && mark.name === basename(mark.name);
    return isSound && Number.isInteger(mark.processId) ? (mark as Mark) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
