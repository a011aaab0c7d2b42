// Whatever Twindeck has yet to finish goes by one kind of name. It says which process the file belongs to, so that
// one left by a kill can be cleared away.
import { createHash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { ifPossible, systemCode } from './errors';
import { fs } from './fs';
import { childOf } from './inspect';
import { native, readFolder } from './lossless';

export interface Owner {
  readonly machine: string;
  readonly processId: number;
}

export const shortHash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);

export const thisProcess: Owner = { machine: shortHash(hostname()), processId: process.pid };

/** Drawing a random name takes as long as writing a small file, so each thread draws one and counts. */
const prefix = `.twindeck-${thisProcess.machine}-${process.pid}-${randomBytes(4).toString('hex')}`;
let count = 0;

/** The second form is what saves and exports of version 0.1 leave. It names no owner. */
const temporaryPattern = /^\.twindeck-(?:([0-9a-f]{8})-(\d{1,9})-[0-9a-f]{8}-\d+|[0-9a-f]{12})\.part$/;

/** Whether it is unfinished work, of this machine or any other. */
export function isTemporaryName(name: string): boolean {
  return name.startsWith('.twindeck-') && temporaryPattern.test(name);
}

export function ownerNamedIn(name: string): Owner | undefined {
  const [, machine, processId] = temporaryPattern.exec(name) ?? [];
  return machine === undefined ? undefined : { machine, processId: Number(processId) };
}

export const temporaryName = (): string => `${prefix}-${count++}.part`;

export const temporaryIn = (folder: string): string => childOf(folder, temporaryName());

/** On the same disk, so that renaming it into place is one step. */
export const temporaryBeside = (path: string): string => temporaryIn(dirname(path));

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

/** Of another machine's process there is no telling. */
export const isGone = ({ machine, processId }: Owner) =>
  machine === thisProcess.machine && hasEnded(processId);
