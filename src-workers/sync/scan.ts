// Compares folders level by level. It never follows a link, and takes no error to mean that something is absent.
import type { Dirent } from 'node:fs';
import { dirname, sep } from 'node:path';
import type { JobControl } from '@shared/jobs/control';
import type { ProgressCounters } from '@shared/jobs/progress-counters';
import { type Mask, parseMask } from '@shared/masks/mask';
import type { CompareOptions, Finding } from '@shared/sync/comparison';
import { diskError, systemCode } from '../disk/errors';
import { readFolder, readLink, realPath } from '../disk/lossless';
import { haveSameContent } from '../transfer/content';
import { childOf, inspect } from '../transfer/inspect';
import { isTemporaryName } from '../transfer/temporary';
import { describe, glanceAt, looksEqual } from './judge';

export interface FolderToScan {
  /** Empty for the roots. */
  readonly path: string;
  readonly hasLeft: boolean;
  readonly hasRight: boolean;
  /** False outside the folders that the mask asks for. */
  readonly isWanted: boolean;
}

export interface FileToRead {
  readonly path: string;
  readonly sizeBytes: number;
}

export interface Scanned {
  readonly findings: Finding[];
  /** Folders that could not be listed. */
  readonly failures: { path: string; problem: string }[];
  /** One-sided folders in which the mask hid something, or which it does not ask for. */
  readonly masked: string[];
  /** What is still to do. */
  readonly folders: FolderToScan[];
  readonly files: FileToRead[];
  equalCount: number;
}

/** After this long a task hands back the folders that it has not reached, for other threads to share. */
const sliceMs = 25;

function problemOf(error: unknown, path: string): string {
  if (systemCode(error) === undefined) throw error;
  return diskError(error, 'read', (error as NodeJS.ErrnoException).path ?? path).message;
}

/** The trash of a disk lies in its top folder, and is where a mirror of that folder puts what it removes. */
function isDiskTrash(root: string, name: string): boolean {
  if (!/^\.Trash(-\d+)?$/.test(name)) return false;
  const real = realPath(root);
  return real === dirname(real) || inspect(real).dev !== inspect(dirname(real)).dev;
}

export class Scanner {
  private readonly mask: Mask | undefined;
  private readonly result: Scanned = {
    findings: [],
    failures: [],
    masked: [],
    folders: [],
    files: [],
    equalCount: 0,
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
    for (const { path, sizeBytes } of files) {
      this.control.checkpoint();
      let countedBytes = 0;
      const advance = (bytes: number) => {
        progress.addDone(bytes);
        countedBytes += bytes;
        this.control.checkpoint();
      };
      try {
        if (haveSameContent(childOf(options.left, path), childOf(options.right, path), advance))
          result.equalCount++;
        else result.findings.push(describe(path, true, true, options));
      } catch (error) {
        result.findings.push({ path, problem: problemOf(error, path) });
      }
      progress.addDone(sizeBytes - countedBytes, 1);
    }
    return result;
  }

  private list(root: string, path: string): Dirent[] {
    return readFolder(childOf(root, path)).filter(
      ({ name }) => !isTemporaryName(name) && !(path === '' && isDiskTrash(root, name)),
    );
  }

  private scanFolder(folder: FolderToScan): void {
    const { options, result } = this;
    const pairs = new Map<string, [left?: Dirent, right?: Dirent]>();
    this.control.checkpoint();
    try {
      for (const entry of folder.hasLeft ? this.list(options.left, folder.path) : [])
        pairs.set(entry.name, [entry]);
      for (const entry of folder.hasRight ? this.list(options.right, folder.path) : [])
        pairs.set(entry.name, [pairs.get(entry.name)?.[0], entry]);
    } catch (error) {
      return void result.failures.push({ path: folder.path, problem: problemOf(error, folder.path) });
    }
    const prefix = folder.path === '' ? '' : folder.path + sep;
    const waitingBefore = result.files.length;
    let isMasked = !folder.isWanted;
    let fileCount = 0;
    for (const [name, [left, right]] of pairs) {
      const path = prefix + name;
      const hidesLeft = this.hides(left, folder);
      const hidesRight = this.hides(right, folder);
      if (hidesLeft || hidesRight) {
        isMasked = true;
        if (left && right && hidesLeft !== hidesRight)
          result.findings.push({ path, problem: 'One side is a folder, and the mask excludes only one.' });
        continue;
      }
      this.control.checkpoint();
      try {
        this.comparePair(path, left, right, folder);
      } catch (error) {
        result.findings.push({ path, problem: problemOf(error, path) });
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

  private hides(entry: Dirent | undefined, { isWanted }: FolderToScan): boolean {
    if (!entry || !this.mask) return false;
    return entry.isDirectory()
      ? this.mask.skipsFolder(entry.name)
      : !isWanted || !this.mask.matchesFile(entry.name);
  }

  private comparePair(
    path: string,
    left: Dirent | undefined,
    right: Dirent | undefined,
    parent: FolderToScan,
  ): void {
    const { options, result } = this;
    const [hasLeft, hasRight] = [left?.isDirectory() ?? false, right?.isDirectory() ?? false];
    if (left && right && !hasLeft && !hasRight && this.settles(path)) return;
    if (!hasLeft || !hasRight) result.findings.push(describe(path, !!left, !!right, options));
    if (!hasLeft && !hasRight) return;
    const isWanted = parent.isWanted || (this.mask?.wantsFolder?.((left ?? right)?.name ?? '') ?? true);
    result.folders.push({ path, hasLeft, hasRight, isWanted });
  }

  /** False when the two are known to differ. Otherwise they are counted as equal, or wait to be read. */
  private settles(path: string): boolean {
    const { options, result } = this;
    const [leftPath, rightPath] = [childOf(options.left, path), childOf(options.right, path)];
    const [left, right] = [glanceAt(leftPath), glanceAt(rightPath)];
    let isEqual: boolean | undefined;
    if (left.isFile() || right.isFile())
      isEqual = left.isFile() && right.isFile() && looksEqual(left, right, options);
    else if (left.isSymbolicLink() && right.isSymbolicLink())
      isEqual = readLink(leftPath) === readLink(rightPath);
    else isEqual = !left.isSymbolicLink() && !right.isSymbolicLink();
    if (isEqual === undefined) result.files.push({ path, sizeBytes: left.size });
    else if (isEqual) result.equalCount++;
    return isEqual !== false;
  }
}
