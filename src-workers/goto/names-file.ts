// The remembered names: a line that says what the file is, then each block after its length and checksum. A length of
// 0 ends it. Whatever is wrong with the file, it counts as empty, and the next walk makes it again.
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { Draft } from '../disk/draft';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { discardLeftovers } from '../disk/leftovers';
import { native } from '../disk/lossless';
import { privateMode, readWithoutBlocking, withOpen } from '../disk/open';
import { type Block, openBlock } from './block';

/** Raise it with any change to the layout of a block, or to how its keys and bits are made. */
const version = 1;

const headOf = (home: string) => Buffer.from(`${JSON.stringify({ version, home })}\n`);

export function loadNames(path: string, home: string): Block[] {
  function readBlocks(descriptor: number): Block[] {
    let leftBytes = fs.fstatSync(descriptor).size;
    function read(length: number): ArrayBuffer {
      if ((leftBytes -= length) < 0) throw new RangeError('The file is cut short.');
      const bytes = new Uint8Array(length);
      fs.readSync(descriptor, bytes);
      return bytes.buffer;
    }
    const head = headOf(home);
    if (!head.equals(new Uint8Array(read(head.length)))) return [];
    const blocks: Block[] = [];
    for (;;) {
      const [length = 0, checksum] = new Uint32Array(read(8));
      if (length === 0) return leftBytes === 0 ? blocks : [];
      const buffer = read(length);
      if (crc32(new Uint8Array(buffer)) !== checksum) return [];
      blocks.push(openBlock(buffer));
    }
  }
  try {
    return withOpen(path, readWithoutBlocking, readBlocks);
  } catch {
    return [];
  }
}

/** Throws a UserError. */
export function saveNames(path: string, home: string, blocks: readonly Block[]): void {
  let draft: Draft | undefined;
  try {
    fs.mkdirSync(native(dirname(path)), { recursive: true, mode: 0o700 });
    discardLeftovers(dirname(path));
    draft = Draft.beside(path);
    const { descriptor } = draft.open(privateMode);
    const write = (bytes: Uint8Array | Uint32Array) => fs.writeFileSync(descriptor, bytes);
    write(headOf(home));
    for (const { buffer } of blocks) {
      const bytes = new Uint8Array(buffer);
      write(Uint32Array.of(bytes.length, crc32(bytes)));
      write(bytes);
    }
    write(new Uint32Array(2));
    draft.close(false);
    draft.overwrite(path);
  } catch (error) {
    throw diskError(error, 'save', path);
  } finally {
    draft?.abandon();
  }
}
