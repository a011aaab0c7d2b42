// Picks the best matches. Once it has enough, a name that could not beat the worst of them is not even read, so a
// word that matches everywhere costs no more than a rare one.
import { isMatch } from '@shared/goto/words';
import type { Block } from './block';
import { pointsForAge } from './standing';
import { type Texts, textAt } from './texts';
import { Word, absent, mostPoints } from './word';

const points = { inFolder: -10, hidden: -15, forEachLetter: -0.5 };
const dot = 0x2e;
const maxExtensionLength = 5;
const mostForExtension = -maxExtensionLength * points.forEachLetter;

/** With its dot. It does not count towards a name's length, so that files of a kind are not sorted by their types. */
function extensionLength({ bytes, starts, keyLengths }: Texts, name: number): number {
  const length = keyLengths[name] as number;
  const end = (starts[name] as number) + length;
  for (let back = 2; back <= maxExtensionLength && back < length; back++)
    if (bytes[end - back] === dot) return back;
  return 0;
}

export interface Shelf {
  readonly block: Block;
  /** What each folder gives to the names in it. */
  readonly folderPoints: Int8Array;
}

export interface Ranked {
  readonly block: Block;
  readonly folder: number;
  readonly name: number;
  readonly points: number;
}

export class Ranking {
  private readonly words: Word[];
  private readonly isSure: boolean;
  private readonly found: Ranked[] = [];
  private pointsToBeat = -Infinity;

  constructor(
    private readonly texts: readonly string[],
    private readonly limit: number,
    private readonly mayBeLoose: boolean,
    private readonly today: number,
  ) {
    this.words = texts.map((text) => new Word(text));
    this.isSure = this.words.every((word) => word.isSure);
  }

  best(shelves: Iterable<Shelf>): Ranked[] {
    for (const { block, folderPoints } of shelves)
      for (let folder = 0; folder < folderPoints.length; folder++)
        // The id settles ties, in the same way however the folders are shared among blocks.
        if (!block.isReplaced[folder])
          this.searchFolder(
            block,
            folder,
            (folderPoints[folder] as number) + (block.ids[folder] as number) / 4,
          );
    this.keepBest();
    return this.found;
  }

  private searchFolder(block: Block, folder: number, folderPoints: number): void {
    const { words, mayBeLoose, today } = this;
    const { names, days } = block;
    const { letters, pairs, keyLengths } = names;
    const mostToGain = words.length * mostPoints + mostForExtension;
    if (folderPoints + mostToGain + pointsForAge(0) <= this.pointsToBeat) return;
    let inFolder = 0;
    let neededLetters = 0;
    let neededPairs = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as Word;
      if (words.length > 1 && word.pointsIn(block.folders, folder) !== absent) inFolder |= 1 << index;
      else {
        neededLetters |= word.letters;
        if (!mayBeLoose || !word.forgivesTypo) neededPairs |= word.pairs;
      }
    }
    const end = block.firstNames[folder + 1] as number;
    for (let name = block.firstNames[folder] as number; name < end; name++) {
      const lacking = neededLetters & ~(letters[name] as number);
      // A typo accounts for one letter.
      if ((mayBeLoose ? lacking & (lacking - 1) : lacking) | (neededPairs & ~(pairs[name] as number)))
        continue;
      const standing =
        folderPoints +
        (keyLengths[name] as number) * points.forEachLetter +
        pointsForAge(today - (days[name] as number));
      if (standing + mostToGain <= this.pointsToBeat) continue;
      if (standing + mostForExtension + this.promiseOf(names, name, inFolder) > this.pointsToBeat)
        this.judge(block, folder, name, standing, inFolder);
    }
  }

  /** The most that the words could gain in a name, told without reading it. */
  private promiseOf(names: Texts, name: number, inFolder: number): number {
    const { words, mayBeLoose } = this;
    let total = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as Word;
      let most = word.promiseIn(names, name);
      if (mayBeLoose && word.forgivesTypo) most = Math.max(most, word.promiseWithTypoIn(names, name));
      if (most !== absent) total += most;
      else if (inFolder & (1 << index)) total += points.inFolder;
      else return -Infinity;
    }
    return total;
  }

  private judge(block: Block, folder: number, name: number, standing: number, inFolder: number): void {
    const { words } = this;
    const { names } = block;
    let total = standing;
    let isInName = false;
    let hasTypoLeft = this.mayBeLoose;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as Word;
      let gained = word.pointsIn(names, name);
      if (gained === absent && inFolder & (1 << index)) {
        total += points.inFolder;
        continue;
      }
      if (gained === absent && hasTypoLeft && word.forgivesTypo) {
        hasTypoLeft = false;
        gained = word.pointsWithTypoIn(names, name);
      }
      if (gained === absent) return;
      isInName = true;
      total += gained;
    }
    total -= extensionLength(names, name) * points.forEachLetter;
    if (names.bytes[names.starts[name] as number] === dot) total += points.hidden;
    if (!isInName || total <= this.pointsToBeat) return;
    if (
      !this.isSure &&
      !isMatch(this.texts, textAt(names, name), textAt(block.folders, folder), this.mayBeLoose)
    )
      return;
    if (this.found.push({ block, folder, name, points: total }) >= 2 * this.limit) this.keepBest();
  }

  private keepBest(): void {
    const { found, limit } = this;
    found.sort((a, b) => b.points - a.points).splice(limit);
    this.pointsToBeat = found[limit - 1]?.points ?? -Infinity;
  }
}
