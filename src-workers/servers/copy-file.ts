// Copies one file to a temporary name, between any two of disks and servers. After a broken connection the same
// request goes on where it was.
import { UserError, couldNot } from '@shared/failure';
import { isServerPath } from '@shared/servers/address';
import type { Shortfall } from '@shared/transfer/shortfalls';
import { asBuffer } from '../text/codec';
import { type Call, openAnywhere, withReadFile } from './call';
import type { Facts, OpenFile, Source } from './facts';
import { isBreak, isMissing, unlessRefused } from './refusals';
import type { ServerFile } from './session';
import { chunksOf, digestOf, readAt, writeChunks } from './streaming';

export interface Copying {
  readonly from: string;
  /** All of a small file on a disk, which a thread reads in a fraction of the time that this process would take. */
  readonly read?: { readonly bytes: Uint8Array; readonly facts: Facts };
  /** On a server it is made. On a disk the caller makes it, unless `isNew`, and gives it its attributes afterwards. */
  readonly to: string;
  readonly isNew?: boolean;
  /** Other content is about to go, so this must be on the server's disk first. */
  readonly flushes?: boolean;
  readonly verify?: boolean;
  /** Only so much of its start is copied. */
  readonly limitBytes?: number;
  /** In the place of the original's mode and date. */
  readonly like?: Pick<Facts, 'mode' | 'modifiedMs'>;
  /** For a look at a file that may be growing, such as a log. */
  readonly mayChange?: boolean;
}

export interface Copied {
  /** The original, as it was copied. */
  readonly facts: Facts;
  readonly shortfalls: readonly Shortfall[];
}

interface Begun {
  stamp?: string;
  writtenBytes: number;
}

/** Before going on, so much of the start and of the end of what has arrived is held against the original. */
const sampleBytes = 1024 * 1024;
/** The files of /proc claim to be empty. */
const mostUnsizedBytes = 64 * 1024 * 1024;
const latestSeconds = 2 ** 32 - 1;

/** By temporary path. */
const interrupted = new Map<string, Begun>();

export function datesOf({ modifiedMs }: Pick<Facts, 'modifiedMs'>) {
  const mtime = Math.max(0, Math.min(latestSeconds, Math.floor(modifiedMs / 1000)));
  return Number.isNaN(mtime) ? {} : { atime: mtime, mtime };
}

function inMemory({ bytes, facts }: NonNullable<Copying['read']>): Source {
  return {
    facts: async () => facts,
    read: async (into, position) => asBuffer(bytes).copy(into, 0, Math.min(position, bytes.length)),
  };
}

async function isStillGood(source: Source, target: OpenFile, { writtenBytes }: Begun): Promise<boolean> {
  const length = Math.min(sampleBytes, writtenBytes);
  for (const position of [0, writtenBytes - length]) {
    const [ours, theirs] = await Promise.all([
      readAt(source, position, length),
      readAt(target, position, length),
    ]);
    if (!ours.equals(theirs)) return false;
  }
  return true;
}

/** The target, holding `begun.writtenBytes` of the source as that is now. */
async function openTarget(copying: Copying, source: Source, facts: Facts, begun: Begun, call: Call) {
  const { to, like = facts } = copying;
  if (begun.writtenBytes > 0 && begun.stamp === facts.stamp) {
    const target = await unlessRefused(openAnywhere(to, 'again', call));
    if (target && (await unlessRefused(isStillGood(source, target, begun)))) return target;
    await target?.close();
  }
  const wasBegun = begun.stamp !== undefined;
  call.advance(-begun.writtenBytes);
  Object.assign(begun, { stamp: facts.stamp, writtenBytes: 0 });
  if (!isServerPath(to))
    return openAnywhere(to, wasBegun ? 'emptied' : copying.isNew ? 'new' : 'again', call);
  if (wasBegun) await unlessRefused((await call.session(to)).remove(to, false));
  // It is never more open than its original, also on a server that will not set modes.
  return openAnywhere(to, 'new', call, like.mode === undefined ? undefined : 0o600 | (like.mode & 0o044));
}

