// Compares folders level by level. It never follows a link, and takes no error to mean that something is absent.
import type { Dirent } from 'node:fs';
import { dirname, sep } from 'node:path';
import { UserError } from '@shared/failure';
import type { JobControl } from '@shared/jobs/control';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import { type Mask, parseMask } from '@shared/masks/mask';
import {
  type CompareOptions,
  type Finding,
  type Hidden,
  type Side,
  type Spot,
  type UnfinishedFolder,
  pathOn,
} from '@shared/sync/comparison';
import { haveSameContent } from '../disk/content';
import { diskError, ifPossible, systemCode } from '../disk/errors';
import { isHousekeeping } from '../disk/housekeeping';
import { type DescribedFolder, describeFolder } from '../disk/identity';
import { childOf, inspectIfThere } from '../disk/inspect';
import { readFolder, readLink } from '../disk/lossless';
import { ReadAhead } from '../disk/read-ahead';
import { isTemporaryName } from '../disk/temporary';
import { abandonedMark } from '../disk/unfinished-folder';
import { keepsDates, startAlike, undatedSideOf } from './dateless';
import { type Ignores, Ignoring, ignoresInside } from './ignoring';
import { describe, glanceAt, looksEqual, wholePaths } from './judge';
import { type Pair, pairUp } from './pairs';
import { refuseIfOtherRoot } from './roots';

/** The path of the roots is empty. */
export interface FolderToScan extends Spot {
  readonly hasLeft: boolean;
  readonly hasRight: boolean;
  /** False outside the folders that the mask asks for. */
  readonly isWanted: boolean;
  /** The side on which it is, or lies in, a folder that a killed job began. */
  readonly unfinishedSide?: Side;
  /** The rules from the folders above. Unset where none are followed. */
  readonly ignores?: Ignores;
}

export interface FileToRead extends Spot {
  readonly sizeBytes: number;
  /** Their dates differ, which counts unless the disk of this side cannot set dates. */
  readonly undatedSide?: Side;
}

export interface Scanned {
  readonly findings: Finding[];
  /** Folders that could not be listed. */
  readonly failures: { path: string; problem: string }[];
  /** One-sided folders in which the mask hid something, or which it does not ask for. */
  readonly masked: string[];
  readonly unfinished: UnfinishedFolder[];
  /** What is still to do. */
  readonly folders: FolderToScan[];
  readonly files: FileToRead[];
  equalCount: number;
  readonly hidden: Hidden;
}

/** After this long a task hands back the folders that it has not reached, for other threads to share. */
const sliceMs = 25;

function problemOf(error: unknown, path: string): string {
  if (systemCode(error) === undefined) throw error;
  return diskError(error, 'read', (error as NodeJS.ErrnoException).path ?? path).message;
}

function spotOf(folder: Spot, left: Dirent | undefined, right: Dirent | undefined): Spot {
  const below = (parent: string, entry?: Dirent) => (parent === '' ? '' : parent + sep) + (entry?.name ?? '');
  const path = below(folder.path, left ?? right);
  const isSpelledAlike = folder.rightPath === undefined && (!left || !right || left.name === right.name);
  return isSpelledAlike ? { path } : { path, rightPath: below(pathOn('right', folder), right ?? left) };
}

export class Scanner {
  private readonly mask: Mask | undefined;
  private readonly ignoring = new Ignoring();
  private roots?: Record<Side, DescribedFolder>;
  /** By side, once it has been tried. */
  private readonly keepsDates: Partial<Record<Side, boolean>> = {};
  private readonly result: Scanned = {
    findings: [],
    failures: [],
    masked: [],
    unfinished: [],
    folders: [],
    files: [],
    equalCount: 0,
    hidden: { mask: 0, gitignore: 0 },
  };

  constructor(
    private readonly options: CompareOptions,
    private readonly control: JobControl,
    private readonly progress: ProgressCounters,
  ) {
    this.mask = options.mask === '' ? undefined : parseMask(options.mask, 'find');
  }

