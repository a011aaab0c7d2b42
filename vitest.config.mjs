import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/build/aliases.mjs';
import { manifest, root } from './scripts/setup/project.mjs';
import { skippedHere } from './scripts/test-needs.mjs';

export default defineConfig({
  resolve: { alias },
  cacheDir: 'out/vitest-cache',
  // Tests import the sources, but the threads and processes that those start are the built ones.
  define: {
    BUILD_FOLDER: JSON.stringify(join(root, 'out', 'node')),
    APP_VERSION: JSON.stringify(manifest.version),
  },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    exclude: skippedHere('tests/unit'),
    globalSetup: 'tests/support/unit-setup.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
