// The journal's files. What a full disk refuses is held in memory, so that it can be undone until the app quits.
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { ifPossible, systemCode } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { privateMode } from '@workers/disk/open';
import { lineOf, recordsIn } from '@workers/journal/lines';

const itemsPerLine = 500;

/** A list ends with a line that has its length, so that one that was cut short is known. */
type ListLine<T> = readonly T[] | number;

export class JournalFiles {
  private readonly unsaved = new Map<string, unknown[]>();

  /** Makes an empty file, unless it is there. Gives whether it now is. */
  touch(path: string): boolean {
    const make = () => {
      fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      fs.appendFileSync(path, '', { mode: privateMode });
      return true;
    };
    return ifPossible(make) ?? false;
  }

  /** False if it is there already. `isSaved` is false if it is only in memory. */
  create(path: string, record: unknown): false | { isSaved: boolean } {
    if (this.unsaved.has(path)) return false;
    try {
      fs.writeFileSync(path, lineOf(record), { flag: 'wx', mode: privateMode });
      return { isSaved: true };
    } catch (error) {
      if (systemCode(error) === undefined) throw error;
      if ((error as NodeJS.ErrnoException).syscall === 'open' && systemCode(error) === 'EEXIST') return false;
      this.unsaved.set(path, [record]);
      return { isSaved: false };
    }
  }

  /** Gives whether it reached the disk. */
  append(path: string, record: unknown): boolean {
    const write = () => (fs.appendFileSync(path, lineOf(record), { mode: privateMode }), true);
    if (!this.unsaved.has(path) && ifPossible(write)) return true;
    this.unsaved.set(path, [...this.read(path), record]);
    return false;
  }

  /** From now on, what is appended to it stays in memory. */
  holdBack(path: string): void {
    this.unsaved.set(path, this.read(path));
  }

  /** With undefined for each line that is damaged. */
  read<T>(path: string): (T | undefined)[] {
    const unsaved = this.unsaved.get(path) as T[] | undefined;
    return unsaved ?? [...recordsIn<T>(ifPossible(() => fs.readFileSync(path)) ?? Buffer.alloc(0))];
  }

  /** Gives its size, or undefined if it is only in memory. The window stays lively meanwhile. */
  async writeList<T>(path: string, items: readonly T[]): Promise<number | undefined> {
    let sizeBytes = 0;
    function* lines() {
      for (let start = 0; start < items.length; start += itemsPerLine) {
        const line = lineOf(items.slice(start, start + itemsPerLine));
        sizeBytes += line.length;
        yield line;
      }
      yield lineOf(items.length);
    }
    try {
      await fs.promises.writeFile(path, lines(), { mode: privateMode });
      return sizeBytes;
    } catch (error) {
      if (systemCode(error) === undefined) throw error;
      this.remove(path);
      this.unsaved.set(path, [...items]);
      return undefined;
    }
  }

  /** Undefined unless it is there and whole. */
  async readList<T>(path: string): Promise<T[] | undefined> {
    if (this.unsaved.has(path)) return this.unsaved.get(path) as T[];
    const bytes = await fs.promises.readFile(path).catch((error: unknown) => {
      if (systemCode(error) === undefined) throw error;
      return Buffer.alloc(0);
    });
    const items: T[] = [];
    for (const line of recordsIn<ListLine<T>>(bytes)) {
      if (typeof line !== 'object') return line === items.length ? items : undefined;
      items.push(...line);
      await setImmediate();
    }
    return undefined;
  }

  namesIn(folder: string): string[] {
    const names = new Set(ifPossible(() => fs.readdirSync(folder)));
    for (const path of this.unsaved.keys())
      for (const entry of [path, dirname(path)]) if (dirname(entry) === folder) names.add(basename(entry));
    return [...names];
  }

  remove(path: string): void {
    this.unsaved.delete(path);
    ifPossible(() => fs.rmSync(path, { force: true }));
  }

  async removeFolder(folder: string): Promise<void> {
    // The turns go first, so that what a kill leaves is not taken for an operation.
    const isTurn = (name: string) => name.endsWith('.turn');
    for (const name of this.namesIn(folder).filter(isTurn).toSorted()) this.remove(join(folder, name));
    for (const path of this.unsaved.keys()) if (dirname(path) === folder) this.unsaved.delete(path);
    await fs.promises.rm(folder, { recursive: true, force: true }).catch((error: unknown) => {
      if (systemCode(error) === undefined) throw error;
    });
  }
}
