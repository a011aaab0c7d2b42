// Lists folders for a search, applying its filters. It makes no system call for a file unless it has to.
import type { Dirent, Stats } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Query } from '@shared/find/query';
import { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { type FolderFlags, cloudOnlyReason, isCloudOnly } from '../disk/flags';
import { fs } from '../disk/fs';
import { identityOf } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import { Selection, walkSlice } from '../disk/walk';
import { cacheFolderName, indexFolderName } from '../documents/text-cache';
import { ArchiveMask } from './containers/kinds';
import { FileLists } from './file-lists';
import { filtersBySize, needsStats, passesFilters, specialFileReason } from './filters';
import { IgnoreRules } from './gitignore';
import { type HitRun, batchOfNames, namedRun } from './hits';
import type { Key } from './index/records';
import { Sweep } from './index/sweep';
import { keyOfText, mustRead } from './index/verdicts';
import { type FileList, type Folder, type Outcome, type SearchPlan, pathsOf } from './tasks';

interface Findings {
  readonly wantsSizes: boolean;
  readonly folders: Folder[];
  /** While promising folders are walked, this takes the others. */
  readonly later: Folder[] | undefined;
  readonly files: FileLists;
  readonly names: HitRun[];
  /** Those of `names` that are among `files` too, and are counted there. */
  namesOpened: number;
  readonly problems: JobProblem[];
  /** The files that an index has ruled out, and those that it does not know. */
  readonly passed: { bytes: number; files: number; scans: number };
  readonly unknown: { bytes: number; files: number };
}

const isSameAs = (path: string, own: string) =>
  fs.existsSync(native(own)) && realPath(path) === realPath(own);

export class Walker {
  private readonly query: Query;
  private readonly control: JobControl;
  private readonly selection: Selection;
  private readonly archiveMask: ArchiveMask;
  private readonly cacheFolder: string | undefined;
  private readonly history: { readonly path: string; readonly name: string } | undefined;
  private readonly ignoreRules = new IgnoreRules();
  private readonly needsStats: boolean;
  private readonly sweep: Sweep | undefined;
  /** Of the folder that is being listed, if it is indexed. */
  private folderKey: Key | undefined;

  constructor({ query, control, cacheFolder, historyFile, index }: SearchPlan) {
    this.sweep = index && new Sweep(index);
    this.query = query;
    this.control = new JobControl(control);
    this.selection = new Selection(query.mask, query.hidden, query.ignoreAccents);
    this.archiveMask = new ArchiveMask(query);
    this.cacheFolder = cacheFolder;
    this.history = historyFile ? { path: historyFile, name: basename(historyFile) } : undefined;
    this.needsStats = needsStats(query);
  }

  walk(folders: readonly Folder[], wantsSizes: boolean): Outcome {
    const found: Findings = {
      wantsSizes: wantsSizes || this.needsStats,
      folders: [...folders],
      later: folders[0]?.isPromising ? [] : undefined,
      passed: { bytes: 0, files: 0, scans: 0 },
      unknown: { bytes: 0, files: 0 },
      files: new FileLists(),
      names: [],
      namesOpened: 0,
      problems: [],
    };
    walkSlice({
      ...found,
      selection: this.selection,
      control: this.control,
      enter: (folder, entries) => this.enter(folder, entries),
      visit: (folder, entry, flags) => this.visit(folder, entry, flags, found),
    });

    const { files, names, passed, later = [] } = found;
    const filesDone = names.length - found.namesOpened + passed.files;
    return {
      folders: [...later, ...found.folders],
      files: files.finish(),
      problems: found.problems,
      hits: batchOfNames(names),
      added: { bytes: files.sizeBytes + passed.bytes, files: files.count + filesDone },
      done: { bytes: passed.bytes, files: filesDone },
      scans: passed.scans,
      unknown: found.unknown,
    };
  }

  /** Adds waiting files to the byte total. One that fails here is reported when it is searched. */
  size(files: FileList): Outcome {
    const sizes = pathsOf(files).map((path) => {
      this.control.checkpoint();
      try {
        return fs.statSync(native(path)).size;
      } catch {
        return 0;
      }
    });
    return {
      files: [{ ...files, sizes }],
      added: { bytes: sizes.reduce((sum, size) => sum + size, 0), files: 0 },
    };
  }

  private enter(listed: Folder, entries: readonly Dirent[]): Folder {
    const { query } = this;
    let folder = listed;
    this.folderKey = this.sweep?.keyOfFolder(folder.real);
    if (query.followLinks) {
      const identity = identityOf(fs.statSync(native(folder.path), { bigint: true }));
      if (folder.ancestors.includes(identity)) throw new Error('it is a link back to a folder above it');
      folder = { ...folder, ancestors: [...folder.ancestors, identity] };
    }
    if (query.gitignore && entries.some((entry) => entry.name === '.gitignore' && entry.isFile()))
      folder = { ...folder, ignoreFiles: [...folder.ignoreFiles, [`${folder.path}.gitignore`, '']] };
    return folder;
  }

  private visit(folder: Folder, entry: Dirent, flags: FolderFlags, found: Findings): void {
    const { query, selection } = this;
    const { name } = entry;
    if (found.wantsSizes) this.control.checkpoint();
    if (query.isForReplace && name === '.git' && !selection.mask?.wantsFolder?.(name)) return;
    const path = folder.path + name;
    const target = query.followLinks && entry.isSymbolicLink() ? fs.statSync(native(path)) : undefined;
    const kind = target ?? entry;
    const isFolder = kind.isDirectory();
    if (query.gitignore && this.ignoreRules.ignores(folder.ignoreFiles, name, isFolder, found.problems))
      return;
    if (isFolder) return this.visitFolder(folder, name, target !== undefined, found);
    if (!folder.isWanted || (!selection.wantsFile(name) && !this.archiveMask.onlyOpens(name))) return;

    const isByName = query.text === '';
    if (!isByName && !kind.isFile()) {
      if (!kind.isSymbolicLink()) found.problems.push({ path, reason: specialFileReason(kind) });
      return;
    }
    if (!isByName && name === this.history?.name && isSameAs(path, this.history.path)) return;
    let stats: Stats | undefined;
    if (
      isByName && !this.archiveMask.onlyOpens(name) ? this.needsStats : found.wantsSizes || this.folderKey
    ) {
      stats = target ?? fs.lstatSync(native(path));
      if (!passesFilters(query, stats)) return;
    }
    let isOpened = !isByName || (kind.isFile() && this.archiveMask.onlyOpens(name));
    if (isOpened && !query.fetchesCloud && (target ? isCloudOnly(path) : flags.isCloudOnly(name))) {
      found.problems.push({ path, reason: cloudOnlyReason });
      isOpened = false;
    } else if (stats && this.isRuledOut(name, stats, found)) return;
    if (isOpened) found.files.add(folder.path, name, stats?.size);
    if (!isByName || !selection.wantsFile(name)) return;
    found.names.push(namedRun(path, 'file'));
    if (isOpened) found.namesOpened++;
  }

  private isRuledOut(name: string, stats: Stats, { passed, unknown }: Findings): boolean {
    if (!this.sweep || !this.folderKey) return false;
    const verdict = this.sweep.verdictOn(this.folderKey, name, stats);
    if (verdict === mustRead) return false;
    const tally = verdict === undefined ? unknown : passed;
    tally.bytes += stats.size;
    tally.files++;
    passed.scans += verdict ?? 0;
    return verdict !== undefined;
  }

  /** The caches would show hits a second time. */
  private isCache(path: string, name: string): boolean {
    if (this.cacheFolder === undefined || (name !== cacheFolderName && name !== indexFolderName))
      return false;
    return isSameAs(path, join(dirname(this.cacheFolder), name));
  }

  private visitFolder(parent: Folder, name: string, isLink: boolean, found: Findings): void {
    const { query, selection, sweep } = this;
    const folder = selection.subfolder(parent, name);
    if (!folder) return;
    const path = parent.path + name;
    if (this.isCache(path, name)) return;
    const isListed =
      query.text === '' &&
      folder.isWanted &&
      !filtersBySize(query) &&
      (selection.mask?.matchesFolder(name) ?? true);
    if (isListed && (!this.needsStats || passesFilters(query, fs.statSync(native(path)))))
      found.names.push(namedRun(path, 'folder'));
    if (parent.depth >= (query.maxDepth ?? Infinity)) return;
    const real = sweep && !isLink && parent.real !== undefined ? parent.real + name + sep : undefined;
    const isPromising = real !== undefined && sweep?.verdicts.isPromising(keyOfText(real));
    ((!isPromising && found.later) || found.folders).push({
      real,
      isPromising,
      path: folder.path,
      depth: parent.depth + 1,
      isWanted: folder.isWanted,
      ignoreFiles: parent.ignoreFiles.map(([file, way]) => [file, `${way}${name}/`]),
      ancestors: parent.ancestors,
    });
  }
}
