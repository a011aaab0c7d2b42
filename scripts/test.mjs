// npm test                     unit and end-to-end tests
// npm test -- unit [ARGS]      vitest alone, with its arguments
// npm test -- e2e [ARGS]       Playwright alone, with its arguments
// npm test -- package [ARGS]   the smoke test of the .deb that `npm run dist` built
import { join } from 'node:path';
import { runPlaywright } from './playwright.mjs';
import { ensureNodeBuild } from './setup/built.mjs';
import { runInForeground } from './setup/processes.mjs';
import { SetupError, root, runScript } from './setup/project.mjs';

/** @param {string[]} args */
async function unit(args) {
  await ensureNodeBuild();
  return runInForeground(process.execPath, [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args], {
    cwd: root,
  });
}

await runScript(async () => {
  const [suite, ...args] = process.argv.slice(2);
  if (suite === 'unit') return unit(args);
  if (suite === 'e2e' || suite === 'package') return runPlaywright(suite, args);
  if (suite !== undefined) throw new SetupError(`Unknown test suite "${suite}": use unit, e2e or package.`);
  return (await unit([])) || runPlaywright('e2e', []);
});
