import { basename, dirname, relative } from 'node:path';
import { UserError } from '@shared/failure';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { isSameEntry } from '../disk/identity';
import { childOf, follow, freeSibling, inspect, inspectIfThere, realLocation } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import { placeMade } from '../transfer/made';
import { makeFolders } from '../transfer/naming';
import type { Supervisor } from '../transfer/supervisor';

export interface Linking {
  readonly sources: readonly string[];
  readonly folder: string;
  /** For a single link. Otherwise each is named like its source. */
  readonly name?: string;
  readonly style: 'relative' | 'absolute' | 'hard';
  /** The sources that an interrupted run has linked. */
  readonly done?: readonly (string | undefined)[];
}

function link(source: string, path: string, style: Linking['style']): void {
  try {
    if (style === 'hard') return fs.linkSync(native(source), native(path));
    // The system follows ".." from where the link really is, whatever links led to its folder.
    const text =
      style === 'absolute' ? source : relative(realPath(dirname(path)), realLocation(source)) || '.';
    fs.symlinkSync(native(text), native(path), follow(source)?.isDirectory() ? 'dir' : 'file');
  } catch (error) {
    if (systemCode(error) === 'EXDEV')
      throw new UserError(
        'other-device',
        'A hard link must be on the same disk as its file. A symbolic link need not.',
      );
    if (systemCode(error) !== 'EPERM') throw error;
    const other =
      style === 'hard' ? 'the file is not yours' : process.platform === 'win32' && 'Developer Mode is off';
    throw new UserError(
      'denied',
      `The link was refused: that disk has no such links${other ? `, or ${other}` : ''}.`,
    );
  }
}

export function makeLinks(
  { sources, folder, name, style, done = [] }: Linking,
  supervisor: Supervisor,
): void {
  const linked = new Set(done);
  const waiting = sources.filter((source) => !linked.has(source));
  supervisor.progress.addTotal(0, waiting.length);
  supervisor.progress.markTotalFinal();
  makeFolders(folder, supervisor);
  for (const source of waiting) {
    supervisor.attempt('link to it', source, () => {
      const isFolder = inspect(source).isDirectory();
      if (isFolder && style === 'hard')
        return supervisor.report(source, 'A folder cannot have a hard link. Make a symbolic link instead.');
      const wanted = childOf(folder, name ?? basename(source));
      // In the place of its own source, a link would lead nowhere.
      const target =
        inspectIfThere(wanted) && isSameEntry(wanted, source) ? freeSibling(wanted, isFolder) : wanted;
      const what = style === 'hard' ? 'hard-link' : 'symbolic-link';
      placeMade({ target, shownAs: source }, { what, source }, supervisor, (draft) =>
        link(source, draft.path, style),
      );
    });
    supervisor.progress.addDone(0, 1);
  }
}
