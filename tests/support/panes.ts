import type { Page } from '@playwright/test';

/** The parts of one pane of the Files view. */
export function paneOf(page: Page, side: 'left' | 'right') {
  const pane = page.locator(`.pane[data-side=${side}]`);
  return {
    pane,
    list: pane.getByRole('grid'),
    /** The names in sight, from ".." on. */
    names: pane.locator('.file-name'),
    cursor: pane.locator('[data-cursor] .file-name'),
    marked: pane.locator('.file-row[aria-selected=true] .file-name'),
    /** The last part of the path. */
    folder: pane.locator('[aria-current=location]'),
    tabs: pane.getByRole('tab'),
    status: pane.locator('.pane-status'),
    row: (name: string) =>
      pane
        .getByRole('row')
        .filter({ has: page.locator('.file-name').and(page.getByText(name, { exact: true })) }),
  };
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Moves the active pane's cursor to the first name that begins with `start`. */
export async function jumpTo(page: Page, start: string) {
  await page.keyboard.press('Home');
  await page.keyboard.type(start);
}
