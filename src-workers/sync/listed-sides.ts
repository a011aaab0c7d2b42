// Two sides of which one at least is a server or an archive. The scanner cannot wait, so each folder is fetched first.
import { sep } from 'node:path';
import { failureOf } from '@shared/failure';
import { looseName } from '@shared/files/loose-name';
import {
  type CompareOptions,
  type Entry,
  type Finding,
  type Side,
  type Spot,
  otherSide,
  pathOn,
} from '@shared/sync/comparison';
import { newerOf } from '@shared/sync/dates';
import { isBreak } from '../servers/refusals';
import { rulesFileIn } from './ignoring';
import { type FolderToScan, below } from './scan';
import type { Shelf, Shelved } from './shelves';
import { type FileToRead, type Named, type Sides, Unreadable, pathBelow } from './sides';

const bothSides = ['left', 'right'] as const;
/** The steps in which dates are kept. */
const grainMs = { disk: 1, server: 1000, archive: 2000 };

export class ListedSides implements Sides {
  readonly fetchedRules = new Map<string, Uint8Array>();
  /** By whole path: the folders that are about to be scanned, and their entries. */
  private readonly folders = new Map<string, Shelved[] | Unreadable>();
  private readonly entries = new Map<string, Shelved>();
  private readonly otherSpellings = new Set<string>();

  constructor(
    private readonly options: CompareOptions,
    private readonly shelves: Record<Side, Shelf>,
  ) {}

  /** Lends `work` the listings of a folder. A broken connection is thrown. */
  async withFolder<T>(folder: FolderToScan, work: () => T): Promise<T> {
    const present = bothSides.filter((side) => (side === 'left' ? folder.hasLeft : folder.hasRight));
    const listings = await Promise.all(present.map((side) => this.fetch(side, folder)));
    const named = listings.map((listing) => (listing instanceof Unreadable ? [] : listing));
    if (present.length === 2)
      await this.trySpellings(folder, { left: named[0] ?? [], right: named[1] ?? [] });
    for (const [index, side] of present.entries()) {
      const path = pathOn(side, folder);
      this.folders.set(this.wholePath(side, path), listings[index] ?? []);
      for (const entry of named[index] ?? []) this.entries.set(`${side} ${below(path, entry.name)}`, entry);
    }
    try {
      return work();
    } finally {
      this.folders.clear();
      this.entries.clear();
    }
  }

  wholePath(side: Side, path: string): string {
    return pathBelow(this.options[side], path);
  }

  isOnDisk(side: Side): boolean {
    return this.shelves[side].kind === 'disk';
  }

  list(side: Side, folder: string): Named[] {
    const listing = this.folders.get(this.wholePath(side, folder)) ?? [];
    if (listing instanceof Unreadable) throw listing;
    return listing.map(({ name, kind, flaw }) => ({
      // It gets a row that says what is wrong with it, and no more.
      name: flaw ? name.replaceAll(/[/\\\0]|^$/g, '\uFFFD') : name,
      isDirectory: () => kind === 'folder' && !flaw,
      isFile: () => kind === 'file',
    }));
  }

  answersTo(side: Side, path: string): boolean {
    return this.otherSpellings.has(this.wholePath(side, path));
  }

  settle(spot: Spot): boolean | FileToRead {
    const [left, right] = [this.entry('left', spot), this.entry('right', spot)];
    if (left.kind !== right.kind) return false;
    if (left.kind !== 'file') return left.linkTarget === right.linkTarget;
    if (left.sizeBytes !== right.sizeBytes) return false;
    const { options } = this;
    const toRead = { ...spot, sizeBytes: left.sizeBytes };
    const gapMs = Math.abs(left.modifiedMs - right.modifiedMs);
    if (options.by === 'content' || Number.isNaN(gapMs)) return toRead;
    if (this.newerOf(left, right, options.toleranceSeconds)) return false;
    // Reading all that a server has rounded would fetch every file. An archive is at hand.
    const hasServer = bothSides.some((side) => this.shelves[side].kind === 'server');
    return options.by === 'date' || gapMs < (hasServer ? this.grainMs : 1) || toRead;
  }

  describe(spot: Spot, hasLeft: boolean, hasRight: boolean): Finding {
    const entryOn = (side: Side): Entry => {
      const { kind, sizeBytes, modifiedMs, stamp, mode } = this.entry(side, spot);
      return { kind, sizeBytes, modifiedMs, stamp, mode };
    };
    const [left, right] = [hasLeft ? entryOn('left') : undefined, hasRight ? entryOn('right') : undefined];
    const { by, toleranceSeconds } = this.options;
    const newer =
      left && left.kind === right?.kind
        ? this.newerOf(left, right, by === 'close-dates' ? 0 : toleranceSeconds)
        : undefined;
    return { ...spot, left, right, newer };
  }

  private get grainMs(): number {
    return Math.max(...bothSides.map((side) => grainMs[this.shelves[side].kind]));
  }

  private newerOf(left: Entry, right: Entry, toleranceSeconds: number): Side | undefined {
    if (!(Math.abs(left.modifiedMs - right.modifiedMs) >= this.grainMs)) return undefined;
    return newerOf(left.modifiedMs, right.modifiedMs, { ...this.options, toleranceSeconds });
  }

  private entry(side: Side, spot: Spot): Shelved {
    const entry = this.entries.get(`${side} ${pathOn(side, spot)}`);
    if (!entry || entry.flaw)
      throw new Unreadable(entry?.flaw ?? 'The server lists it under what cannot be a name.');
    return entry;
  }

  private async fetch(side: Side, folder: FolderToScan): Promise<Shelved[] | Unreadable> {
    const shelf = this.shelves[side];
    const path = this.wholePath(side, pathOn(side, folder));
    try {
      const listed = await shelf.list(path, folder.path === '');
      if (
        folder.ignores &&
        shelf.kind !== 'disk' &&
        listed.some(({ name, kind }) => name === '.gitignore' && kind === 'file')
      )
        this.fetchedRules.set(rulesFileIn(path), await shelf.rulesIn(rulesFileIn(path)));
      // On Windows a backslash in a name would make a path of it.
      const climbs = (name: string) => name.includes(sep) && `“${name}” cannot be a name on this system.`;
      return listed.map((entry) => ({ ...entry, flaw: entry.flaw ?? (climbs(entry.name) || undefined) }));
    } catch (error) {
      const { code, message } = failureOf(error);
      if (isBreak(error) || code === 'cancelled' || folder.path === '') throw error;
      return new Unreadable(message);
    }
  }

  /** Asks each side for the names of the other that it has in another case. */
  private async trySpellings(folder: FolderToScan, listed: Record<Side, readonly Shelved[]>): Promise<void> {
    for (const side of bothSides) {
      const names = new Set(listed[side].map(({ name }) => name));
      const strangers = listed[otherSide(side)].filter(({ name, flaw }) => !flaw && !names.has(name));
      const loose = new Set(strangers.length > 0 ? [...names].map(looseName) : []);
      for (const { name } of strangers.filter((entry) => loose.has(looseName(entry.name)))) {
        const path = this.wholePath(side, below(pathOn(side, folder), name));
        if (await this.shelves[side].has(path)) this.otherSpellings.add(path);
      }
    }
  }
}
