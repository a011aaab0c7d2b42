// What a search thread does about a container: it searches the text that is cached, and leaves the rest to a
// reader process.
import { basename, resolve } from 'node:path';
import { archiveFormat, discRecognitionBytes } from '../../archives/recognise';
import { firstVolumeOf } from '../../archives/volumes';
import { fs } from '../../disk/fs';
import { fileSource } from '../../documents/byte-source';
import { isDecoded, isMessage } from '../../documents/recognise';
import { readCached, stamped } from '../../documents/text-cache';
import type { FileSearcher } from '../file-searcher';
import { memory } from '../kernel';
import type { Tally } from '../tasks';
import { containerKind, signatureFor } from './kinds';
import { searchExtracted } from './search-extracted';

export function headOf({ reader }: FileSearcher): Buffer {
  return memory.subarray(reader.start, Math.min(reader.end, reader.start + discRecognitionBytes));
}

/** A split archive is searched once, under the name of its first volume, unless the search leaves that one out. */
export function isSearchedWithFirstVolume(
  { plan, archiveMask }: Pick<FileSearcher, 'plan' | 'archiveMask'>,
  path: string,
): boolean {
  const first = firstVolumeOf(path);
  if (first === path) return false;
  const isRoot = (file: string) => plan.query.roots.some((root) => resolve(root) === resolve(file));
  return isRoot(first) || (!isRoot(path) && archiveMask.reaches(basename(first)));
}

/** For the file that `searcher` has just opened. Returns its size, or undefined if it is to be searched as it is. */
export function takeContainer(
  searcher: FileSearcher,
  path: string,
  descriptor: number,
  tally: Tally,
): number | undefined {
  const { reader, plan } = searcher;
  const { query } = plan;
  const head = headOf(searcher);
  const signature = signatureFor(query, head, path);
  const isOnlyOpened = searcher.archiveMask.onlyOpens(basename(path));
  // The volume that gives a split zip its name has no signature.
  const isLastVolume = query.archives && !signature && /\.zip$/i.test(path) && firstVolumeOf(path) !== path;
  if (!signature && !isOnlyOpened && !isLastVolume && !archiveFormat(head, path)) return undefined;

  reader.pulse.setMatching(false);
  const stats = fs.fstatSync(descriptor, { bigint: true });
  if (!stats.isFile()) throw new Error('it is not an ordinary file');
  const sizeBytes = Number(stats.size);
  // A picture's own bytes are searched beside its text, which is a reader's work.
  const mayBeCached =
    signature &&
    signature !== 'picture' &&
    !isDecoded(signature) &&
    query.documents &&
    !isOnlyOpened &&
    plan.cacheFolder;
  const cached = mayBeCached && readCached(mayBeCached, stamped(path, descriptor, stats), [], plan.languages);
  if (!cached || (query.archives && 'text' in cached && cached.hasAttachments)) {
    const source = fileSource(descriptor, sizeBytes);
    const own = containerKind(query, path, head, signature && { signature, source });
    const kind = isLastVolume || (isOnlyOpened && isMessage(own)) ? 'archive' : own;
    const isCovered = kind === 'archive' && isSearchedWithFirstVolume(searcher, path);
    if (!isCovered && (kind === 'archive' || (kind && !isOnlyOpened))) {
      tally.containers.push({ path, sizeBytes, kind });
      return sizeBytes;
    }
    reader.pulse.setMatching(true);
    if (!isOnlyOpened && !isCovered) return undefined;
  } else if ('reason' in cached) tally.problems.push({ path, reason: cached.reason });
  else {
    if (cached.hasScans && !query.ocr) tally.scans++;
    if (cached.flaw) tally.problems.push({ path, reason: cached.flaw });
    const search = searchExtracted(searcher, path, cached);
    for (let isDone = false; !isDone;) {
      reader.checkpoint();
      reader.pulse.renewBudget();
      reader.pulse.setMatching(true);
      const { done = false, value: run } = search.next();
      if (run) tally.runs.push(run);
      isDone = done;
    }
  }
  tally.done.bytes += sizeBytes;
  tally.done.files++;
  return sizeBytes;
}
