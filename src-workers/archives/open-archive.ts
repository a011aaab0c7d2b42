// Opens an archive on a disk, together with the other volumes of its set.
import { basename } from 'node:path';
import { diskError } from '../disk/errors';
import { type Seekable, seekableFile } from './seekable';
import { type VolumeSet, volumeSetOf } from './volumes';

export type OnRead = (bytes: number) => void;

export function watched(file: Seekable, onRead: OnRead | undefined): Seekable {
  return {
    ...file,
    read(position, length) {
      const bytes = file.read(position, length);
      onRead?.(bytes.length);
      return bytes;
    },
  };
}

function joined(pieces: readonly Seekable[]): Seekable {
  return {
    sizeBytes: pieces.reduce((sum, piece) => sum + piece.sizeBytes, 0),
    read(position, length) {
      const parts: Buffer[] = [];
      let start = 0;
      for (const piece of pieces) {
        const [from, to] = [
          Math.max(0, position - start),
          Math.min(piece.sizeBytes, position + length - start),
        ];
        if (to > from) parts.push(piece.read(from, to - from));
        start += piece.sizeBytes;
      }
      return Buffer.concat(parts);
    },
    close: () => pieces.forEach((piece) => piece.close()),
  };
}

function openSet({ kind, stem, endings }: VolumeSet, onRead: OnRead | undefined): Seekable {
  const volumes = new Map<string, Seekable>();
  try {
    for (const ending of endings)
      volumes.set(ending.toLowerCase(), watched(seekableFile(stem + ending), onRead));
  } catch (error) {
    for (const volume of volumes.values()) volume.close();
    throw error;
  }
  return { ...joined([...volumes.values()]), volumes: kind === 'cut' ? undefined : volumes };
}

export function openArchive(
  path: string,
  onRead: OnRead | undefined,
): { readonly name: string; readonly file: Seekable } {
  let set: VolumeSet | undefined;
  try {
    set = volumeSetOf(path);
  } catch (error) {
    throw diskError(error, 'open', path);
  }
  const file = set ? openSet(set, onRead) : watched(seekableFile(path), onRead);
  return { name: basename(set?.kind === 'cut' ? set.stem : path), file };
}
