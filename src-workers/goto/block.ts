// The names in some folders, in one buffer. It is made where the disk is read, and is sent, searched and saved as it is.
import { crc32 } from 'node:zlib';
import { lastDetourIn } from './detours';
import { type Texts, keyAt, packTexts } from './texts';

export const dayMs = 86_400_000;

export interface ListedName {
  readonly name: string;
  readonly isFolder: boolean;
  /** The day of its last change, counted from 1970. Only a late one is known; any other is 0. */
  readonly day: number;
}

export interface ListedFolder {
  /** With "~" for the home folder. */
  readonly path: string;
  readonly names: readonly ListedName[];
}

export type Block = ReturnType<typeof openBlock>;

const headBytes = 16;

/** Lays the arrays over `buffer`, widest first so that each is aligned. */
export function openBlock(buffer: ArrayBuffer) {
  const [folderCount = 0, nameCount = 0, folderBytes = 0, nameBytes = 0] = new Int32Array(buffer, 0, 4);
  let offset = headBytes;
  function next<View extends ArrayBufferView>(
    Kind: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View {
    const view = new Kind(buffer, offset, length);
    offset += view.byteLength;
    return view;
  }
  const wideParts = (count: number) => ({
    starts: next(Int32Array, count + 1),
    letters: next(Int32Array, count),
    pairs: next(Int32Array, count),
  });
  const ids = next(Float64Array, folderCount);
  const sums = next(Uint32Array, folderCount);
  const firstNames = next(Int32Array, folderCount + 1);
  const [wideOfFolders, wideOfNames] = [wideParts(folderCount), wideParts(nameCount)];
  const [folderInitials, nameInitials] = [next(Uint16Array, folderCount), next(Uint16Array, nameCount)];
  const [folderLengths, nameLengths] = [next(Uint16Array, folderCount), next(Uint16Array, nameCount)];
  const lastDetours = next(Uint16Array, folderCount);
  const days = next(Uint16Array, nameCount);
  const folders: Texts = {
    ...wideOfFolders,
    initials: folderInitials,
    keyLengths: folderLengths,
    bytes: next(Uint8Array, folderBytes),
  };
  const names: Texts = {
    ...wideOfNames,
    initials: nameInitials,
    keyLengths: nameLengths,
    bytes: next(Uint8Array, nameBytes),
  };
  return {
    buffer,
    folders,
    /** For each folder, a number from 0 to 1 that stands for its path, and a checksum of what it holds. */
    ids,
    sums,
    /** Where each folder's names start, and where the last one's end. */
    firstNames,
    /** Where in each folder's key the last part that is out of the way starts; 0 if none does. */
    lastDetours,
    /** 1 for a folder that a later block has too. */
    isReplaced: next(Uint8Array, folderCount),
    names,
    days,
    isFolder: next(Uint8Array, nameCount),
  };
}

const bytesForFolder = 8 + 4 + 4 + 14 + 2 + 2 + 1;
const bytesForName = 14 + 2 + 2 + 1;
/** The three arrays that hold one number more than they have items. */
const bytesForEnds = 3 * 4;

/** 53 bits from two checksums, so that no two among a million folders are likely to share one. */
function idOf(path: string): number {
  const bytes = Buffer.from(path, 'utf16le');
  return (crc32(bytes) + (crc32(bytes.reverse()) >>> 11) / 2 ** 21) / 2 ** 32;
}

function copyTexts(from: Texts, to: Texts): void {
  for (const part of ['bytes', 'starts', 'keyLengths', 'letters', 'pairs', 'initials'] as const)
    to[part].set(from[part]);
}

export function packBlock(listed: readonly ListedFolder[]): Block {
  const all = listed.flatMap((folder) => folder.names);
  const folders = packTexts(listed.map(({ path }) => path));
  const names = packTexts(all.map(({ name }) => name));
  const fixedBytes = headBytes + bytesForEnds + listed.length * bytesForFolder + all.length * bytesForName;
  const buffer = new ArrayBuffer(fixedBytes + folders.bytes.length + names.bytes.length);
  new Int32Array(buffer, 0, 4).set([listed.length, all.length, folders.bytes.length, names.bytes.length]);
  const block = openBlock(buffer);
  copyTexts(folders, block.folders);
  copyTexts(names, block.names);
  all.forEach(({ day, isFolder }, index) => {
    block.days[index] = day;
    block.isFolder[index] = Number(isFolder);
  });
  listed.forEach(({ path, names: own }, index) => {
    const first = block.firstNames[index] as number;
    const end = (block.firstNames[index + 1] = first + own.length);
    block.ids[index] = idOf(path);
    block.lastDetours[index] = lastDetourIn(Buffer.from(keyAt(folders, index)).toString('latin1'));
    const parts = [
      names.bytes.subarray(names.starts[first], names.starts[end]),
      block.days.subarray(first, end),
      block.isFolder.subarray(first, end),
    ];
    block.sums[index] = parts.reduce((sum, part) => (part.length > 0 ? crc32(part, sum) : sum), crc32(path));
  });
  return block;
}
