// npm run bench [-- NAME...]  runs tests/bench/NAME.bench.ts, or all of them, one after another.
import { join } from 'node:path';
import { ensureBuild } from './setup/built.mjs';
import { withPrivateDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron-runtime.mjs';
import { runInForeground } from './setup/processes.mjs';
import { root, runScript } from './setup/project.mjs';

await runScript(async () => {
  await ensureBuild();
  const electron = ensureElectron();
  const playwright = join(root, 'node_modules/@playwright/test/cli.js');
  return withPrivateDisplay((env) =>
    runInForeground(
      process.execPath,
      [playwright, 'test', '--config', 'tests/bench', ...process.argv.slice(2)],
      {
        cwd: root,
        env: { ...env, TWINDECK_ELECTRON: electron },
      },
    ),
  );
});
