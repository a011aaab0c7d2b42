// Cut, copy and paste of files. The system's clipboard carries their paths as text, one a line.
import { pathsInText } from '@shared/files/clipboard-paths';
import { plural, printable } from '@shared/text/format';
import { pathOfDroppedFile, request } from '../shell/ipc';
import { copyFiles, moveFiles } from '../transfer/operations';
import { showToast } from '../ui/toasts';
import { paths } from './paths';

const pasteEventMs = 1000;

/** Text cannot carry every name, nor say "cut", so the files are also kept here while that text is on the clipboard. */
let held: { text: string; files: readonly string[]; isCut: boolean } | undefined;

export function describeFiles(files: readonly string[]): string {
  return files.length === 1 ? printable(paths.name(files[0] ?? '')) : plural(files.length, 'item');
}

export async function copyText(lines: readonly string[], what: string): Promise<void> {
  held = undefined;
  await request('desktop:copy-text', lines.join('\n'));
  showToast(`Copied ${lines.length === 1 ? `the ${what}` : plural(lines.length, what)} to the clipboard.`);
}

export async function holdFiles(files: readonly string[], isCut: boolean): Promise<void> {
  held = { text: files.join('\n').toWellFormed(), files, isCut };
  await request('desktop:copy-text', held.text);
  showToast(`${describeFiles(files)} will be ${isCut ? 'moved' : 'copied'} when you paste.`);
}

export function pathsOfFiles(files: FileList | undefined): string[] {
  return Array.from(files ?? [], pathOfDroppedFile).filter((path) => path !== '');
}

/** Explorer and Finder put files on the clipboard without their paths as text. */
function filesFromOtherApp(): Promise<string[]> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(pasteEventMs);
    signal.addEventListener('abort', () => resolve([]));
    addEventListener('paste', (event) => resolve(pathsOfFiles(event.clipboardData?.files)), {
      once: true,
      signal,
    });
    void request('files-desktop:paste');
  });
}

export async function pasteInto(folder: string): Promise<void> {
  const text = await request('desktop:read-text');
  const own = held?.text === text ? held : undefined;
  if (own?.isCut) {
    if (await moveFiles(own.files, folder, { confirm: false })) held = undefined;
    return;
  }
  const named = own?.files ?? pathsInText(text, paths);
  const files = named.length > 0 ? named : await filesFromOtherApp();
  if (files.length > 0) await copyFiles(files, folder, { confirm: false });
  else showToast('There are no files on the clipboard.', { tone: 'warning' });
}
