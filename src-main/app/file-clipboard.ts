// Files on the system's clipboard, as other programs understand them. They are always offered as copies.
import { pathToFileURL } from 'node:url';
import { ClipboardItem, type WebContents, clipboard } from 'electron';
import { decodeIfUtf8 } from '@shared/files/clipboard-paths';
import { isServerPath } from '@shared/servers/address';
import { pathToBytes } from '@workers/disk/lossless';

const uriList = 'text/uri-list';
/** Thunar and other GTK file managers paste only this. */
const gtkList = 'x-special/gnome-copied-files';

/** Electron 41, the fallback on Linux, has these instead of ClipboardItem, and holds one format at a time. */
interface OlderClipboard {
  writeBuffer(format: string, content: Buffer): void;
  readBuffer(format: string): Buffer;
}
const older = 'writeBuffer' in clipboard ? (clipboard as unknown as OlderClipboard) : undefined;
const olderFormat = process.env.XDG_CURRENT_DESKTOP?.includes('KDE') ? uriList : gtkList;

function urlOf(path: string): string {
  if (isServerPath(path)) return encodeURI(path).replace(/[#?]/g, encodeURIComponent);
  if (process.platform === 'win32') return pathToFileURL(path).href;
  // Byte by byte, so that a name that is not UTF-8 arrives too.
  const escape = (byte: string) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return `file://${pathToBytes(path)
    .toString('latin1')
    .replace(/[^\w./~-]/g, escape)}`;
}

/** Chromium aborts the whole app when it pastes a list of files with a name that is not UTF-8. */
const isSafeToPaste = (list: string) => decodeIfUtf8(list) !== undefined;

/** Turns such a list into text just before it is pasted. Only the older clipboard can be read in time for that. */
export function guardPasting(contents: WebContents): void {
  if (!older) return;
  contents.on('before-input-event', (_event, { type, key, code, control, shift }) => {
    const isPaste =
      (control && (code === 'KeyV' || key.toLowerCase() === 'v')) || (shift && key === 'Insert');
    const list = type === 'keyDown' && isPaste ? older.readBuffer(uriList).toString() : '';
    if (!isSafeToPaste(list)) void clipboard.writeText(list);
  });
}

export async function writeFiles(paths: readonly string[]): Promise<void> {
  const urls = paths.map(urlOf);
  const lists = {
    [uriList]: urls.map((url) => `${url}\r\n`).join(''),
    [gtkList]: ['copy', ...urls].join('\n'),
  };
  if (older) return older.writeBuffer(olderFormat, Buffer.from(lists[olderFormat]));
  const formats: Record<string, string> = { 'text/plain': paths.join('\n') };
  if (isSafeToPaste(lists[uriList])) formats[uriList] = lists[uriList];
  if (process.platform === 'linux')
    formats[`electron application/osclipboard;format="${gtkList}"`] = lists[gtkList];
  await clipboard.write([new ClipboardItem(formats)]);
}

async function readList(): Promise<string | undefined> {
  if (older) return older.readBuffer(uriList).toString() || older.readBuffer(gtkList).toString();
  const item = (await clipboard.read()).find(({ types }) => types.includes(uriList));
  return (await item?.getType(uriList))?.text();
}

/** The URLs of the clipboard's files, one a line, or else its text. */
export async function readFilesAsText(): Promise<string> {
  const list = (await readList())?.replace(/^(copy|cut|#.*)$|\0/gm, '');
  return list || clipboard.readText();
}
