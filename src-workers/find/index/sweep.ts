// A walk's use of the indexes: which files it can pass over, and which folders to take first.
import type { Stats } from 'node:fs';
import type { IndexUse } from '../tasks';
import type { Key } from './records';
import { Verdicts, keyOfFile, keyOfText, mustRead } from './verdicts';

const readableByAll = 0o444;

export class Sweep {
  readonly verdicts: Verdicts;
  private readonly user = process.getuid?.();

  constructor(private readonly use: IndexUse) {
    this.verdicts = new Verdicts(use.verdicts);
  }

  /** For a real path. Undefined outside the indexes. */
  keyOfFolder(real: string | undefined): Key | undefined {
    return real !== undefined && this.use.folders.some((folder) => real.startsWith(folder))
      ? keyOfText(real)
      : undefined;
  }

  /** Undefined for a file that is new or has changed. */
  verdictOn(folder: Key, name: string, stats: Stats): number | undefined {
    const verdict = this.verdicts.meet(keyOfFile(folder, name, stats));
    // Leaving a group takes its files away without a change to their stamps.
    const mayBeWithdrawn =
      (stats.mode & readableByAll) !== readableByAll && stats.uid !== this.user && this.user !== 0;
    return verdict !== undefined && mayBeWithdrawn && !this.use.isBuilding ? mustRead : verdict;
  }
}
