// The window hot-reloads from Vite's server; a change to the other layers rebuilds and restarts the app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { ensureNodeBuild } from './setup/built.mjs';
import { requireDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron-runtime.mjs';
import { sandboxFlags } from './setup/open-window.mjs';
import { root, runScript, say } from './setup/project.mjs';

const settleMs = 200;

await runScript(async () => {
  requireDisplay('npm start --');
  await ensureNodeBuild();
  const electron = ensureElectron();
  const { createServer } = await import('vite');
  const { rendererConfig } = await import('./build/renderer.mjs');
  const server = await (await createServer({ ...rendererConfig(), server: { host: '127.0.0.1' } })).listen();
  const env = { ...process.env, TWINDECK_DEV_SERVER: server.resolvedUrls?.local[0] };

  const quit = () => process.exit();
  const open = () => {
    const args = [...sandboxFlags(electron), root, '--', ...process.argv.slice(2)];
    return spawn(electron, args, { stdio: 'inherit', env }).on('exit', quit);
  };
  let app = open();
  process
    .on('SIGTERM', quit)
    .on('SIGINT', quit)
    .on('exit', () => app.kill());

  async function restart() {
    try {
      await ensureNodeBuild();
    } catch (error) {
      say(String(error));
      return;
    }
    app.off('exit', quit).kill();
    await once(app, 'exit');
    app = open();
  }

  let restarting = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  for (const layer of ['src-main', 'src-workers', 'src-shared']) {
    watch(join(root, layer), { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        restarting = restarting.then(restart);
      }, settleMs);
    });
  }
});
