import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { root } from '../setup/project.mjs';
import { alias } from './aliases.mjs';
import { listLibraries } from './libraries.mjs';

/** @returns {import('vite').InlineConfig} */
export function rendererConfig() {
  return {
    configFile: false,
    root: join(root, 'src-renderer'),
    cacheDir: join(root, 'out', 'vite-cache'),
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    plugins: [react(), listLibraries()],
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
