// 7-Zip, built for WebAssembly. It sees no real file: only the nodes that are put into its own file system.
import { createRequire } from 'node:module';
import type { SevenZipModule, SevenZipModuleFactory } from '7z-wasm';
import { builtFile } from '../built-file';
import { appFs } from '../disk/fs';

export type Transfer = (
  stream: unknown,
  heap: Int8Array,
  offset: number,
  length: number,
  position: number,
) => number;

/** The parts of Emscripten's file system that its types leave out. */
export interface FileNode {
  mode: number;
  usedBytes: number;
  stream_ops: { read?: Transfer; write?: Transfer };
  node_ops: {
    mknod(...args: unknown[]): FileNode;
    setattr(node: FileNode, attributes: { size?: number }): void;
  };
}

const keptErrorCharacters = 4000;

// The library stays a file of its own, which its licence (LGPL) lets the user replace.
const createModule = createRequire(builtFile('7zz.cjs'))('./7zz.cjs') as SevenZipModuleFactory;
const wasmBinary = new Uint8Array(appFs.readFileSync(builtFile('7zz.wasm'))).buffer;

export interface SevenZip {
  readonly FS: SevenZipModule['FS'];
  nodeAt(path: string): FileNode;
  /** Blocks until it is done. After a status other than 0, the instance may be in any state. */
  run(args: readonly string[]): { status: number; errors: string };
}

export async function startSevenZip(): Promise<SevenZip> {
  let errors = '';
  const stderr = (code: number) => {
    if (errors.length < keptErrorCharacters) errors += String.fromCharCode(code & 0xff);
  };
  const module = await createModule({ wasmBinary, stdin: () => 0, stdout() {}, stderr });
  return {
    FS: module.FS,
    nodeAt: (path) => module.FS.lookupPath(path).node as unknown as FileNode,
    run(args) {
      errors = '';
      try {
        return { status: Number(module.callMain([...args])), errors };
      } catch (error) {
        // A C++ exception arrives as a bare number.
        return { status: -1, errors: errors + (error instanceof Error ? error.message : '') };
      }
    },
  };
}