  scanFolders(first: readonly FolderToScan[]): Scanned {
    const { folders } = this.result;
    folders.push(...first);
    const endMs = performance.now() + sliceMs;
    do this.scanFolder(folders.pop() as FolderToScan);
    while (folders.length > 0 && performance.now() < endMs);
    return this.result;
  }

  readFiles(files: readonly FileToRead[]): Scanned {
    const { options, progress, result } = this;
    const ahead = new ReadAhead(files.flatMap((file) => wholePaths(file, options)));
    for (const [index, { sizeBytes, undatedSide, ...spot }] of files.entries()) {
      this.control.checkpoint();
      ahead.before(2 * index);
      let countedBytes = 0;
      const advance = (bytes: number) => {
        ahead.after(2 * bytes);
        progress.addDone(bytes);
        countedBytes += bytes;
        this.control.checkpoint();
      };
      try {
        const paths = wholePaths(spot, options);
        const mayBeEqual = !undatedSide || this.excusesDates(undatedSide, paths);
        if (mayBeEqual && haveSameContent(...paths, advance)) result.equalCount++;
        else result.findings.push(describe(spot, true, true, options));
      } catch (error) {
        result.findings.push({ ...spot, problem: problemOf(error, spot.path) });
      }
      progress.addDone(sizeBytes - countedBytes, 1);
    }
    return result;
  }

  /** The disk is tried only for files that look like copies of each other, which an edited file seldom does. */
  private excusesDates(side: Side, paths: [left: string, right: string]): boolean {
    if (this.keepsDates[side] === undefined && startAlike(...paths))
      this.keepsDates[side] = keepsDates(dirname(paths[side === 'left' ? 0 : 1]));
    return this.keepsDates[side] === false;
  }

  /** `marked` gains the side if there is unfinished work in the folder. */
  private list(side: Side, folder: FolderToScan, marked: Set<Side>): Dirent[] {
    const root = this.options[side];
    const path = childOf(root, pathOn(side, folder));
    this.roots ??= { left: describeFolder(this.options.left), right: describeFolder(this.options.right) };
    if (folder.path !== '') refuseIfOtherRoot(path, side, this.roots);
    return readFolder(path).filter(({ name }) => {
      if (isTemporaryName(name)) return !marked.add(side);
      // The disk's trash is among these, and is where a mirror of the whole disk puts what it removes.
      return !(folder.path === '' && isHousekeeping(root, name));
    });
  }

  /** The folder's entries in pairs, each with what hides it on either side. */
  private open(listed: FolderToScan, marked: Set<Side>) {
    const entries = {
      left: listed.hasLeft ? this.list('left', listed, marked) : [],
      right: listed.hasRight ? this.list('right', listed, marked) : [],
    };
    const filesOn = (side: Side, above: Ignores) => {
      const path = childOf(this.options[side], pathOn(side, listed));
      const isRoot = listed.path === '' && (side === 'left' || listed.hasRight);
      return this.ignoring.filesFor(above[side], path, entries[side], isRoot);
    };
    const { ignores } = listed;
    const folder = ignores
      ? { ...listed, ignores: { left: filesOn('left', ignores), right: filesOn('right', ignores) } }
      : listed;
    const answersTo = (side: Side, name: string) =>
      !!ifPossible(() => inspectIfThere(childOf(childOf(this.options[side], pathOn(side, listed)), name)));
    const isTakenForOne = (left: string, right: string) =>
      answersTo('right', left) || answersTo('left', right);
    const pairs = pairUp(entries.left, entries.right, isTakenForOne).map(([left, right]) => {
      const hidesLeft = this.hiderOf(left, folder);
      const isAlike = left?.isDirectory() === right?.isDirectory();
      return { left, right, hidesLeft, hidesRight: isAlike ? hidesLeft : this.hiderOf(right, folder) };
    });
    return { folder, pairs };
  }

