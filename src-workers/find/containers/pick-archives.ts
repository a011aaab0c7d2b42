// For a search by name: which of the files that are named like archives are worth a reader process.
import type { JobProblem } from '@shared/jobs/job';
import { archiveFormat, discRecognitionBytes } from '../../archives/recognise';
import { firstVolumeOf } from '../../archives/volumes';
import { reasonOf } from '../../disk/errors';
import { fs } from '../../disk/fs';
import { native } from '../../disk/lossless';
import { readWithoutBlocking } from '../../disk/open';
import { fileSource } from '../../documents/byte-source';
import { formatOf, isMessage, signatureOf } from '../../documents/recognise';
import { type Container, type FileList, type Outcome, type SearchPlan, pathsOf } from '../tasks';
import { ArchiveMask } from './kinds';
import { isSearchedWithFirstVolume } from './on-disk';

/** Undefined for a file that has no entries. */
function archiveBytes(path: string): number | undefined {
  const descriptor = fs.openSync(native(path), readWithoutBlocking);
  try {
    const source = fileSource(descriptor, fs.fstatSync(descriptor).size);
    const head = source.read(0, discRecognitionBytes);
    const signature = signatureOf(head, path);
    const format = signature && formatOf(signature, source, path);
    const isArchive = format ? isMessage(format) : archiveFormat(head, path) || firstVolumeOf(path) !== path;
    return isArchive ? source.sizeBytes : undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

export function pickArchives(plan: SearchPlan, files: FileList): Outcome {
  const archiveMask = new ArchiveMask(plan.query);
  const containers: Container[] = [];
  const problems: JobProblem[] = [];
  for (const path of pathsOf(files)) {
    try {
      const sizeBytes = isSearchedWithFirstVolume({ plan, archiveMask }, path)
        ? undefined
        : archiveBytes(path);
      if (sizeBytes !== undefined) containers.push({ path, sizeBytes, kind: 'archive' });
    } catch (error) {
      problems.push({ path, reason: reasonOf(error) });
    }
  }
  const countedBytes = files.sizes?.reduce((sum, size) => sum + size, 0) ?? 0;
  return {
    containers,
    problems,
    added: { bytes: containers.reduce((sum, { sizeBytes }) => sum + sizeBytes, -countedBytes), files: 0 },
    done: { bytes: 0, files: files.count - containers.length },
  };
}
