import { defineConfig } from '@playwright/test';
import { skippedHere } from './scripts/test-needs.mjs';

/** These fetch a corpus on their first run. */
const patient = { timeout: 30 * 60_000, expect: { timeout: 120_000 } };

export default defineConfig({
  tsconfig: 'tests/tsconfig.json',
  // Windows on one display would take each other's focus.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    // These two run side by side, and each empties its folder first.
    {
      name: 'e2e',
      testDir: 'tests/e2e',
      testIgnore: skippedHere('tests/e2e'),
      outputDir: 'test-results/e2e',
    },
    { name: 'package', testDir: 'tests/package', outputDir: 'test-results/package' },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', ...patient },
    { name: 'screenshots', testDir: 'tests/screenshots', ...patient },
  ],
});
