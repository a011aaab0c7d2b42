// Cut, copy and paste of files.
import { pathsInText } from '@shared/files/clipboard-paths';
import { plural, printable } from '@shared/text/format';
import { pathOfDroppedFile, platform, request } from '../app/ipc';
import { copyFiles, moveFiles } from '../transfer/operations';
import { showToast } from '../ui/toasts';
import { paths } from '../ui/paths';

const pasteEventMs = 1000;

/** The clipboard cannot say "cut", so the files are also kept here for as long as it reads as this text. */
let held: { text: Promise<string>; files: readonly string[]; isCut: boolean } | undefined;

export function describeFiles(files: readonly string[]): string {
  return files.length === 1 ? printable(paths.name(files[0] ?? '')) : plural(files.length, 'item');
}

export async function copyText(lines: readonly string[], what: string): Promise<void> {
  held = undefined;
  await request('desktop:copy-text', lines.join('\n'));
  showToast(`Copied ${lines.length === 1 ? `the ${what}` : plural(lines.length, what)} to the clipboard.`);
}

export async function holdFiles(files: readonly string[], isCut: boolean): Promise<void> {
  held = { text: request('files-desktop:clip', [...files]), files, isCut };
  await held.text;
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
  // A failure to write the clipboard has been shown already, and leaves nothing held.
  const [last, heldText] = [held, await held?.text.catch(() => undefined)];
  const text = await request('files-desktop:read-clip');
  const own = heldText === text && text !== '' ? last : undefined;
  if (own?.isCut) {
    if (await moveFiles(own.files, folder, { confirm: false })) held = undefined;
    return;
  }
  const named = own?.files ?? pathsInText(text, paths);
  // Linux has nothing more to give, and there a paste event can crash Chromium if a name is not UTF-8.
  const files = named.length > 0 || platform === 'linux' ? named : await filesFromOtherApp();
  if (files.length > 0) await copyFiles(files, folder, { confirm: false });
  else showToast('There are no files on the clipboard.', { tone: 'warning' });
}
