// Launch against an Electron app that only opens an empty window. No debugger is attached to either: both
// load the same probe, which reports the first frame that shows what is waited for.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { isRoot, root } from '../../scripts/setup/project.mjs';
import { test } from '../support/app';
import { writeTree } from '../support/folders';
import { alternate, reportRatio } from './measure';

const probe = `
const { app } = require('electron');
app.on('web-contents-created', (_event, contents) => contents.once('dom-ready', async () => {
  await contents.mainFrame.executeJavaScript(\`new Promise((resolve) => {
    const check = () => (\${process.env.READY_WHEN}) ? setTimeout(resolve) : requestAnimationFrame(check);
    requestAnimationFrame(check);
  })\`);
  process.stdout.write('ready', () => app.exit());
}));`;

const emptyApp = `
const { app, BrowserWindow, Menu } = require('electron');
Menu.setApplicationMenu(null);
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile('index.html'));`;

const panesAreUsable = `document.querySelectorAll('.file-row[data-cursor]').length === 2 && document.activeElement.matches('.file-list')`;

test('launch to usable panes', async ({ sandbox }) => {
  writeTree(sandbox, {
    'probe.cjs': probe,
    'empty/package.json': '{ "name": "empty", "main": "main.cjs" }',
    'empty/main.cjs': emptyApp,
    'empty/index.html': '<!doctype html>',
    ...Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`home/file ${index}.txt`, ''])),
  });
  const time = (app: string, readyWhen: string) => async () => {
    const env = {
      ...process.env,
      HOME: join(sandbox, 'home'),
      TWINDECK_HOME: join(sandbox, 'data'),
      READY_WHEN: readyWhen,
    };
    const args = [...(isRoot ? ['--no-sandbox'] : []), '-r', join(sandbox, 'probe.cjs'), app];
    const start = performance.now();
    const child = spawn(process.env.TWINDECK_ELECTRON ?? 'electron', args, {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const closed = once(child, 'close');
    await Promise.race([
      once(child.stdout, 'data'),
      closed.then(() => Promise.reject(new Error(`${app} never showed.`))),
    ]);
    const elapsedMs = performance.now() - start;
    await closed;
    return elapsedMs;
  };
  // One launch differs from the next by a tenth or more.
  const rounds = 31;
  const result = await alternate(time(root, panesAreUsable), time(join(sandbox, 'empty'), 'true'), rounds);
  reportRatio('Launch to usable panes ÷ an empty Electron window', result, 1.5);
});
