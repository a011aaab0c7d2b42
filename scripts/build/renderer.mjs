import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { root } from '../setup/project.mjs';
import { alias } from './aliases.mjs';
import { listLibraries } from './libraries.mjs';

/**
 * V8 compiles a function when it is first called, on the page's thread, and leaves it out of its code cache. This hint
 * has it compile and cache the whole of the start-up file. It counts only as the very first line.
 * @type {import('vite').Plugin}
 */
const compileStartAhead = {
  name: 'compile-start-ahead',
  generateBundle: {
    order: 'post',
    handler(_options, files) {
      for (const file of Object.values(files))
        if (file.type === 'chunk' && file.name === 'start')
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** @returns {import('vite').InlineConfig} */
export function rendererConfig() {
  return {
    configFile: false,
    root: join(root, 'src-renderer'),
    cacheDir: join(root, 'out', 'vite-cache'),
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    plugins: [react(), listLibraries(), compileStartAhead],
    build: {
      target: 'chrome140',
      outDir: join(root, 'out', 'renderer'),
      emptyOutDir: true,
      // The content security policy allows no data: fonts or scripts.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      // Each file costs a round trip to the main process, so all that start-up needs is one.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
    },
  };
}

export async function buildRenderer() {
  await build(rendererConfig());
}
