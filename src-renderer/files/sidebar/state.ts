// What the sidebar has learnt from the disks. It asks only about what is in it, and only while it is shown.
import { create } from 'zustand';
import { failureOf } from '@shared/failure';
import type { Drive, UserFolder } from '@shared/files/drives';
import type { Subfolder } from '@shared/files/listing';
import { listen, request } from '../../app/ipc';
import { onPathsChanged } from '../../transfer/operations';
import { paths } from '../../ui/paths';
import { showError } from '../../ui/toasts';

/** An open folder of the tree. It has neither field until its disk has answered. */
export interface Branch {
  readonly subfolders?: readonly Subfolder[];
  readonly trouble?: string;
}

export interface SidebarState {
  readonly userFolders: readonly UserFolder[];
  readonly drives: readonly Drive[];
  readonly branches: ReadonlyMap<string, Branch>;
}

export const useSidebar = create<SidebarState>(() => ({ userFolders: [], drives: [], branches: new Map() }));

const isOpen = (folder: string) => useSidebar.getState().branches.has(folder);
const setBranch = (folder: string, branch: Branch) =>
  useSidebar.setState(({ branches }) => ({ branches: new Map(branches).set(folder, branch) }));

/** The folders being read, each with whether it has changed again meanwhile. */
const reading = new Map<string, boolean>();

async function read(folder: string): Promise<void> {
  if (!isOpen(folder)) return;
  if (reading.has(folder)) return void reading.set(folder, true);
  reading.set(folder, false);
  const branch = await request('files:subfolders', folder).then(
    (subfolders) => ({ subfolders }),
    (error: unknown) => ({ trouble: failureOf(error).message }),
  );
  const isStale = reading.get(folder);
  reading.delete(folder);
  if (isOpen(folder)) setBranch(folder, branch);
  if (isStale) await read(folder);
}

export function openBranch(folder: string): void {
  if (isOpen(folder)) return;
  setBranch(folder, {});
  void read(folder);
}

export function closeBranch(folder: string): void {
  useSidebar.setState(({ branches }) => ({
    branches: new Map([...branches].filter(([path]) => !paths.contains(folder, path))),
  }));
}

/** Opens the tree down to a folder. */
export function openTowards(folder: string): void {
  const parts = paths.parts(folder);
  parts.slice(0, -1).forEach(({ path }, index) => {
    const known = useSidebar.getState().branches.get(path)?.subfolders;
    if (known?.every(({ name }) => name !== parts[index + 1]?.name)) void read(path);
    openBranch(path);
  });
}

function refresh(): void {
  request('files-desktop:user-folders').then(
    (userFolders) => useSidebar.setState({ userFolders }),
    showError,
  );
  request('files:drives').then((drives) => useSidebar.setState({ drives }), showError);
  for (const folder of useSidebar.getState().branches.keys()) void read(folder);
}

/** Returns the function that stops it. */
export function keepUpToDate(): () => void {
  refresh();
  addEventListener('focus', refresh);
  const stops = [
    () => removeEventListener('focus', refresh),
    listen('files:changed', (folder) => void read(folder)),
    onPathsChanged(({ folders }) => folders.forEach((folder) => void read(folder))),
  ];
  return () => stops.forEach((stop) => stop());
}
