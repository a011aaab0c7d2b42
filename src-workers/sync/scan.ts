// Compares folders level by level. It never follows a link, and takes no error to mean that something is absent.
import { sep } from 'node:path';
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
import { diskError, systemCode } from '../disk/errors';
import { isTemporaryName } from '../disk/temporary';
import { abandonedMark } from '../disk/unfinished-folder';
import { type Ignores, Ignoring, ignoresInside } from './ignoring';
import { type Pair, pairUp } from './pairs';
import { type FileToRead, type Named, type Sides, Unreadable } from './sides';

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

export const nothingScanned = (): Scanned => ({
  findings: [],
  failures: [],
  masked: [],
  unfinished: [],
  folders: [],
  files: [],
  equalCount: 0,
  hidden: { mask: 0, gitignore: 0 },
});

export function rootToScan({ mask, gitignore }: CompareOptions, hasRight: boolean): FolderToScan {
  const isWanted = !parseMask(mask, 'find').wantsFolder;
  return {
    path: '',
    hasLeft: true,
    hasRight,
    isWanted,
    ignores: gitignore ? { left: [], right: [] } : undefined,
  };
}

export const below = (parent: string, name = '') => (parent === '' ? name : parent + sep + name);

export function problemOf(error: unknown, path: string): string {
  if (error instanceof Unreadable) return error.message;
  if (systemCode(error) === undefined) throw error;
  return diskError(error, 'read', (error as NodeJS.ErrnoException).path ?? path).message;
}

function spotOf(folder: Spot, left: Named | undefined, right: Named | undefined): Spot {
  const path = below(folder.path, (left ?? right)?.name);
  const isSpelledAlike = folder.rightPath === undefined && (!left || !right || left.name === right.name);
  return isSpelledAlike
    ? { path }
    : { path, rightPath: below(pathOn('right', folder), (right ?? left)?.name) };
}

export class Scanner {
  private readonly mask: Mask | undefined;
  private readonly ignoring: Ignoring;
  private result = nothingScanned();

  constructor(
    options: CompareOptions,
    private readonly sides: Sides,
    private readonly control: JobControl,
    private readonly progress: ProgressCounters,
  ) {
    this.ignoring = new Ignoring(sides.fetchedRules);
    this.mask = options.mask === '' ? undefined : parseMask(options.mask, 'find');
  }

  /** After `sliceMs` it hands back the folders that it has not reached. */
  scanFolders(first: readonly FolderToScan[], sliceMs: number): Scanned {
    const { folders } = (this.result = nothingScanned());
    folders.push(...first);
    const endMs = performance.now() + sliceMs;
    do this.scanFolder(folders.pop() as FolderToScan);
    while (folders.length > 0 && performance.now() < endMs);
    return this.result;
  }

  /** `marked` gains the side if there is unfinished work in the folder. */
  private list(side: Side, folder: FolderToScan, marked: Set<Side>): Named[] {
    return this.sides
      .list(side, pathOn(side, folder))
      .filter(({ name }) => !isTemporaryName(name) || !marked.add(side));
  }

  /** The folder's entries in pairs, each with what hides it on either side. */
  private open(listed: FolderToScan, marked: Set<Side>) {
    const { sides } = this;
    const entries = {
      left: listed.hasLeft ? this.list('left', listed, marked) : [],
      right: listed.hasRight ? this.list('right', listed, marked) : [],
    };
    const filesOn = (side: Side, above: Ignores) => {
      const path = sides.wholePath(side, pathOn(side, listed));
      const isRoot = listed.path === '' && sides.isOnDisk(side) && (side === 'left' || listed.hasRight);
      return this.ignoring.filesFor(above[side], path, entries[side], isRoot);
    };
    const { ignores } = listed;
    const folder = ignores
      ? { ...listed, ignores: { left: filesOn('left', ignores), right: filesOn('right', ignores) } }
      : listed;
    const answersTo = (side: Side, name: string) => sides.answersTo(side, below(pathOn(side, listed), name));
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

  private hiderOf(entry: Named | undefined, { isWanted, ignores }: FolderToScan): keyof Hidden | undefined {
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
    const { sides, result } = this;
    const [hasLeft, hasRight] = [left?.isDirectory() ?? false, right?.isDirectory() ?? false];
    if (left && right && !hasLeft && !hasRight && this.settles(spot)) return;
    if (!hasLeft || !hasRight) result.findings.push(sides.describe(spot, !!left, !!right));
    if (!hasLeft && !hasRight) return;
    const name = (left ?? right)?.name ?? '';
    const isWanted = parent.isWanted || (this.mask?.wantsFolder?.(name) ?? true);
    const unfinishedSide =
      parent.unfinishedSide ??
      [...marked].find(
        (side) => sides.isOnDisk(side) && abandonedMark(sides.wholePath(side, pathOn(side, spot))),
      );
    const ignores = ignoresInside(parent.ignores, name);
    result.folders.push({ ...spot, hasLeft, hasRight, isWanted, unfinishedSide, ignores });
  }

  /** False when the two are known to differ. Otherwise they are counted as equal, or wait to be read. */
  private settles(spot: Spot): boolean {
    const verdict = this.sides.settle(spot);
    if (verdict === true) this.result.equalCount++;
    else if (verdict) this.result.files.push(verdict);
    return verdict !== false;
  }
}
