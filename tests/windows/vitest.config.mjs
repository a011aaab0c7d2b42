import { defineConfig } from 'vitest/config';
import { root } from '../../scripts/setup/project.mjs';
import unit from '../../vitest.config.mjs';

export default defineConfig({
  ...unit,
  root,
  test: {
    ...unit.test,
    include: ['tests/windows/*.test.ts'],
    exclude: [],
    globalSetup: 'tests/windows/setup.ts',
  },
});
