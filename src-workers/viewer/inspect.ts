import { isAscii } from 'node:buffer';
import { UserError } from '@shared/failure';
import { lookByName } from '@shared/looks/look';
import type { LookKind, ViewedFile, ViewedFolder } from '@shared/viewer/viewing';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { signatureOf } from '../documents/recognise';
import { startsDocument } from '../documents/recognise-file';
import { type Detection, detect, detectionBytes } from '../text/detect';
import { contentStampOf, statIfPresent, withFile } from '../disk/open-file';

const sampleBytes = 2_097_152;
const countLimit = 10_000;

/* oxlint-disable no-control-regex */
const imageSignatures: readonly (readonly [type: string, start: RegExp])[] = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/avif', /^.{4}ftypavi[fs]/s],
  ['image/heic', /^.{4}ftyp(he[iv][cxms]|mif1|msf1)/s],
  ['image/tiff', /^(II[*+]\0|MM\0[*+])/],
  ['image/bmp', /^BM.{4}\0{4}.{4}[\x0c-\x7c]\0{3}/s],
  ['image/x-icon', /^\0\0\x01\0[^\0]\0.{3}\0[\0\x01]\0/s],
];
/* oxlint-enable no-control-regex */

export function imageTypeOf(path: string, head: Buffer): string | undefined {
  const start = head.toString('latin1', 0, 32);
  const known = imageSignatures.find(([, signature]) => signature.test(start));
  return known?.[0] ?? (/\.svg$/i.test(path) && head.length > 0 ? 'image/svg+xml' : undefined);
}

function lookOf(path: string, head: Buffer, isBinary: boolean, isDocument: boolean): LookKind | undefined {
  const signature = isDocument ? signatureOf(head, path) : undefined;
  if (signature === 'pdf' || signature === 'mail') return signature === 'pdf' ? 'pages' : 'mail';
  const named = head.length > 0 ? lookByName(path) : undefined;
  if (named === 'audio' || named === 'video') return named;
  // A file that is not what its name says is shown as what it is.
  if (named === 'markdown' || /\.[ct]sv$/i.test(path)) return isBinary ? undefined : named;
  return isDocument ? named : undefined;
}

/** A start of plain ASCII says nothing about the encoding, so the first line that is not ASCII decides. */
export function detectPastAscii(bytes: Buffer): Detection {
  const first = detect(bytes);
  if (first.isBinary || first.encoding !== 'utf-8' || isAscii(bytes)) return first;
  const at = bytes.findIndex((byte) => byte > 0x7f);
  if (at < detectionBytes) return first;
  const lineStart = Math.max(bytes.lastIndexOf(0x0a, at) + 1, at - 256);
  const later = detect(bytes.subarray(lineStart));
  return later.isBinary || later.markBytes > 0 ? first : later;
}

async function countEntries(path: string) {
  const counts = { folderCount: 0, fileCount: 0, hasMore: false };
  try {
    for await (const entry of await fs.promises.opendir(native(path), { bufferSize: 1024 })) {
      if (counts.folderCount + counts.fileCount === countLimit) return { ...counts, hasMore: true };
      counts[entry.isDirectory() ? 'folderCount' : 'fileCount']++;
    }
  } catch (error) {
    throw diskError(error, 'read', path);
  }
  return counts;
}

export async function inspectViewed(path: string): Promise<ViewedFile | ViewedFolder> {
  const stats = await statIfPresent(path);
  if (stats?.isDirectory())
    return { kind: 'folder', path, stamp: contentStampOf(stats), ...(await countEntries(path)) };
  if (!stats && (await fs.promises.lstat(native(path)).catch(() => undefined)))
    throw new UserError('not-found', `${path} is a link to something that does not exist.`, path);
  return withFile(path, async (file) => {
    const head = await file.read(0, sampleBytes);
    const { encoding, isBinary } = detectPastAscii(head);
    const imageType = imageTypeOf(path, head);
    const { sizeBytes } = file;
    const isDocument = startsDocument(path, head, sizeBytes);
    return {
      kind: 'file',
      path,
      stamp: contentStampOf(file.stats),
      sizeBytes,
      encoding,
      isBinary,
      isDocument,
      imageType,
      look: imageType ? undefined : lookOf(path, head, isBinary, isDocument),
    };
  });
}
