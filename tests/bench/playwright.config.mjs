import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.bench.ts',
  tsconfig: '../tsconfig.json',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 30 * 60_000,
  expect: { timeout: 120_000 },
  reporter: 'list',
});
