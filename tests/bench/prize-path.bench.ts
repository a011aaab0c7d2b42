// The search and the reader are timed in this process, on a dealt board and a drawn screenshot. An edit is
// timed in the real window, from the click to the end of the first frame that shows the new chart.
import { dealBoard } from '@shared/games/prize-path/board';
import { readScreenshot } from '@shared/games/prize-path/screenshot/read';
import { analyse } from '@shared/games/prize-path/search';
import { createRandom } from '@shared/games/random';
import { expect, test } from '../support/app';
import { chooseEntry, openGame } from '../support/arcade';
import { boardScene, render } from '../support/prize-screenshot';
import { cellsOf } from '../support/puzzles';
import { median, report } from './measure';

const board = dealBoard(createRandom(1));

function medianMs(rounds: number, work: () => unknown): number {
  return median(
    Array.from({ length: rounds }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

test('Prize Path', async ({ launch }) => {
  const picture = render(boardScene(board), 1041);
  report(
    'Prize Path: search of 507,328 paths',
    medianMs(15, () => analyse(board)),
    ' ms',
    { atMost: 100 },
  );
  report(
    'Prize Path: reading a decoded screenshot, 1,041 px wide',
    medianMs(9, () => readScreenshot(picture)),
    ' ms',
  );

  const { page } = await openGame(launch, 'prize-path');
  await chooseEntry(page, 'Analyse a board');
  await expect(page.getByText('all 507,328 paths')).toBeVisible();
  const times: number[] = [];
  for (let cell = 0; cell < 30; cell++) {
    const editToFrame = cellsOf(page, 'Board')
      .nth(cell)
      .evaluate(async (button: HTMLElement) => {
        // A progress bar takes the chart's place during a slow search.
        const chartText = () => document.querySelector('.prize-chart')?.textContent;
        const before = chartText();
        const start = performance.now();
        button.click();
        while ((chartText() ?? before) === before) await new Promise(requestAnimationFrame);
        // A task queued from a frame callback runs once that frame has been painted.
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      });
    times.push(await editToFrame);
  }
  report(
    'Prize Path: from an edit to the new analysis on screen',
    median(times),
    ' ms',
    { atMost: 100 },
    `(slowest of 30: ${Math.max(...times).toFixed(0)} ms)`,
  );
});
