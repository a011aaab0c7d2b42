// Streams audio and video to the window's player, piece by piece through the helpers.
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { LookUser } from '@shared/looks/look';
import { askAbout } from '../helpers/patience';

const pieceBytes = 524_288;

/** The window can play only what it has asked for by name. */
const offered = new Map<LookUser, { readonly url: string; readonly path: string }>();

export function offerMedia(user: LookUser, path: string): string {
  const url = `media://file/${randomUUID()}`;
  offered.set(user, { url, path });
  return url;
}

const readPiece = (path: string, offset: number, length: number) =>
  askAbout(path, 'readPiece', { path, offset, length });

async function* piecesOf(path: string, start: number, end: number): AsyncGenerator<Uint8Array> {
  for (let offset = start; offset < end; offset += pieceBytes)
    yield (await readPiece(path, offset, Math.min(pieceBytes, end - offset))).bytes;
}

export interface MediaAnswer {
  readonly statusCode: number;
  readonly headers?: Record<string, string>;
  readonly data: Readable;
}

/** `range` is the request's Range header. */
export async function answerMedia(url: string, range: string | undefined): Promise<MediaAnswer> {
  const path = [...offered.values()].find((each) => each.url === url)?.path;
  if (path === undefined) return { statusCode: 404, data: Readable.from([]) };
  const { sizeBytes } = await readPiece(path, 0, 0);
  const [, first, last] = /^bytes=(\d+)-(\d+)?$/.exec(range ?? '') ?? [];
  const [start, end] = [Number(first ?? 0), Math.min(sizeBytes, Number(last ?? Infinity) + 1)];
  if (start >= end) return { statusCode: 416, data: Readable.from([]) };
  return {
    statusCode: 206,
    headers: {
      'accept-ranges': 'bytes',
      'content-type': 'application/octet-stream',
      'content-length': String(end - start),
      'content-range': `bytes ${start}-${end - 1}/${sizeBytes}`,
    },
    data: Readable.from(piecesOf(path, start, end), { objectMode: false }),
  };
}
