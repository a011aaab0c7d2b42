import { printable } from '@shared/text/format';
import { request } from '../shell/ipc';
import { choose } from '../ui/questions';
import { viewFile } from '../viewer/open';
import { paths } from './paths';

/** Opens a file with its associated application, and asks first if that would run a program. */
export async function openWithApplication(
  path: string,
  openFolder: (path: string) => Promise<void> = (folder) => request('desktop:open', folder),
): Promise<void> {
  const kind = await request('files:opening-kind', path);
  if (kind === 'folder' || kind === 'archive') return openFolder(path);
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
