import { join } from 'node:path';
import { type App, type LaunchOptions, expect } from './app';
import { writeTree } from './folders';
import { jumpTo, paneOf } from './panes';

export function numberedLines(count: number, from = 1) {
  return Array.from({ length: count }, (_, index) => `entry ${from + index} of the log\n`).join('');
}

/** Starts the app on a folder, and gives the parts of the viewer and the editor. */
export async function launchOn(launch: (options: LaunchOptions) => Promise<App>, folder: string) {
  const app = await launch({ args: [folder] });
  const { page } = app;
  await expect(paneOf(page, 'left').cursor).toHaveText('..');
  const dialog = page.locator('.viewer-dialog');
  const content = dialog.locator('[data-content]');
  return {
    ...app,
    dialog,
    content,
    status: dialog.locator('.viewer-status'),
    hit: dialog.locator('.cm-searchMatch-selected'),
    findField: dialog.getByRole('textbox', { name: 'Find', exact: true }),
    /** Presses `key` on a file of the left pane. */
    async open(name: string, key: 'F3' | 'F4', { hasContent = true } = {}) {
      await jumpTo(page, name);
      await page.keyboard.press(key);
      await (hasContent ? expect(content).toBeFocused() : expect(dialog).toBeVisible());
    },
    async close() {
      await page.keyboard.press('Control+W');
      await expect(dialog).toBeHidden();
    },
    async goTo(destination: string) {
      await page.keyboard.press('Control+G');
      await page
        .getByRole('dialog', { name: /^Go to/ })
        .getByRole('textbox')
        .fill(destination);
      await page.keyboard.press('Enter');
    },
  };
}

export function folderIn(sandbox: string, files: Record<string, string | Uint8Array>) {
  return writeTree(join(sandbox, 'files'), files);
}
