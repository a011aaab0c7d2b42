import {
  File,
  FileArchive,
  FileCode,
  FileCog,
  FileImage,
  FileMusic,
  FilePlay,
  FileSpreadsheet,
  FileText,
  FileType,
  Folder,
  type IconNode,
} from 'lucide';
import { splitExtension } from '@shared/files/paths';

const families: readonly (readonly [icon: IconNode, colour: string, extensions: string])[] = [
  [FileText, 'var(--text-muted)', 'txt md markdown rst log nfo tex srt eml'],
  [FileText, 'light-dark(#2563c9, #7fb0ff)', 'doc docx odt rtf epub ppt pptx odp pages'],
  [FileText, 'light-dark(#c93636, #ff8f8f)', 'pdf ps djvu'],
  [FileSpreadsheet, 'light-dark(#1c8043, #6dd495)', 'csv tsv xls xlsx xlsm ods gradebook'],
  [FileImage, 'light-dark(#9340c9, #d0a0f5)', 'png jpg jpeg gif webp avif bmp ico svg tif tiff heic psd'],
  [FileMusic, 'light-dark(#c2357c, #f595c4)', 'mp3 wav flac ogg opus m4a aac mid'],
  [FilePlay, 'light-dark(#c2357c, #f595c4)', 'mp4 mkv mov avi webm wmv mpg m4v'],
  [FileArchive, 'light-dark(#a3600f, #e8b26a)', 'zip 7z rar tar gz tgz bz2 xz zst jar deb rpm iso dmg asar'],
  [FileType, 'var(--text-muted)', 'ttf otf woff woff2'],
  [FileCog, 'var(--text-muted)', 'json yml yaml toml ini cfg conf lock env exe msi dll so appimage desktop'],
  [
    FileCode,
    'light-dark(#0b7c8c, #62cfdd)',
    'c h cc cpp hpp cs go rs java kt swift py rb php lua pl js mjs cjs jsx ts tsx css scss html htm xml vue sql sh bat cmd ps1',
  ],
];

/** Lists draw these by the screenful, and one path is much cheaper than Lucide's several shapes. */
function lookOf(icon: IconNode, colour: string, isFilled = false) {
  const shapes = icon.map(([shape, { d, cx, cy, r }]) => {
    // A shape that starts with a relative move counts from the corner.
    if (shape === 'path') return `M0 0${d}`;
    if (shape !== 'circle') throw new Error(`A file icon cannot hold a ${shape}.`);
    const halfTurn = (direction: number) => `a${r} ${r} 0 1 0 ${direction * 2 * Number(r)} 0`;
    return `M${cx} ${cy}m-${r} 0${halfTurn(1)}${halfTurn(-1)}`;
  });
  return (
    <svg
      className="file-icon"
      viewBox="0 0 24 24"
      data-filled={isFilled || undefined}
      style={{ color: colour }}
      aria-hidden
    >
      <path d={shapes.join('')} />
    </svg>
  );
}

const byExtension = new Map(
  families.flatMap(([icon, colour, extensions]) => {
    const look = lookOf(icon, colour);
    return extensions.split(' ').map((extension) => [extension, look] as const);
  }),
);

const plainFile = lookOf(File, 'var(--text-muted)');
const folder = lookOf(Folder, 'light-dark(#3b6fd4, #86a8f5)', true);

/** A decorative icon for a file's type, chosen by its name. */
export function FileIcon({ name, isFolder }: { name: string; isFolder?: boolean }) {
  return isFolder ? folder : (byExtension.get(splitExtension(name)[1].toLowerCase()) ?? plainFile);
}
