// Has 7-Zip write a 7z. It asks for the files in an order of its own, so it is shown them all as a tree whose reads
// and writes lead back here.
import { fs } from '../disk/fs';
import { innerParent } from './entry-names';
import { ArchiveWriteError, type Packed, writeAt } from './packed-file';
import { type FileNode, type SevenZip, startSevenZip } from './seven-zip-module';

export interface Offered extends Pick<Packed, 'kind' | 'mode' | 'modifiedMs' | 'sizeBytes'> {
  readonly inner: string;
  readonly linkTarget?: string;
  /** Fills `into` from that position of a file, and gives the count. */
  read(into: Uint8Array, position: number): number;
}

/** Emscripten's number for EIO. */
const inputOutputError = 29;

type Guard = (work: () => number) => number;

function offer(sevenZip: SevenZip, entries: readonly Offered[], guard: Guard): void {
  const { FS } = sevenZip;
  const folders = new Set(['']);
  const linkTargets = new Map<string, string>();
  const pathOf = (inner: string) => `/in/${inner}`;
  function makeFolder(inner: string): void {
    if (folders.has(inner)) return;
    makeFolder(innerParent(inner));
    FS.mkdir(pathOf(inner), 0o755);
    folders.add(inner);
  }
  FS.mkdir('/in');
  for (const { inner, kind, linkTarget } of entries) {
    makeFolder(kind === 'folder' ? inner : innerParent(inner));
    if (kind === 'file') FS.writeFile(pathOf(inner), '');
    if (linkTarget === undefined) continue;
    FS.symlink(linkTarget, pathOf(inner));
    linkTargets.set(pathOf(inner), linkTarget);
  }
  for (const entry of entries) {
    const node = sevenZip.nodeAt(pathOf(entry.inner));
    const { mode, modifiedMs } = entry;
    Object.assign(node, {
      mode,
      timestamp: modifiedMs,
      atime: modifiedMs,
      mtime: modifiedMs,
      ctime: modifiedMs,
    });
    if (entry.kind !== 'file') continue;
    node.usedBytes = entry.sizeBytes;
    node.stream_ops = {
      ...node.stream_ops,
      read: (_stream, heap, offset, length, position) =>
        guard(() => entry.read(new Uint8Array(heap.buffer, offset, length), position)),
    };
  }
  // Its own would make each target absolute, and would refuse a file that only its owner may read.
  const readlink = FS.readlink.bind(FS);
  Object.assign(FS, {
    ignorePermissions: true,
    readlink: (path: string) =>
      linkTargets.get(path.startsWith('/') ? path : pathOf(path.replace(/^\.\//, ''))) ?? readlink(path),
  });
}

/** The file that 7-Zip makes in /out is the open one. */
function receive(sevenZip: SevenZip, output: number, guard: Guard): void {
  sevenZip.FS.mkdir('/out');
  const folder = sevenZip.nodeAt('/out');
  const { node_ops: own } = folder;
  function mknod(...args: unknown[]): FileNode {
    const node = own.mknod(...args);
    node.node_ops = {
      ...node.node_ops,
      setattr: (_node, { size = node.usedBytes }) => (node.usedBytes = size),
    };
    node.stream_ops = {
      ...node.stream_ops,
      write: (_stream, heap, offset, length, position) =>
        guard(() => {
          const end = writeAt(output, Buffer.from(heap.buffer, offset, length), position);
          node.usedBytes = Math.max(node.usedBytes, end);
          return length;
        }),
    };
    return node;
  }
  folder.node_ops = { ...own, mknod };
}

/** Throws whatever a read throws, and can then be run again. With a password the names are encrypted too. */
export async function write7z(output: number, entries: readonly Offered[], password?: string): Promise<void> {
  const sevenZip = await startSevenZip();
  const { ErrnoError } = sevenZip.FS as unknown as { ErrnoError: new (code: number) => Error };
  let failure: { error: unknown } | undefined;
  // Only an error of its file system can pass through 7-Zip.
  const guard: Guard = (work) => {
    try {
      if (!failure) return work();
    } catch (error) {
      failure = { error };
    }
    throw new ErrnoError(inputOutputError);
  };
  fs.ftruncateSync(output, 0);
  offer(sevenZip, entries, guard);
  receive(sevenZip, output, guard);
  sevenZip.FS.chdir('/in');
  const lock = password === undefined ? [] : [`-p${password}`, '-mhe=on'];
  // As WebAssembly on one thread, 7-Zip's usual level takes several times as long.
  const { status, errors } = sevenZip.run([
    'a',
    '-t7z',
    '-mx=3',
    '-snl',
    '-mmt=off',
    '-bso0',
    '-bsp0',
    ...lock,
    '/out/a.7z',
    '*',
  ]);
  if (failure) throw failure.error;
  if (status !== 0)
    throw new ArchiveWriteError(`7-Zip failed (${errors.trim().replaceAll(/\s+/g, ' ') || status})`);
}
