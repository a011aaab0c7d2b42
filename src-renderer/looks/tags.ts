// The tags that the window has read, each under its file's path and version.
import { failureOf } from '@shared/failure';
import { maxEntries } from '@shared/files/listing';
import { type Tags, tagsPerRequest } from '@shared/files/tags';
import { request } from '../app/ipc';

export interface TaggedFile {
  readonly path: string;
  /** Differs once the file has changed. */
  readonly version: string;
}

interface Want {
  readonly file: TaggedFile;
  readonly signal: AbortSignal;
  readonly done: () => void;
}

const known = new Map<string, Tags>();
const waiting: Want[] = [];
let isReading = false;

const keyOf = ({ path, version }: TaggedFile) => `${version} ${path}`;

export const knownTags = (file: TaggedFile): Tags | undefined => known.get(keyOf(file));

async function readWaiting(): Promise<void> {
  while (waiting.length > 0) {
    const wants = waiting.splice(0, tagsPerRequest);
    // Each column of a row asks for the same file.
    const wanted = wants.filter(({ file, signal }) => !signal.aborted && !knownTags(file));
    const files = [...new Map(wanted.map(({ file }) => [keyOf(file), file])).values()];
    const found = await request(
      'looks:tags',
      files.map(({ path }) => path),
    ).catch((error: unknown) => files.map(() => ({ problem: failureOf(error).message })));
    if (known.size > maxEntries) known.clear();
    files.forEach((file, at) => known.set(keyOf(file), found[at] ?? {}));
    for (const { done } of wants) done();
  }
  isReading = false;
}

function want(file: TaggedFile, signal: AbortSignal): Promise<void> {
  if (!isReading) queueMicrotask(() => void readWaiting());
  isReading = true;
  return new Promise((done) => void waiting.push({ file, signal, done }));
}

/** Resolves once `knownTags` has them all, or `signal` has aborted. It asks a few at a time, so that others get a turn. */
export async function readTags(
  files: readonly TaggedFile[],
  signal: AbortSignal,
  onProgress?: (doneCount: number) => void,
): Promise<void> {
  for (let at = 0; at < files.length && !signal.aborted; at += tagsPerRequest) {
    onProgress?.(at);
    const unknown = files.slice(at, at + tagsPerRequest).filter((file) => !knownTags(file));
    await Promise.all(unknown.map((file) => want(file, signal)));
  }
}
