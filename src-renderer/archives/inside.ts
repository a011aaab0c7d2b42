// What Enter and F3 do with a file in an archive.
import { isNamedLikeArchive } from '@shared/archives/file-names';
import { printable } from '@shared/text/format';
import { openWithApplication } from '../files/opening';
import { paths } from '../files/paths';
import { showToast } from '../ui/toasts';
import { viewFile } from '../viewer/open';
import { copyOf, giveBack } from './copies';

let isViewing = false;

export async function viewInArchive(path: string): Promise<void> {
  // A key that repeats while the file is being unpacked asks more than once.
  if (isViewing) return;
  isViewing = true;
  try {
    const copy = await copyOf(path, 'viewer');
    if (copy !== undefined) await viewFile({ path: copy });
  } finally {
    isViewing = false;
    giveBack('viewer');
  }
}

/** `enter` shows an inner archive in the pane. */
export async function openInArchive(path: string, enter: (archive: string) => Promise<void>): Promise<void> {
  if (isNamedLikeArchive(paths.name(path))) return enter(path);
  const copy = await copyOf(path);
  if (copy === undefined) return;
  let isArchive = false;
  await openWithApplication(copy, () => {
    isArchive = true;
    return enter(path);
  });
  if (!isArchive)
    showToast(`${printable(paths.name(path))} opens as a read-only copy. To change it, copy it out with F5.`);
}
