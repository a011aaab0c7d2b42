import { isNamedLikeArchive } from '@shared/archives/file-names';
import { type Address, can } from '@shared/places/place';
import { printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { fileToOpen, originOf } from '../places/copies';
import { paths } from '../ui/paths';
import { choose } from '../ui/questions';
import { showToast } from '../ui/toasts';
import { viewFile } from '../viewer/open';

/** Opens a file with its associated application, and asks first if that would run a program. */
async function openWithApplication(path: string, openFolder: () => Promise<void>): Promise<void> {
  const kind = await request('files:opening-kind', path);
  if (kind === 'folder') return openFolder();
  if (kind === 'document') return request('desktop:open', path);
  const choice = await choose(
    `Run ${printable(paths.name(path))}?`,
    'This is a program. It can do anything to your files that you can, so run it only if you trust it.',
    [
      { value: 'view', label: 'View' },
      { value: 'run', label: 'Run', variant: 'primary' },
    ],
  );
  if (choice === 'view') await viewFile({ path });
  else if (choice === 'run') await request(kind === 'program' ? 'files:run' : 'desktop:open', path);
}

/** What Enter does with a file of any place. `enter` is for one that turns out to hold other files. */
export async function openFile(address: Address, enter: () => Promise<void>): Promise<void> {
  if (can(address.place, 'address')) return openWithApplication(address.path, enter);
  const name = paths.name(address.path);
  if (isNamedLikeArchive(name)) return enter();
  const copy = await fileToOpen(address);
  if (copy === undefined) return;
  let isEntered = false;
  await openWithApplication(copy, () => {
    isEntered = true;
    return enter();
  });
  if (!isEntered && !originOf(copy)?.canPutBack)
    showToast(`${printable(name)} opens as a read-only copy. To change it, copy it out with F5.`);
}
