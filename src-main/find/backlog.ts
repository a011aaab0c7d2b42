// What a search still has to do, and which piece a free worker should take next.
import { type FileList, type Folder, type Work, fileList, pathsOf } from '@workers/find/tasks';

/** The walk waits while this many files do, which bounds memory on a huge disk. */
const maxFilesWaiting = 500_000;
const foldersPerTask = 64;
/** Sizing this many files costs next to nothing, and gives a small search an exact total at once. */
const fewFiles = 1000;
/** Fewer files than this take less time than handing out a task, and a slow task hands its rest back anyway. */
const fewestToHalve = 200;

/** First in, first out, without the cost of `shift` on a long array. */
class ListQueue {
  fileCount = 0;
  private lists: (FileList | undefined)[] = [];
  private head = 0;

  push(list: FileList): void {
    this.lists.push(list);
    this.fileCount += list.count;
  }

  take(): FileList | undefined {
    const list = this.lists[this.head];
    if (!list) return undefined;
    this.lists[this.head++] = undefined;
    this.fileCount -= list.count;
    return list;
  }
}

export class Backlog {
  /** Set by the search once it looks long enough for an exact byte total to be worth a system call a file. */
  wantsSizes = false;

  private readonly folders: Folder[] = [];
  /** Those in which an index expects hits come first. */
  private readonly promising: Folder[] = [];
  private readonly unsized = new ListQueue();
  private readonly sized = new ListQueue();
  private readonly running = { walk: 0, size: 0, search: 0, unsizedSearch: 0 };
  private lastKind: Work['kind'] | undefined;

  constructor(private readonly threads: number) {}

  get filesWaiting(): number {
    return this.unsized.fileCount + this.sized.fileCount;
  }

  get isWalking(): boolean {
    return this.folders.length + this.promising.length > 0 || this.running.walk > 0;
  }

  /** Whether every file has been found and sized. */
  get isTotalKnown(): boolean {
    return (
      !this.isWalking &&
      this.unsized.fileCount === 0 &&
      this.running.size === 0 &&
      this.running.unsizedSearch === 0
    );
  }

  add(folders: readonly Folder[] = [], files: readonly FileList[] = []): void {
    for (const folder of folders) (folder.isPromising ? this.promising : this.folders).push(folder);
    for (const list of files) if (list.count > 0) (list.sizes ? this.sized : this.unsized).push(list);
  }

  /** Walking and sizing: they get up to half of the workers, or every other turn of a single one. */
  takeSurvey(hasOtherWork: boolean): Work | undefined {
    const { running, threads } = this;
    const isTurn =
      threads === 1
        ? this.lastKind !== 'walk' && this.lastKind !== 'size'
        : running.walk + running.size < threads / 2;
    if (!isTurn && (hasOtherWork || this.filesWaiting > 0)) {
      this.lastKind = undefined;
      return undefined;
    }
    const folders = this.promising.length > 0 ? this.promising : this.folders;
    if (folders.length > 0 && this.filesWaiting < maxFilesWaiting) {
      const count = Math.min(foldersPerTask, Math.ceil(folders.length / threads));
      return this.started({
        kind: 'walk',
        folders: folders.splice(-count),
        wantsSizes: this.wantsSizes,
      });
    }
    const files =
      this.wantsSizes || (hasOtherWork && this.unsized.fileCount <= fewFiles)
        ? this.unsized.take()
        : undefined;
    return files && this.started({ kind: 'size', files });
  }

  takeSearch(isUrgent: boolean): Work | undefined {
    let files = this.sized.take() ?? this.unsized.take();
    if (!files) return undefined;
    // Near the end, lists are halved so that no worker is left alone with a long one.
    const othersIdle = this.threads - this.running.search - 1;
    const isWorthHalving = files.count > fewestToHalve || (files.count > 1 && othersIdle > 0);
    if (
      isWorthHalving &&
      this.threads > 1 &&
      !this.isWalking &&
      this.filesWaiting < files.count * Math.max(1, othersIdle)
    ) {
      const paths = pathsOf(files);
      const half = paths.length >> 1;
      this.add([], [fileList(paths.slice(half), files.sizes?.slice(half))]);
      files = fileList(paths.slice(0, half), files.sizes?.slice(0, half));
    }
    return this.started({ kind: 'search', files, isUrgent });
  }

  ended(work: Work): void {
    this.count(work, -1);
  }

  private started(work: Work): Work {
    this.lastKind = work.kind;
    this.count(work, 1);
    return work;
  }

  private count(work: Work, change: number): void {
    if (work.kind === 'parts' || work.kind === 'judge') return;
    this.running[work.kind] += change;
    if (work.kind === 'search' && !work.files.sizes) this.running.unsizedSearch += change;
  }
}
