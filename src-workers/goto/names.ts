// Every name that Go to file knows. A walk replaces them folder by folder, so they can be searched all the while and
// are never held twice.
import { basename, dirname } from 'node:path';
import { withTilde, withoutTilde } from '@shared/goto/home';
import type { Match, Matches, Place } from '@shared/goto/rows';
import { forgivesTypo, wordsOf } from '@shared/goto/words';
import { withSeparator } from '../disk/walk';
import { type Block, dayMs, openBlock, packBlock } from './block';
import { free } from './free';
import { loadNames, saveNames } from './names-file';
import { Ranking, type Shelf } from './rank';
import { pointsForFolders, pointsForVisit } from './standing';
import { textAt } from './texts';

/** With this many exact matches, the word was typed as it was meant. */
const enoughExact = 10;

export interface Outlook {
  readonly near: string;
  /** Latest first. They are found even where no walk goes. */
  readonly visited: readonly Place[];
}

export class Names {
  private shelves: Shelf[];
  /** Those from before the walk that is under way. */
  private stale = new WeakSet<Block>();
  private near = '~';
  private visited: readonly Place[] = [];
  private visitedShelf: Shelf = { block: packBlock([]), folderPoints: new Int8Array() };
  private savedSum: number;

  constructor(
    private readonly file: string,
    private readonly home: string,
  ) {
    this.shelves = loadNames(file, home).map((block) => ({ block, folderPoints: new Int8Array() }));
    this.savedSum = this.total((block, folder) => block.sums[folder] as number);
  }

  count(): number {
    return this.total(
      ({ firstNames }, folder) => (firstNames[folder + 1] as number) - (firstNames[folder] as number),
    );
  }

  /** Comes before any search. */
  lookFrom({ near, visited }: Outlook): void {
    const isMoved = withTilde(near, this.home) !== this.near;
    this.near = withTilde(near, this.home);
    this.shelves = this.shelves.map((shelf) =>
      isMoved || shelf.folderPoints.length === 0 ? this.shelve(shelf.block) : shelf,
    );
    this.visited = visited;
    const listed = visited.map(({ path, isFolder }) => ({
      path: withTilde(dirname(path), this.home),
      names: [{ name: basename(path), isFolder, day: 0 }],
    }));
    this.visitedShelf = {
      block: packBlock(listed),
      folderPoints: Int8Array.from(visited, (_, rank) => pointsForVisit(rank)),
    };
  }

  beginWalk(): void {
    this.stale = new WeakSet(this.shelves.map(({ block }) => block));
  }

  add(buffer: ArrayBuffer): void {
    const added = openBlock(buffer);
    const ids = new Set(added.ids);
    for (const { block } of this.shelves)
      for (let folder = 0; folder < block.ids.length; folder++)
        if (!block.isReplaced[folder] && ids.has(block.ids[folder] as number)) block.isReplaced[folder] = 1;
    this.keep((block) => block.isReplaced.includes(0));
    this.shelves.push(this.shelve(added));
  }

  /** What the walk did not meet is gone. */
  endWalk(): void {
    this.keep((block) => !this.stale.has(block));
  }

  /** Only if something has changed. */
  save(): void {
    const sum = this.total((block, folder) => block.sums[folder] as number);
    if (sum === this.savedSum) return;
    saveNames(
      this.file,
      this.home,
      this.shelves.map(({ block }) => block),
    );
    this.savedSum = sum;
  }

  search({ text, limit }: { text: string; limit: number }): Matches {
    const words = wordsOf(withTilde(text.trim(), this.home)).filter((word) => word !== '~');
    const found = new Map<string, Match>();
    const gather = (isLoose: boolean) => {
      // A visited place is met twice, and one more than the limit tells that there are more.
      const ranking = new Ranking(
        words,
        limit + 1 + this.visited.length,
        isLoose,
        Math.floor(Date.now() / dayMs),
      );
      for (const { block, folder, name } of ranking.best([this.visitedShelf, ...this.shelves])) {
        const path =
          withSeparator(withoutTilde(textAt(block.folders, folder), this.home)) + textAt(block.names, name);
        if (!found.has(path)) found.set(path, { path, isFolder: block.isFolder[name] === 1, isLoose });
      }
    };
    if (words.length === 0)
      for (const place of this.visited) found.set(place.path, { ...place, isLoose: false });
    else gather(false);
    if (found.size < enoughExact && words.some(forgivesTypo)) gather(true);
    return { rows: [...found.values()].slice(0, limit), hasMore: found.size > limit };
  }

  private keep(isKept: (block: Block) => boolean): void {
    const dropped = this.shelves.filter(({ block }) => !isKept(block));
    this.shelves = this.shelves.filter((shelf) => !dropped.includes(shelf));
    for (const { block } of dropped) free(block.buffer);
  }

  private shelve(block: Block): Shelf {
    return { block, folderPoints: pointsForFolders(block, this.near) };
  }

  private total(amountOf: (block: Block, folder: number) => number): number {
    let total = 0;
    for (const { block } of this.shelves)
      for (let folder = 0; folder < block.ids.length; folder++)
        if (!block.isReplaced[folder]) total += amountOf(block, folder);
    return total;
  }
}
