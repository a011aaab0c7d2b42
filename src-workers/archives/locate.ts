// Paths that lead into archives: /a/b.zip/c/d.tar/e is the file e in the tar c/d.tar in the zip /a/b.zip.
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { stampOf } from '../disk/inspect';
import { native } from '../disk/lossless';
import { listingStampOf } from '../disk/listing-stamp';
import { firstVolumeOf, formatOfFile, volumeSetOf } from './volumes';

export interface Location {
  /** The outermost archive, which is a file on a disk. */
  readonly file: string;
  /** The rest of the path, with `/` between its parts. Empty for the archive itself. */
  readonly inner: string;
  readonly stamp: string;
  /** The archive is a zip in one file, which is the kind that can be changed. */
  readonly isZip: boolean;
}

/** Undefined unless `path` is an archive or lies in one. */
export function locate(path: string): Location | undefined {
  const inner: string[] = [];
  for (let file = path; dirname(file) !== file; inner.unshift(basename(file)), file = dirname(file)) {
    try {
      const stats = fs.statSync(native(file));
      const format = stats.isFile() && formatOfFile(firstVolumeOf(file));
      if (!format) return undefined;
      const isZip = format === 'zip' && !volumeSetOf(file);
      return { file, inner: inner.join('/'), stamp: listingStampOf(stats), isZip };
    } catch (error) {
      const code = systemCode(error);
      if (code === undefined) throw error;
      // Whoever goes on to use it as an ordinary path meets the same error, and explains it.
      if (!['ENOTDIR', 'ENOENT', 'ENAMETOOLONG'].includes(code)) return undefined;
    }
  }
  return undefined;
}

/** Items by the archive that holds them. It looks once for each folder, and throws if one is in no archive. */
export function locateAll(paths: readonly string[]): { file: string; inners: string[] }[] {
  const folders = new Map<string, Location | undefined>();
  const archives = new Map<string, string[]>();
  for (const path of paths) {
    const folder = folders.get(dirname(path)) ?? locate(dirname(path));
    if (!folder) throw new UserError('not-found', `The archive that held ${path} is gone.`, path);
    folders.set(dirname(path), folder);
    const inners = archives.get(folder.file) ?? [];
    inners.push(folder.inner === '' ? basename(path) : `${folder.inner}/${basename(path)}`);
    archives.set(folder.file, inners);
  }
  return Array.from(archives, ([file, inners]) => ({ file, inners }));
}

/** Of the archives that hold these items, as a change to a zip checks them. */
export function stampArchives(paths: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    locateAll(paths).map(({ file }) => [file, stampOf(fs.statSync(native(file), { bigint: true }))]),
  );
}
