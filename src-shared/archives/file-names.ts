export const packFormats = ['zip', '7z', 'tar.gz'] as const;
export type PackFormat = (typeof packFormats)[number];

const archiveEnding =
  /(?<=.)(\.tar|\.part\d+(?=\.rar))?\.(zip|zipx|z01|7z|rar|cab|iso|tar|gz|gzip|bz2?|xz|zstd?|t(gz|bz2?|xz|zst))(\.001)?$/i;
/** Endings that say nothing of what a file is. */
const vagueEnding = /^\.?[^.]*$|\.(\d+|bak|backup|bin|dat|old|orig|tmp|txt|download)$/i;

export function isNamedLikeArchive(name: string): boolean {
  return archiveEnding.test(name);
}

/** Documents, books and apps are zips too, but belong to the programs that their endings name. */
export function mayOpenAsFolder(name: string): boolean {
  return isNamedLikeArchive(name) || vagueEnding.test(name);
}

/** "photos.tar.gz" → "photos" */
export function withoutArchiveEnding(name: string): string {
  return name.replace(archiveEnding, '');
}

export function packFormatOf(name: string): PackFormat | undefined {
  if (/\.(tar\.gz|tgz)$/i.test(name)) return 'tar.gz';
  if (/\.7z$/i.test(name)) return '7z';
  return /\.zip$/i.test(name) ? 'zip' : undefined;
}

export const canEncrypt = (format: PackFormat) => format !== 'tar.gz';
