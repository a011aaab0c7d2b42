// The walk behind Find and the duplicate finder. It goes on for a slice of time and hands back the folders that it has
// not reached, for other threads to share. It makes no system call for a file.
import type { Dirent } from 'node:fs';
import { sep } from 'node:path';
import type { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { type Mask, parseMask } from '@shared/masks/mask';
import { codeOf, reasonOf } from './errors';
import { FolderFlags } from './flags';
import { readFolder } from './lossless';

const sliceMs = 10;

export interface WalkedFolder {
  /** Ends in a separator. */
  readonly path: string;
  /** False until the walk is in a folder that the mask asks for. */
  readonly isWanted: boolean;
}

export const withSeparator = (path: string) => (path.endsWith(sep) || path.endsWith('/') ? path : path + sep);

/** Which names a walk takes. */
export class Selection {
  readonly mask: Mask | undefined;

  constructor(
    mask: string,
    private readonly includesHidden: boolean,
    ignoresAccents = false,
  ) {
    this.mask = mask.trim() === '' ? undefined : parseMask(mask, 'find', ignoresAccents);
  }

  shows(name: string, flags: FolderFlags): boolean {
    return this.includesHidden || !flags.isHidden(name);
  }

  wantsFolder(name: string): boolean {
    return this.mask?.wantsFolder?.(name) ?? true;
  }

  /** Undefined for one that the mask leaves out. */
  subfolder(parent: WalkedFolder, name: string): WalkedFolder | undefined {
    if (this.mask?.skipsFolder(name)) return undefined;
    return { path: parent.path + name + sep, isWanted: parent.isWanted || this.wantsFolder(name) };
  }

  wantsFile(name: string): boolean {
    return this.mask?.matchesFile(name) ?? true;
  }
}

export interface Walk<Folder extends WalkedFolder> {
  readonly selection: Selection;
  readonly control: JobControl;
  /** A stack. `visit` adds the folders to go into. */
  readonly folders: Folder[];
  /** Gains whatever could not be read, and whatever the two functions throw. */
  readonly problems: JobProblem[];
  /** Gives the folder as its entries are to see it. */
  enter?(folder: Folder, entries: readonly Dirent[]): Folder;
  visit(folder: Folder, entry: Dirent, flags: FolderFlags): void;
}

export function walkSlice<Folder extends WalkedFolder>(walk: Walk<Folder>): void {
  const { selection, control, folders, problems } = walk;
  function report(path: string, error: unknown, entry?: Dirent): void {
    if (codeOf(error) === 'cancelled') throw error;
    const isBroken = entry?.isSymbolicLink() && codeOf(error) === 'not-found';
    problems.push({
      path,
      reason: isBroken ? 'it is a link to something that does not exist' : reasonOf(error),
    });
  }
  function list(listed: Folder): void {
    const entries = readFolder(listed.path);
    const folder = walk.enter?.(listed, entries) ?? listed;
    const flags = new FolderFlags(listed.path);
    for (const entry of entries) {
      try {
        if (selection.shows(entry.name, flags)) walk.visit(folder, entry, flags);
      } catch (error) {
        report(folder.path + entry.name, error, entry);
      }
    }
  }

  const deadline = performance.now() + sliceMs;
  for (
    let folder = folders.pop();
    folder;
    folder = performance.now() < deadline ? folders.pop() : undefined
  ) {
    control.checkpoint();
    try {
      list(folder);
    } catch (error) {
      report(folder.path.slice(0, -1) || sep, error);
    }
  }
}
