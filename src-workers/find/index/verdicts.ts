// What the indexes say of their files for one search, in memory that all its threads share. A file is known by its
// path and stamp together, so one that has changed is simply not found here, and is read.
import type { Stats } from 'node:fs';
import type { Key } from './records';

function mixed(hash: number, value: number, factor: number): number {
  const product = Math.imul(hash ^ value, factor);
  return product ^ (product >>> 15);
}

const [lowFactor, highFactor] = [0x85ebca6b, 0xc2b2ae35];

export function keyOfText(text: string, [low, high]: Key = [1, 2]): Key {
  for (let at = 0; at < text.length; at++) {
    low = mixed(low, text.charCodeAt(at), lowFactor);
    high = mixed(high, text.charCodeAt(at), highFactor);
  }
  return [low, high];
}

const stamp = new Float64Array(4);
const stampWords = new Int32Array(stamp.buffer);

/** `folder` is the key of the folder's real path, with its separator. The first half is never 0. */
export function keyOfFile(folder: Key, name: string, { ino, size, mtimeMs, ctimeMs }: Stats): Key {
  let [low, high] = keyOfText(name, folder);
  stamp[0] = ino;
  stamp[1] = size;
  stamp[2] = mtimeMs;
  stamp[3] = ctimeMs;
  for (let at = 0; at < stampWords.length; at++) {
    low = mixed(low, stampWords[at] as number, lowFactor);
    high = mixed(high, stampWords[at] as number, highFactor);
  }
  return [low || 1, high];
}

/** For a file that has to be read. Any other verdict is the number of its pictures and scans. */
export const mustRead = -1;

const slotWords = 4;
const [highWord, verdictWord, metWord] = [1, 2, 3];
/** A bit for each hash of a folder's path. A false one only changes the order of the walk. */
const folderWords = 1 << 14;

export class Verdicts {
  private readonly folders: Int32Array;
  private readonly slots: Int32Array;

  constructor(readonly buffer: SharedArrayBuffer) {
    this.folders = new Int32Array(buffer, 0, folderWords);
    this.slots = new Int32Array(buffer, 4 * folderWords);
  }

  static withRoomFor(fileCount: number): Verdicts {
    return new Verdicts(
      new SharedArrayBuffer(4 * (folderWords + slotWords * Math.ceil(1.4 * fileCount + 1))),
    );
  }

  /** All are set before any is asked for. */
  set([low, high]: Key, verdict: number): void {
    const { slots } = this;
    let at = this.firstSlot(high);
    while (Atomics.compareExchange(slots, at, 0, low) !== 0) at = (at + slotWords) % slots.length;
    slots[at + highWord] = high;
    slots[at + verdictWord] = verdict;
  }

  /** Undefined for a file that is new or has changed. */
  meet(key: Key): number | undefined {
    const at = this.slotOf(key);
    if (at < 0) return undefined;
    this.slots[at + metWord] = 1;
    return this.slots[at + verdictWord];
  }

  wasMet(key: Key): boolean {
    const at = this.slotOf(key);
    return at >= 0 && this.slots[at + metWord] === 1;
  }

  /** Notes that a likely file lies in or below this folder. */
  promise([low]: Key): void {
    Atomics.or(this.folders, (low >>> 5) % folderWords, 1 << low);
  }

  isPromising([low]: Key): boolean {
    return ((this.folders[(low >>> 5) % folderWords] as number) & (1 << low)) !== 0;
  }

  private firstSlot(high: number): number {
    return slotWords * ((high >>> 0) % (this.slots.length / slotWords));
  }

  private slotOf([low, high]: Key): number {
    const { slots } = this;
    for (let at = this.firstSlot(high); slots[at] !== 0; at = (at + slotWords) % slots.length)
      if (slots[at] === low && slots[at + highWord] === high) return at;
    return -1;
  }
}
