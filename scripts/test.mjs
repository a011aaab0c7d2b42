// npm test                 everything
// npm test -- unit [ARGS]  vitest alone, with its arguments
// npm test -- e2e [ARGS]   Playwright alone, with its arguments
import { join } from 'node:path';
import { ensureBuild, ensureNodeBuild } from './setup/built.mjs';
import { withPrivateDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron-runtime.mjs';
import { runInForeground } from './setup/processes.mjs';
import { SetupError, root, runScript } from './setup/project.mjs';

/** @param {string[]} args */
async function unit(args) {
  await ensureNodeBuild();
  return runInForeground(process.execPath, [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...args], {
    cwd: root,
  });
}

/** @param {string[]} args */
async function endToEnd(args) {
  await ensureBuild();
  const electron = ensureElectron();
  return withPrivateDisplay((env) =>
    runInForeground(process.execPath, [join(root, 'node_modules/@playwright/test/cli.js'), 'test', ...args], {
      cwd: root,
      env: { ...env, TWINDECK_ELECTRON: electron },
    }),
  );
}

await runScript(async () => {
  const [suite, ...args] = process.argv.slice(2);
  if (suite === 'unit') return unit(args);
  if (suite === 'e2e') return endToEnd(args);
  if (suite !== undefined) throw new SetupError(`Unknown test suite "${suite}": use unit or e2e.`);
  return (await unit([])) || endToEnd([]);
});