async function finishOnServer(target: ServerFile, copying: Copying, facts: Facts): Promise<Shortfall[]> {
  const { like = facts, flushes } = copying;
  // Owners are not kept, so neither are the bits that would run a program as its owner.
  const mode = like.mode === undefined ? {} : { mode: like.mode & 0o777 };
  const isTaken = async (attributes: object) =>
    unlessRefused(target.setAttributes(attributes).then(() => true));
  const shortfalls: Shortfall[] = [];
  if (!(await isTaken({ ...mode, ...datesOf(like) }))) {
    if (!(await isTaken(datesOf(like)))) shortfalls.push('dates');
    if (!(await isTaken(mode))) shortfalls.push('modes');
  }
  if (like.modifiedMs < 0 || like.modifiedMs > 1000 * latestSeconds) shortfalls.push('dates');
  if (flushes)
    await target.flush().catch((error: unknown) => {
      // Not every server can be asked to.
      if (!(error instanceof UserError) || error.code !== 'denied') throw error;
    });
  return shortfalls;
}

async function copyOpenFile(copying: Copying, source: Source, begun: Begun, call: Call): Promise<Copied> {
  const { from, to, limitBytes = Infinity } = copying;
  const facts = await source.facts();
  if (facts.kind !== 'file') throw couldNot('other', 'copy', from, 'it is not an ordinary file');
  const target = await openTarget(copying, source, facts, begun, call);
  let shortfalls: Shortfall[] = [];
  try {
    const end = Math.min(limitBytes, facts.sizeBytes || (copying.read ? 1 : mostUnsizedBytes));
    await writeChunks(chunksOf(source, begun.writtenBytes, end), target, begun.writtenBytes, (bytes) => {
      begun.writtenBytes += bytes;
      call.advance(bytes);
      return call.checkpoint();
    });
    const isWhole = facts.sizeBytes === 0 ? begun.writtenBytes < end : begun.writtenBytes === end;
    if (!copying.mayChange && (!isWhole || (await source.facts()).stamp !== facts.stamp))
      throw couldNot('busy', 'copy', from, 'it changed while it was being copied');
    if (copying.verify) {
      const digest = (file: Source) => digestOf(file, end, () => call.checkpoint());
      const digests = [digest(source), withReadFile(to, call, digest)];
      if (new Set(await Promise.all(digests)).size > 1) {
        begun.stamp = 'never to be gone on with';
        throw couldNot('other', 'copy', from, 'the copy differs from the original');
      }
    }
    if (isServerPath(to)) shortfalls = await finishOnServer(target as ServerFile, copying, facts);
  } catch (error) {
    await target.close().catch(() => {});
    throw error;
  }
  // A full disk may tell only now.
  await target.close();
  return { facts, shortfalls };
}

/** Whoever asks calls `discard` unless the copy gets its name. */
export async function copyFile(copying: Copying, call: Call): Promise<Copied> {
  const begun = interrupted.get(copying.to) ?? { writtenBytes: 0 };
  interrupted.set(copying.to, begun);
  const copy = (source: Source) => copyOpenFile(copying, source, begun, call);
  const copied = await (copying.read ? copy(inMemory(copying.read)) : withReadFile(copying.from, call, copy));
  interrupted.delete(copying.to);
  call.advance(copied.facts.sizeBytes - begun.writtenBytes);
  return copied;
}

/** Gives up a temporary file. One on a disk is the caller's to remove. */
export async function discard(path: string, call: Call): Promise<void> {
  call.advance(-(interrupted.get(path)?.writtenBytes ?? 0));
  interrupted.delete(path);
  if (!isServerPath(path)) return;
  try {
    await (await call.session(path)).remove(path, false);
  } catch (error) {
    if (isBreak(error)) call.sessions.removeLater(path);
    else if (!isMissing(error)) throw error;
  }
}
