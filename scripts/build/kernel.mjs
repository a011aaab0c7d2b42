import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../setup/processes.mjs';
import { root } from '../setup/project.mjs';
import { whenChanged } from '../setup/stamps.mjs';

const sources = 'src-workers/find/kernel';

/** Compiles the search kernel from AssemblyScript into `folder`. @param {string} folder */
export async function buildKernel(folder) {
  const compiled = join(root, 'out', 'kernel', 'scan.wasm');
  await whenChanged('out/kernel/.stamp', [sources, 'scripts/build/kernel.mjs'], () => {
    runStep(process.execPath, [
      join(root, 'node_modules', 'assemblyscript', 'bin', 'asc.js'),
      `${sources}/scan.ts`,
      `${sources}/grams.ts`,
      '--outFile',
      compiled,
      '-O3',
      '--noAssert',
      '--enable',
      'simd',
      '--runtime',
      'stub',
      '--use',
      'abort=',
    ]);
  });
  mkdirSync(folder, { recursive: true });
  copyFileSync(compiled, join(folder, 'scan.wasm'));
}
