import { looseName } from '@shared/files/loose-name';
import { type Step, bytesPerStep, filesPerStep, hasLinkedFiles, sizesIn } from '@workers/transfer/steps';

/** With this many files waiting, counting stands back until some are done. */
const maxFilesWaiting = 200_000;
const foldersPerTask = 32;

interface Waiting {
  readonly step: Step;
  /** The same for two spellings of one folder on a disk that ignores case. */
  readonly lock: string;
}

/**
 * The steps of a copy or move that are still to take. Folders go first, so that the total is known early. No two
 * threads ever write to one folder, so they cannot race for a name. Files with several names go last and one step at
 * a time: by then each is known to be one of a set, and the first of a set has been copied before the next is.
 */
export class Schedule {
  private readonly folders: Waiting[] = [];
  private readonly files: Waiting[] = [];
  private readonly linkedFiles: Waiting[] = [];
  private isLinking = false;
  private readonly locked = new Set<string>();
  private filesWaiting = 0;
  private foldersToList = 0;

  get isCounted(): boolean {
    return this.foldersToList === 0;
  }

  add(steps: readonly Step[]): void {
    for (const step of steps) {
      const queue =
        step.kind === 'folder' ? this.folders : hasLinkedFiles(step) ? this.linkedFiles : this.files;
      queue.push({ step, lock: looseName(step.target) });
      this.filesWaiting += sizesIn(step).length;
      if (step.kind === 'folder') this.foldersToList++;
    }
  }

  /** One task's worth, or nothing if all that waits is locked. */
  take(): Step[] {
    const queues =
      this.filesWaiting < maxFilesWaiting ? [this.folders, this.files] : [this.files, this.folders];
    for (const queue of queues) {
      const taken = this.takeFrom(queue);
      if (taken.length > 0) return taken;
    }
    const linked = this.isCounted && !this.isLinking ? this.takeFrom(this.linkedFiles) : [];
    this.isLinking ||= linked.length > 0;
    return linked;
  }

  release(steps: readonly Step[]): void {
    for (const step of steps) {
      this.locked.delete(looseName(step.target));
      if (hasLinkedFiles(step)) this.isLinking = false;
      if (step.kind === 'folder') this.foldersToList--;
    }
  }

  private takeFrom(queue: Waiting[]): Step[] {
    const taken: Step[] = [];
    let load = 0;
    let passedCount = 0;
    for (const waiting of queue) {
      if (load >= 1) break;
      const { step, lock } = waiting;
      if (this.locked.has(lock)) {
        queue[passedCount++] = waiting;
        continue;
      }
      this.locked.add(lock);
      const sizes = sizesIn(step);
      this.filesWaiting -= sizes.length;
      taken.push(step);
      if (step.kind === 'folder') load += 1 / foldersPerTask;
      for (const sizeBytes of sizes) load += 1 / filesPerStep + sizeBytes / bytesPerStep;
    }
    // Once for all of them, as it moves the whole rest of the queue.
    queue.splice(passedCount, taken.length);
    return taken;
  }
}
