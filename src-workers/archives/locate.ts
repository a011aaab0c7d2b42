// Paths that lead into archives: /a/b.zip/c/d.tar/e is the file e in the tar c/d.tar in the zip /a/b.zip.
import { basename, dirname } from 'node:path';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { listingStampOf } from '../disk/listing-stamp';
import { firstVolumeOf, formatOfFile } from './volumes';

export interface Location {
  /** The outermost archive, which is a file on a disk. */
  readonly file: string;
  /** The rest of the path, with `/` between its parts. Empty for the archive itself. */
  readonly inner: string;
  readonly stamp: string;
}

/** Undefined unless `path` is an archive or lies in one. */
export function locate(path: string): Location | undefined {
  const inner: string[] = [];
  for (let file = path; dirname(file) !== file; inner.unshift(basename(file)), file = dirname(file)) {
    try {
      const stats = fs.statSync(native(file));
      return stats.isFile() && formatOfFile(firstVolumeOf(file))
        ? { file, inner: inner.join('/'), stamp: listingStampOf(stats) }
        : undefined;
    } catch (error) {
      const code = systemCode(error);
      if (code === undefined) throw error;
      // Whoever goes on to use it as an ordinary path meets the same error, and explains it.
      if (!['ENOTDIR', 'ENOENT', 'ENAMETOOLONG'].includes(code)) return undefined;
    }
  }
  return undefined;
}
