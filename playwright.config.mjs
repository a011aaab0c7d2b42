import { defineConfig } from '@playwright/test';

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
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'package', testDir: 'tests/package' },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', ...patient },
    { name: 'screenshots', testDir: 'tests/screenshots', ...patient },
  ],
});
