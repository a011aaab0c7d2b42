import { expect, test } from 'vitest';
import { unmetNeeds } from '../../../scripts/test-needs.mjs';

test.each([
  ['unit/shared/masks/mask.test.ts', ['linux', 'darwin', 'win32']],
  ['unit/main/store/store.test.ts', ['linux', 'darwin']],
  ['unit/workers/transfer/other-disks.test.ts', ['linux']],
  ['e2e/memory.spec.ts', ['linux', 'darwin', 'win32']],
  ['e2e/transfer.spec.ts', ['linux']],
])('%s runs on %j', (file, platforms) => {
  const runsOn = (platform: string) =>
    ![...unmetNeeds('tests', platform).values()].flat().includes(`tests/${file}`);
  expect(['linux', 'darwin', 'win32'].filter(runsOn)).toEqual(platforms);
});
