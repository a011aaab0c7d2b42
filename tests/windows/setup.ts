import { join } from 'node:path';
import { build } from 'vite';
import { alias } from '../../scripts/build/aliases.mjs';
import { app } from './drives';

export async function setup() {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    define: { BUILD_FOLDER: '__dirname' },
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'probe.ts'),
      outDir: join(app.here, 'out', 'probe'),
      emptyOutDir: true,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'probe.cjs' } },
    },
  });
}
