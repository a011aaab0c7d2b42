import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { largeSheet } from '../support/gradebooks';
import { median, report, timeProgram } from './measure';

test('editing 500 students × 80 subjects', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'large.csv': largeSheet(500, 80) });
  const app = await launch({ args: ['--view', 'grades'] });
  const { page } = app;
  await app.answerPickers(join(sandbox, 'large.csv'));
  await page.getByRole('button', { name: 'Open or import…' }).click();
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('grid')).toBeFocused();
  await app.answerPickers(join(sandbox, 'large.gradebook'));

  // A timer waits for whatever task is running, so the widest gap between its ticks bounds the longest task.
  await page.evaluate(() => {
    let [last, widest] = [performance.now(), 0];
    setInterval(() => {
      widest = Math.max(widest, performance.now() - last);
      last = performance.now();
    }, 1);
    Object.assign(window, { takeWidestGap: () => [widest, (widest = 0)][0] });
  });
  async function measure(name: string, keys: readonly string[], pauseMs = 30) {
    await page.evaluate('takeWidestGap()');
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(pauseMs);
    }
    // Long enough for the recovery draft to be written.
    await page.waitForTimeout(700);
    report(`Grades, 500 × 80, longest task: ${name}`, await page.evaluate<number>('takeWidestGap()'), ' ms', {
      atMost: 50,
    });
  }
  const times = (count: number, ...keys: string[]) => Array.from({ length: count }, () => keys).flat();

  await measure('typing', ['ArrowRight', ...times(15, '7', '7', 'Enter', '8', '8', 'Tab')]);
  await expect(page.locator('#grades-cell-0-1')).toHaveText('77');
  await measure('paging', [...times(10, 'PageDown'), 'Control+End', 'Control+Home'], 60);
  await measure(
    'sort, undo, redo',
    ['Alt+ArrowDown', 'ArrowRight', 'Alt+ArrowUp', ...times(3, 'Control+Z', 'Control+Y')],
    100,
  );
  await measure('copy and clear all', ['Control+A', 'Control+C', 'Delete'], 300);
  await expect(page.locator('#grades-cell-0-1')).toHaveText('');
  await measure('paste all', ['Control+V'], 500);
  await expect(page.locator('#grades-cell-0-1')).toHaveText('50');
  await measure('save', ['Control+S']);
  await expect(page).toHaveTitle(/^large\.gradebook/);
});

test('export time grows linearly', async ({ sandbox }) => {
  const timesMs: number[] = [];
  for (const students of [1, 500, 2000]) {
    writeTree(sandbox, { 'in.csv': largeSheet(students, 80) });
    const args = [
      join(root, 'scripts/twindeck.mjs'),
      'grades',
      join(sandbox, 'in.csv'),
      '-o',
      join(sandbox, 'out.xlsx'),
    ];
    const runs: number[] = [];
    while (runs.length < 3) runs.push(await timeProgram(process.execPath, args));
    timesMs.push(median(runs));
    report(`twindeck grades, ${students} × 80, CSV to xlsx`, median(runs), ' ms');
  }
  const [startMs = 0, smallMs = 0, largeMs = 0] = timesMs;
  report('Export time a student, 2,000 against 500', (largeMs - startMs) / (smallMs - startMs) / 4, '×', {
    atMost: 1.25,
  });
});
