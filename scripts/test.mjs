// npm test                     unit and end-to-end tests
// npm test -- unit [ARGS]      vitest alone, with its arguments
// npm test -- e2e [ARGS]       Playwright alone, with its arguments
// npm test -- windows [ARGS]   the command line on Windows, which on Linux is Wine
// npm test -- package [ARGS]   the .deb that `npm run dist` built, the npm tarball and an install from git
import { join } from 'node:path';
import { runPlaywright } from './playwright.mjs';
import { ensureNodeBuild } from './setup/built.mjs';
import { runInForeground } from './setup/processes.mjs';
import { SetupError, root, runScript } from './setup/project.mjs';
import { sayWhatIsSkipped } from './test-needs.mjs';
import { withWine } from './wine.mjs';

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
async function unit(args, env) {
  await ensureNodeBuild();
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  return runInForeground(process.execPath, [vitest, 'run', ...args], { cwd: root, env });
}

/** @param {string[]} args */
async function windows(args) {
  await ensureNodeBuild();
  /** @param {NodeJS.ProcessEnv} [env] */
  const run = (env) => unit(['--config', 'tests/windows/vitest.config.mjs', ...args], env);
  return process.platform === 'win32' ? run() : withWine(run);
}

await runScript(async () => {
  const [suite, ...args] = process.argv.slice(2);
  for (const name of ['unit', 'e2e']) if ((suite ?? name) === name) sayWhatIsSkipped(`tests/${name}`);
  if (suite === 'unit') return unit(args);
  if (suite === 'windows') return windows(args);
  if (suite === 'e2e' || suite === 'package') return runPlaywright(suite, args);
  if (suite !== undefined)
    throw new SetupError(`Unknown test suite "${suite}": use unit, e2e, windows or package.`);
  return (await unit([])) || runPlaywright('e2e', []);
});
