// A copy is written under a name that says which process it belongs to, so that one left by a kill can be cleared away.
import { createHash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readFolder } from '../disk/lossless';
import { childOf } from './inspect';

const machine = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const leftoverName = new RegExp(`^\\.twindeck-${machine}-(\\d{1,9})-[0-9a-f]{8}-\\d+\\.part$`);

/** Drawing a random name takes as long as writing a small file, so each thread draws one and counts. */
const prefix = `.twindeck-${machine}-${process.pid}-${randomBytes(4).toString('hex')}`;
let count = 0;

/** Whether it is an unfinished copy, of this machine or any other. */
export function isTemporaryName(name: string): boolean {
  return name.startsWith('.twindeck-') && /^\.twindeck-[0-9a-f]{8}-\d+-[0-9a-f]{8}-\d+\.part$/.test(name);
}

export function temporaryBeside(path: string): string {
  return childOf(dirname(path), `${prefix}-${count++}.part`);
}

/** Tidying up fails on a disk that has gone or is closed to us, where the work itself has the error worth showing. */
function ifPossible<T>(tidy: () => T): T | undefined {
  try {
    return tidy();
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return undefined;
  }
}

export function discard(temporary: string): void {
  ifPossible(() => fs.unlinkSync(native(temporary)));
}

/** A temporary folder holds files only, so nothing deeper is touched. */
export function discardFolder(temporary: string): void {
  for (const { name } of ifPossible(() => readFolder(temporary)) ?? []) discard(childOf(temporary, name));
  ifPossible(() => fs.rmdirSync(native(temporary)));
}

export function hasEnded(processId: number): boolean {
  try {
    // Signal 0 is never sent: it only asks whether the process is there.
    return !process.kill(processId, 0);
  } catch (error) {
    return systemCode(error) === 'ESRCH';
  }
}

/** Removes the temporary files and folders of this machine's processes that have ended. None of them is the only copy of anything. */
export function discardLeftovers(folder: string): void {
  for (const entry of ifPossible(() => readFolder(folder)) ?? []) {
    const processId = leftoverName.exec(entry.name)?.[1];
    if (processId && hasEnded(Number(processId)))
      (entry.isDirectory() ? discardFolder : discard)(childOf(folder, entry.name));
  }
}
