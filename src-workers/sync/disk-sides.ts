// Two folders on disks.
import { dirname } from 'node:path';
import type { JobControl } from '@shared/jobs/control';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import type { CompareOptions, Finding, Side, Spot } from '@shared/sync/comparison';
import { haveSameContent } from '../disk/content';
import { ifPossible } from '../disk/errors';
import { isHousekeeping } from '../disk/housekeeping';
import { type DescribedFolder, describeFolder } from '../disk/identity';
import { childOf, inspectIfThere } from '../disk/inspect';
import { readFolder, readLink } from '../disk/lossless';
import { ReadAhead } from '../disk/read-ahead';
import { keepsDates, startAlike, undatedSideOf } from './dateless';
import { describe, glanceAt, looksEqual, wholePaths } from './judge';
import { refuseIfOtherRoot } from './roots';
import { type Scanned, nothingScanned, problemOf } from './scan';
import type { FileToRead, Named, Sides } from './sides';

export class DiskSides implements Sides {
  private roots?: Record<Side, DescribedFolder>;
  /** By side, once it has been tried. */
  private readonly keepsDates: Partial<Record<Side, boolean>> = {};

  constructor(private readonly options: CompareOptions) {}

  wholePath(side: Side, path: string): string {
    return childOf(this.options[side], path);
  }

  isOnDisk(): boolean {
    return true;
  }

  list(side: Side, folder: string): Named[] {
    const path = this.wholePath(side, folder);
    this.roots ??= { left: describeFolder(this.options.left), right: describeFolder(this.options.right) };
    // The disk's trash is among its housekeeping, and is where a mirror of the whole disk puts what it removes.
    if (folder === '')
      return readFolder(path).filter(({ name }) => !isHousekeeping(this.options[side], name));
    refuseIfOtherRoot(path, side, this.roots);
    return readFolder(path);
  }

  answersTo(side: Side, path: string): boolean {
    return !!ifPossible(() => inspectIfThere(this.wholePath(side, path)));
  }

  settle(spot: Spot): boolean | FileToRead {
    const { options } = this;
    const [leftPath, rightPath] = wholePaths(spot, options);
    const [left, right] = [glanceAt(leftPath), glanceAt(rightPath)];
    let isEqual: boolean | undefined;
    if (left.isFile() || right.isFile())
      isEqual = left.isFile() && right.isFile() && looksEqual(left, right, options);
    else if (left.isSymbolicLink() && right.isSymbolicLink())
      isEqual = readLink(leftPath) === readLink(rightPath);
    else isEqual = !left.isSymbolicLink() && !right.isSymbolicLink();
    const undatedSide = isEqual === false ? undatedSideOf(left, right) : undefined;
    return isEqual === undefined || undatedSide ? { ...spot, sizeBytes: left.size, undatedSide } : isEqual;
  }

  describe(spot: Spot, hasLeft: boolean, hasRight: boolean): Finding {
    return describe(spot, hasLeft, hasRight, this.options);
  }

  readFiles(files: readonly FileToRead[], control: JobControl, progress: ProgressCounters): Scanned {
    const { options } = this;
    const result = nothingScanned();
    const ahead = new ReadAhead(files.flatMap((file) => wholePaths(file, options)));
    for (const [index, { sizeBytes, undatedSide, ...spot }] of files.entries()) {
      control.checkpoint();
      ahead.before(2 * index);
      let countedBytes = 0;
      const advance = (bytes: number) => {
        ahead.after(2 * bytes);
        progress.addDone(bytes);
        countedBytes += bytes;
        control.checkpoint();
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
}
