import { withFile } from '../disk/open-file';
import { iso2022Of } from '../text/iso-2022';
import { memorySource } from './byte-source';
import { formatByName, formatOf, signatureOf } from './recognise';

/** A larger zip or compound file is judged by its name, so that looking at an archive reads next to nothing of it. */
const maxInspectedBytes = 2_097_152;

/** `start` is as much of the file's start as has been read. */
export function startsDocument(path: string, start: Buffer, sizeBytes: number): boolean {
  const signature = signatureOf(start, path);
  if ((signature === 'zip' || signature === 'compound') && start.length < sizeBytes)
    return formatByName(path) !== undefined;
  return signature
    ? formatOf(signature, memorySource(start), path) !== undefined
    : iso2022Of(start) !== undefined;
}

/** Throws a UserError. */
export function isDocumentFile(path: string): Promise<boolean> {
  return withFile(path, async ({ read, sizeBytes }) =>
    startsDocument(path, await read(0, maxInspectedBytes), sizeBytes),
  );
}
