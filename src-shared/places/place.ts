// A place is whatever serves a path. Code asks what a place can do, never which kind it is.
import { UserError } from '../failure';
import { noUndo } from '../servers/address';

/**
 * Every place lists its folders and lets files be copied out. With 'address', its paths mean something to the system,
 * so that other programs, and the tools that work on a disk, can use them.
 */
export type Ability = 'address' | 'describe' | 'write' | 'rename' | 'remove' | 'restore';

interface Traits {
  readonly abilities: readonly Ability[];
  /** Beside a pane's path. */
  readonly label?: string;
  /** Completes "Twindeck cannot rename files …". */
  readonly within: string;
  readonly advice: string;
  /** Its items lie on a disk, though its list is no folder there. */
  readonly lendsAddresses?: boolean;
  /** The job that copies out of it. */
  readonly copying: 'copy' | 'unpack';
  /** Set where there is no trash: what the user is told before items are deleted. */
  readonly removal?: string;
}

export type PlaceKind = 'disk' | 'archive' | 'zip' | 'server' | 'trash';

/** Every disk's trash as one list. Its items keep their real paths. */
export const trashPath = 'trash://';

/** Whether it is the folder in which a disk's trash keeps its items. */
export const holdsTrash = (folder: string) => /\/(Trash|\.Trash[-/]\d+)\/files$/.test(folder);

export const traitsOf: Readonly<Record<PlaceKind, Traits>> = {
  disk: {
    abilities: ['address', 'describe', 'write', 'rename', 'remove'],
    within: 'on this disk',
    advice: '',
    copying: 'copy',
  },
  archive: {
    abilities: [],
    label: 'Read-only archive',
    within: 'inside an archive',
    advice: 'F5 copies files out of it. Only a zip that lies on a disk, in one file, can be changed.',
    copying: 'unpack',
  },
  zip: {
    abilities: ['write', 'rename', 'remove'],
    label: 'Archive',
    within: 'inside an archive',
    advice: 'F5 copies files out of it.',
    copying: 'unpack',
    removal: 'An archive has no trash, but Undo brings back what is deleted from it.',
  },
  server: {
    abilities: ['describe', 'write', 'rename', 'remove'],
    label: 'Server: no undo',
    within: 'on a server',
    advice: 'F5 copies files from it.',
    copying: 'copy',
    removal: `Folders go with everything in them. ${noUndo}`,
  },
  trash: {
    abilities: ['describe', 'remove', 'restore'],
    within: 'in the trash',
    advice: 'Alt+R restores what is in it.',
    lendsAddresses: true,
    copying: 'copy',
  },
};

export interface ListedPlace {
  readonly kind: PlaceKind;
  /** The file that holds it all, which is the one to watch. */
  readonly carrier?: string;
}

/** How the panes, Find and the viewer all name an item. The path runs on through archives, as in /a/b.zip/c. */
export interface Address {
  readonly path: string;
  /** A disk unless given. */
  readonly place?: PlaceKind;
}

export const can = (place: PlaceKind | undefined, ability: Ability): boolean =>
  traitsOf[place ?? 'disk'].abilities.includes(ability);

/** `what` completes "Twindeck cannot …". */
export function refusalIn(place: PlaceKind, what: string): UserError {
  const { within, advice } = traitsOf[place];
  return new UserError('read-only', `Twindeck cannot ${what} ${within}. ${advice}`);
}
