// Drives the real Electron app, for end-to-end tests and benchmarks.
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, test as base, expect } from '@playwright/test';
import { root } from '../../scripts/setup/project.mjs';
import { makeTemporaryFolder, removeFolder } from './folders';

export { expect };

export interface LaunchOptions {
  /** As after `twindeck`. */
  args?: string[];
  env?: Record<string, string>;
}

/** Starts Twindeck with `sandbox`/data as its data folder and `sandbox`/home as the user's home. */
export async function launchApp(sandbox: string, { args = [], env = {} }: LaunchOptions = {}) {
  const home = join(sandbox, 'home');
  const dataFolder = join(sandbox, 'data');
  mkdirSync(home, { recursive: true });
  const electron = await _electron.launch({
    executablePath: process.env.TWINDECK_ELECTRON,
    args: [root, '--', ...args],
    colorScheme: null,
    env: {
      ...process.env,
      HOME: home,
      XDG_DATA_HOME: join(home, '.local/share'),
      TWINDECK_HOME: dataFolder,
      ...env,
    },
  });
  const child = electron.process();
  const pid = Number(child.pid);
  const exited = once(child, 'exit');
  const page = await electron.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  await page.locator('.shell').waitFor();

  /** Does what the window's close button does. The app may ask a question first. */
  const requestClose = () =>
    electron.evaluate(
      ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows().at(-1)?.close()),
    );

  return {
    electron,
    page,
    home,
    dataFolder,
    /** Uncaught errors in the page. */
    errors,
    exited,
    requestClose,
    async quit() {
      await requestClose();
      await exited;
    },
    /** Ends it as a crash would. */
    async kill() {
      // Playwright starts the app in a process group of its own, so its helper processes can go with it.
      const isRunning = child.exitCode === null && child.signalCode === null;
      if (isRunning) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
      await exited;
    },
    async resize(width: number, height: number) {
      await electron.evaluate(
        ({ BrowserWindow }, size) =>
          BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
        { width, height },
      );
    },
    /** Makes the system's file pickers, which a test cannot drive, answer with this path. */
    async answerPickers(path: string) {
      await electron.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
      }, path);
    },
    clipboardText: () => electron.evaluate(({ clipboard }) => clipboard.readText()),
    /** Runs a command from the palette. */
    async command(title: string) {
      await page.keyboard.press('Control+Shift+P');
      await page.getByRole('combobox', { name: 'Command' }).fill(title);
      await page.keyboard.press('Enter');
    },
    /** What axe-core rates serious or critical on the page as it is now. */
    async accessibilityProblems() {
      await page.evaluate(readFileSync(join(root, 'node_modules/axe-core/axe.min.js'), 'utf8'));
      return page.evaluate<string[]>(`axe.run().then(({ violations }) => violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => id + ': ' + nodes.slice(0, 3).map((node) => node.html.slice(0, 200)).join(' | ')))`);
    },
  };
}

export type App = Awaited<ReturnType<typeof launchApp>>;

/** Launches within one test share their stored data, so a second launch is a restart. */
export const test = base.extend<{ sandbox: string; launch: (options?: LaunchOptions) => Promise<App> }>({
  sandbox: async ({}, use) => {
    const sandbox = makeTemporaryFolder();
    await use(sandbox);
    removeFolder(sandbox);
  },
  launch: async ({ sandbox }, use, info) => {
    const apps: App[] = [];
    await use(async (options) => {
      const app = await launchApp(sandbox, options);
      apps.push(app);
      return app;
    });
    for (const app of apps) {
      if (info.status !== info.expectedStatus && !app.page.isClosed())
        await app.page.screenshot({ path: info.outputPath('failure.png') });
      await app.kill();
    }
    expect(apps.flatMap((app) => app.errors)).toEqual([]);
  },
});