  private scanFolder(listed: FolderToScan): void {
    const { result } = this;
    const marked = new Set<Side>();
    let opened;
    this.control.checkpoint();
    try {
      opened = this.open(listed, marked);
    } catch (error) {
      const isAboutRules = error instanceof UserError && error.path?.endsWith('.gitignore');
      const problem = isAboutRules ? error.message : problemOf(error, listed.path);
      return void result.failures.push({ path: listed.path, problem });
    }
    const { folder, pairs } = opened;
    const { unfinishedSide: side, hasLeft, hasRight } = folder;
    if (side && hasLeft && hasRight)
      result.unfinished.push({ path: folder.path, rightPath: folder.rightPath, side });
    const waitingBefore = result.files.length;
    let isMasked = !folder.isWanted;
    let fileCount = 0;
    for (const { left, right, hidesLeft, hidesRight } of pairs) {
      const spot = spotOf(folder, left, right);
      const hider = hidesLeft ?? hidesRight;
      if (hider) {
        isMasked = true;
        if (left && right && !(hidesLeft && hidesRight)) {
          const problem = `One side is a folder, and ${hider === 'mask' ? 'the mask' : '.gitignore'} excludes only one.`;
          result.findings.push({ ...spot, problem });
        } else result.hidden[hider]++;
        continue;
      }
      this.control.checkpoint();
      try {
        this.comparePair(spot, [left, right], folder, marked);
      } catch (error) {
        result.findings.push({ ...spot, problem: problemOf(error, spot.path) });
      }
      if (!(left ?? right)?.isDirectory()) fileCount++;
    }
    if (isMasked && folder.hasLeft !== folder.hasRight) result.masked.push(folder.path);
    const waiting = result.files.slice(waitingBefore);
    this.progress.addTotal(
      waiting.reduce((sum, file) => sum + file.sizeBytes, 0),
      fileCount,
    );
    this.progress.addDone(0, fileCount - waiting.length);
  }

  private hiderOf(entry: Dirent | undefined, { isWanted, ignores }: FolderToScan): keyof Hidden | undefined {
    const { mask } = this;
    if (!entry) return undefined;
    if (
      mask &&
      (entry.isDirectory() ? mask.skipsFolder(entry.name) : !isWanted || !mask.matchesFile(entry.name))
    )
      return 'mask';
    return this.ignoring.hides(ignores, entry) ? 'gitignore' : undefined;
  }

  private comparePair(
    spot: Spot,
    [left, right]: Pair,
    parent: FolderToScan,
    marked: ReadonlySet<Side>,
  ): void {
    const { options, result } = this;
    const [hasLeft, hasRight] = [left?.isDirectory() ?? false, right?.isDirectory() ?? false];
    if (left && right && !hasLeft && !hasRight && this.settles(spot)) return;
    if (!hasLeft || !hasRight) result.findings.push(describe(spot, !!left, !!right, options));
    if (!hasLeft && !hasRight) return;
    const name = (left ?? right)?.name ?? '';
    const isWanted = parent.isWanted || (this.mask?.wantsFolder?.(name) ?? true);
    const unfinishedSide =
      parent.unfinishedSide ??
      [...marked].find((side) => abandonedMark(childOf(options[side], pathOn(side, spot))));
    const ignores = ignoresInside(parent.ignores, name);
    result.folders.push({ ...spot, hasLeft, hasRight, isWanted, unfinishedSide, ignores });
  }

  /** False when the two are known to differ. Otherwise they are counted as equal, or wait to be read. */
  private settles(spot: Spot): boolean {
    const { options, result } = this;
    const [leftPath, rightPath] = wholePaths(spot, options);
    const [left, right] = [glanceAt(leftPath), glanceAt(rightPath)];
    let isEqual: boolean | undefined;
    if (left.isFile() || right.isFile())
      isEqual = left.isFile() && right.isFile() && looksEqual(left, right, options);
    else if (left.isSymbolicLink() && right.isSymbolicLink())
      isEqual = readLink(leftPath) === readLink(rightPath);
    else isEqual = !left.isSymbolicLink() && !right.isSymbolicLink();
    const undatedSide = isEqual === false ? undatedSideOf(left, right) : undefined;
    if (isEqual === undefined || undatedSide)
      result.files.push({ ...spot, sizeBytes: left.size, undatedSide });
    else if (isEqual) result.equalCount++;
    return isEqual !== false || undatedSide !== undefined;
  }
}
