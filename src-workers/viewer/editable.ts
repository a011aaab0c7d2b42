import { createHash } from 'node:crypto';
import { UserError } from '@shared/failure';
import type { Encoding } from '@shared/text/encodings';
import { formatBytes } from '@shared/text/format';
import {
  type DiskVersion,
  type EditableFile,
  type OutsideChange,
  type SaveOutcome,
  type SaveRequest,
  editLimitBytes,
} from '@shared/viewer/editing';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { writeWholeFile } from '../disk/whole-file';
import { detectPastAscii } from './inspect';
import { decodeLosslessly, encodeLosslessly } from './lossless-text';
import { type OpenFile, contentStampOf, statIfPresent, withFile } from '../disk/open-file';

const hashChunkBytes = 4_194_304;

const digestOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

async function digestOfFile(file: OpenFile): Promise<string> {
  const hash = createHash('sha256');
  for (let offset = 0; offset < file.sizeBytes; offset += hashChunkBytes)
    hash.update(await file.read(offset, hashChunkBytes));
  return hash.digest('hex');
}

function countRawBytes(text: string): number {
  let count = 0;
  for (const stray = /\p{Surrogate}/gu; stray.test(text);) count++;
  return count;
}

export function loadEditable(path: string, chosen?: Encoding): Promise<EditableFile> {
  return withFile(path, async ({ stats, sizeBytes, read }) => {
    if (sizeBytes > editLimitBytes) {
      const sizes = `${formatBytes(sizeBytes)}; the editor's limit is ${formatBytes(editLimitBytes)}`;
      throw new UserError('too-large', `${path} is ${sizes}. The viewer has no limit.`, path);
    }
    const bytes = await read(0, sizeBytes);
    const { encoding, isBinary } = detectPastAscii(bytes);
    const { text, format } = decodeLosslessly(bytes, chosen ?? encoding);
    const isReadOnly = await fs.promises.access(native(path), fs.constants.W_OK).then(
      () => false,
      () => true,
    );
    return {
      text,
      format,
      version: { stamp: contentStampOf(stats), digest: digestOf(bytes) },
      rawByteCount: countRawBytes(text),
      isBinary,
      isReadOnly,
      hasOtherNames: stats.nlink > 1,
    };
  });
}

/** Goes by content, since a date can change alone, and a coarse one can hide a change. */
export async function compareWithDisk(
  path: string,
  known: DiskVersion,
): Promise<DiskVersion | OutsideChange> {
  const stats = await statIfPresent(path);
  if (!stats) return 'deleted';
  // No text that began within the limit is saved at this size, so there is no need to read it.
  if (!stats.isFile() || stats.size > 32 * editLimitBytes) return 'changed';
  return withFile(path, async (file) =>
    (await digestOfFile(file)) === known.digest ? { ...known, stamp: contentStampOf(file.stats) } : 'changed',
  );
}

export async function saveEditable({ path, text, format, expected }: SaveRequest): Promise<SaveOutcome> {
  const bytes = encodeLosslessly(text, format);
  if (typeof bytes === 'string') return { kind: 'unencodable', character: bytes };
  const found = expected && (await compareWithDisk(path, expected));
  if (typeof found === 'string') return { kind: 'conflict', change: found };
  await writeWholeFile(path, bytes);
  // A stamp taken now could already be that of someone else's write, so the next look compares content.
  return { kind: 'saved', version: { stamp: '', digest: digestOf(bytes) } };
}
