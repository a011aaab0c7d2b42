// Writes the zip that a tree describes: old entries as they are stored, and new ones from their files.
import type { Packed } from '../archives/packed-file';
import { ZipFileWriter } from '../archives/write-zip';
import type { ZipLock } from '../archives/zip-ciphers';
import { type ZipRecord, partsOf } from '../archives/zip-directory';
import { fs } from '../disk/fs';
import { versionIn } from '../disk/inspect';
import type { Supervisor } from '../transfer/supervisor';
import { Filling } from './filling';
import type { OpenZip } from './open-zip';
import type { PackedFile } from './put-away';
import { addTo, nameInArchive, plainModes } from './sources';
import type { Item, Stored } from './zip-tree';

const action = 'write the archive, so it was left as it was';

interface Turn {
  readonly order: number;
  readonly inner: string;
  /** Missing for an entry that has no place. */
  readonly item?: Item;
  readonly stored: readonly Stored[];
}

function turnsOf({ tree }: OpenZip): Turn[] {
  const turns: Turn[] = tree.unplaced.map((stored) => ({ order: stored.index, inner: '', stored: [stored] }));
  for (const [inner, item] of tree.items())
    turns.push({ order: item.order, inner, item, stored: item.stored });
  return turns.sort((a, b) => a.order - b.order);
}

/** A folder without an entry of its own would vanish with its last file. */
const needsEntry = ({ isMade, stored, children }: Item) =>
  stored.length === 0 && (isMade || children?.size === 0);

/** Gives what it has packed from a disk, or undefined if the zip could not be written and the user has been told. */
export function writeTree(
  zip: OpenZip,
  output: number,
  lock: ZipLock | undefined,
  supervisor: Supervisor,
): PackedFile[] | undefined {
  const { progress } = supervisor;
  const writer = new ZipFileWriter(output, lock, zip.comment);
  const filling = new Filling(zip.tree.file, action, supervisor);
  const recordOf = ({ index }: Stored) => zip.records[index] as ZipRecord;
  const turns = turnsOf(zip);
  const packed: PackedFile[] = [];

  function pack(inner: string, { incoming, stored: [old], isEdited }: Item): boolean {
    if (!incoming) return false;
    const add = (entry: Packed, content: Iterable<Buffer>) => {
      const mode = isEdited ? (plainModes.file & ~0o7777) | (old?.mode ?? plainModes.file) : entry.mode;
      writer.add({ ...entry, mode, comment: old && partsOf(recordOf(old).central).comment }, content);
    };
    const stats = filling.add(incoming, (advance) => addTo({ add }, incoming.path, inner, advance));
    if (stats) packed.push({ ...incoming, inner, version: versionIn(stats) });
    return stats !== undefined;
  }

  const bytesOf = ({ stored }: Turn) => stored.reduce((sum, one) => sum + recordOf(one).packedBytes, 0);
  let carriedBytes = 0;
  for (const turn of turns) {
    const incoming = turn.item?.incoming;
    if (incoming) progress.addTotal(incoming.sizeBytes, incoming.kind === 'folder' ? 0 : 1);
    else carriedBytes += bytesOf(turn);
  }
  progress.addTotal(carriedBytes);
  progress.markTotalFinal();

  let doneBytes = 0;
  for (const { inner, item, stored } of turns) {
    if (item && pack(inner, item)) continue;
    for (const old of stored) {
      if (filling.isOver) break;
      const newName = item && old.inner !== inner ? nameInArchive(inner, item.kind) : undefined;
      const countedBytes = item?.incoming ? 0 : recordOf(old).packedBytes;
      filling.require(countedBytes, (advance) => writer.carry(zip.source, recordOf(old), newName, advance));
      doneBytes += filling.isLost ? 0 : countedBytes;
    }
    if (filling.isOver) break;
    if (!item || item.incoming || !needsEntry(item)) continue;
    const { kind, modifiedMs } = item;
    const entry = { name: nameInArchive(inner, kind), kind, mode: plainModes[kind], uid: 0, gid: 0 };
    filling.require(0, () => writer.add({ ...entry, modifiedMs, sizeBytes: 0 }, []));
  }
  if (!filling.isOver) filling.require(0, () => fs.ftruncateSync(output, writer.finish()));
  // What was carried over has moved the bar, but is not what the job was asked to do.
  progress.addDone(-doneBytes);
  progress.addTotal(-carriedBytes);
  return filling.isOver ? undefined : packed;
}
