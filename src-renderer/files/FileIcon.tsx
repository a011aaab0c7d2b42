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
  type LucideIcon,
} from 'lucide-react';
import { splitExtension } from '@shared/files/paths';

const families: readonly (readonly [icon: LucideIcon, colour: string, extensions: string])[] = [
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

const byExtension = new Map(
  families.flatMap(([icon, colour, extensions]) =>
    extensions.split(' ').map((extension) => [extension, { icon, colour }] as const),
  ),
);

const plainFile = { icon: File, colour: 'var(--text-muted)' };
const folder = { icon: Folder, colour: 'light-dark(#3b6fd4, #86a8f5)' };

/** A decorative icon for a file's type, chosen by its name. */
export function FileIcon({ name, isFolder }: { name: string; isFolder?: boolean }) {
  const { icon: Icon, colour } = isFolder
    ? folder
    : (byExtension.get(splitExtension(name)[1].toLowerCase()) ?? plainFile);
  return (
    <Icon
      size={16}
      strokeWidth={1.75}
      style={{ color: colour }}
      fill={isFolder ? 'currentColor' : 'none'}
      fillOpacity={0.22}
      aria-hidden
    />
  );
}
