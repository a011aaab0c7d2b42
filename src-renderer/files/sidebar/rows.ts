// The sidebar as one list of rows: its sections, their places, and the open part of the folder tree.
import {
  Download,
  FileText,
  Film,
  Folder,
  HardDrive,
  House,
  Image,
  type LucideIcon,
  Monitor,
  Music,
  Star,
  Trash2,
  TriangleAlert,
} from 'lucide-react';
import { trashPath } from '@shared/places/place';
import { formatBytes } from '@shared/text/format';
import { appInfo } from '../../app/app-info';
import { platform } from '../../app/ipc';
import { paths } from '../../ui/paths';
import { nameOfFolder } from '../tab';
import type { SidebarState } from './state';

export interface SidebarRow {
  readonly key: string;
  readonly section: string;
  /** 1 is a section's heading. */
  readonly level: number;
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Unset for a heading or a remark. */
  readonly path?: string;
  readonly note?: string;
  readonly tooltip?: string;
  /** Unset where there is nothing to open. */
  readonly isOpen?: boolean;
}

export const treeSection = 'Folders';
export const bookmarkSection = 'Bookmarks';

type Item = Omit<SidebarRow, 'key' | 'section' | 'level'> & { readonly level?: number };

const icons = {
  desktop: Monitor,
  documents: FileText,
  downloads: Download,
  pictures: Image,
  music: Music,
  videos: Film,
};

interface Surroundings {
  readonly bookmarks: readonly string[];
  readonly folded: readonly string[];
  readonly showsHidden: boolean;
  /** The active pane's folder, which is in the tree even if it is hidden. */
  readonly current: string;
}

function branchItems(path: string, level: number, state: SidebarState, around: Surroundings): Item[] {
  const branch = state.branches.get(path);
  const children = (branch?.subfolders ?? []).flatMap(({ name, isHidden }) => {
    const child = paths.join(path, name);
    return around.showsHidden || !isHidden || paths.contains(child, around.current) ? child : [];
  });
  const isLeaf = branch?.subfolders !== undefined && children.length === 0;
  const trouble = branch?.trouble;
  return [
    { label: paths.name(path), icon: Folder, path, level, isOpen: isLeaf ? undefined : branch !== undefined },
    ...(trouble
      ? [{ label: 'Cannot be read', icon: TriangleAlert, tooltip: trouble, level: level + 1 }]
      : []),
    ...children.flatMap((child) => branchItems(child, level + 1, state, around)),
  ];
}

export function sidebarRows(state: SidebarState, around: Surroundings): SidebarRow[] {
  const { userFolders, drives } = state;
  const home = appInfo().homeFolder;
  const roots =
    platform === 'win32' ? [...new Set([...drives.map(({ path }) => path), paths.root(home)])] : ['/'];
  const bookmarks = around.bookmarks.map((path) => ({ label: nameOfFolder(path), icon: Star, path }));
  const sections: Record<string, Item[]> = {
    Places: [
      { label: 'Home', icon: House, path: home },
      ...userFolders.map(({ kind, path }) => ({ label: paths.name(path), icon: icons[kind], path })),
      { label: 'Trash', icon: Trash2, path: trashPath, tooltip: 'Trash' },
    ],
    [bookmarkSection]:
      bookmarks.length > 0 ? bookmarks : [{ label: 'None yet', tooltip: 'The star beside a path adds one' }],
    Drives: drives.map(({ path, space }) => ({
      label: paths.name(path),
      icon: HardDrive,
      path,
      note: space ? `${formatBytes(space.freeBytes)} free` : 'No answer',
    })),
    [treeSection]: roots.flatMap((root) => branchItems(root, 2, state, around)),
  };
  return Object.entries(sections).flatMap(([section, items]) => {
    const isOpen = !around.folded.includes(section);
    const rowOf = (item: Item) => ({
      level: 2,
      ...item,
      section,
      key: `${section} ${item.path ?? item.tooltip}`,
    });
    return [{ key: section, section, level: 1, label: section, isOpen }, ...(isOpen ? items.map(rowOf) : [])];
  });
}
