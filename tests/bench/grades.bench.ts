// Editing: real key presses in the window, with the longest task of its main thread taken from Chromium's trace.
// Export: the whole command, median of three runs; a one-student run is subtracted as start-up.
import { join } from 'node:path';
import { plural } from '@shared/text/format';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { largeSheet } from '../support/gradebooks';
import { median, report, timeProgram } from './measure';

/** `dur` is wall time and `tdur` the thread's processor time, in microseconds. */
type TraceEvent = Partial<
  Record<'pid' | 'tid' | 'dur' | 'tdur', number> & { name: string; args: { name?: string } }
>;

test('editing 500 students × 80 subjects', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'large.csv': largeSheet(500, 80) });
  const app = await launch({ args: ['--view', 'grades'] });
  const { page } = app;
  await app.answerPickers(join(sandbox, 'large.csv'));
  await page.getByRole('button', { name: 'Open or import…' }).click();
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('grid')).toBeFocused();
  await app.answerPickers(join(sandbox, 'large.gradebook'));

  const session = await page.context().newCDPSession(page);
  let events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => (events = events.concat(value as TraceEvent[])));

  async function measure(name: string, keys: readonly string[], pauseMs = 30) {
    events = [];
    await session.send('Tracing.start', {
      traceConfig: {
        includedCategories: ['disabled-by-default-devtools.timeline'],
        excludedCategories: ['*'],
      },
    });
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(pauseMs);
    }
    // Long enough for the recovery draft to be written.
    await page.waitForTimeout(700);
    await Promise.all([
      new Promise((done) => session.once('Tracing.tracingComplete', done)),
      session.send('Tracing.end'),
    ]);
    const main = events.find(({ args }) => args?.name === 'CrRendererMain');
    const tasks = events.filter(
      (event) => event.name === 'RunTask' && event.pid === main?.pid && event.tid === main?.tid,
    );
    expect(tasks.length).toBeGreaterThan(keys.length);
    const longestMs = (field: 'dur' | 'tdur') => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000;
    report(
      `Longest window task: ${name}`,
      longestMs('dur'),
      ' ms',
      { atMost: 50 },
      `(${longestMs('tdur').toFixed(0)} ms of processor time)`,
    );
  }
  const times = (count: number, ...keys: string[]) => Array.from({ length: count }, () => keys).flat();

  await measure('typing', ['ArrowRight', ...times(15, '7', '7', 'Enter', '8', '8', 'Tab')]);
  await expect(page.locator('#grades-cell-0-1')).toHaveText('77C');
  await measure('paging', [...times(10, 'PageDown'), 'Control+End', 'Control+Home'], 60);
  await measure(
    'sort, undo, redo',
    ['Alt+ArrowDown', 'ArrowRight', 'Alt+ArrowUp', ...times(3, 'Control+Z', 'Control+Y')],
    100,
  );
  await measure('copy and clear all', ['Control+A', 'Control+C', 'Delete'], 300);
  await expect(page.locator('#grades-cell-0-1')).toHaveText('');
  await measure('paste all', ['Control+V'], 500);
  await expect(page.locator('#grades-cell-0-1')).toHaveText('50F');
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
    report(`CSV to xlsx on the command line, ${plural(students, 'student')}`, median(runs), ' ms');
  }
  const [startMs = 0, smallMs = 0, largeMs = 0] = timesMs;
  report(
    'Export time for each student, 2,000 against 500',
    (largeMs - startMs) / (smallMs - startMs) / 4,
    '×',
    {
      atMost: 1.25,
    },
  );
});
