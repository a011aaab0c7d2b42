import { join } from 'node:path';
import { ensureBuild } from './setup/built.mjs';
import { withPrivateDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron-runtime.mjs';
import { runInForeground } from './setup/processes.mjs';
import { root } from './setup/project.mjs';

/**
 * Runs the files of tests/`project` against the real app, and resolves to the exit status.
 * @param {'e2e' | 'package' | 'bench' | 'screenshots'} project
 * @param {string[]} args
 */
export async function runPlaywright(project, args) {
  await ensureBuild();
  const electron = ensureElectron();
  const playwright = join(root, 'node_modules/@playwright/test/cli.js');
  return withPrivateDisplay((env) =>
    runInForeground(process.execPath, [playwright, 'test', `--project=${project}`, ...args], {
      cwd: root,
      env: { ...env, TWINDECK_ELECTRON: electron },
    }),
  );
}
