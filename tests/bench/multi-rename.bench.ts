// How the preview of 10,000 names keeps up with typing.
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';
import { median, note, percentile, report } from './measure';

test('typing a pattern over 10,000 files', async ({ launch, sandbox }) => {
  const names = Array.from({ length: 10_000 }, (_, index) => [`IMG_${index} at the lake.JPG`, '']);
  const { page } = await launch({ args: [writeTree(`${sandbox}/files`, Object.fromEntries(names))] });
  await expect(paneOf(page, 'left').names.nth(1)).toBeVisible();
  await press(page, 'Control+M');
  const firstName = page.getByRole('dialog').locator('[data-row="0"] > :nth-child(2)');
  await expect(firstName).toBeVisible();
  await page.keyboard.insertText('[YMD] [F][N5-] [C:5] ');
  await expect(firstName).toContainText('00001');

  await page.evaluate(`{
    let keyMs, frameMs = performance.now();
    window.timings = { delays: [], frames: [] };
    addEventListener('keydown', (event) => (keyMs = event.timeStamp), true);
    new MutationObserver(() => timings.delays.push(performance.now() - keyMs))
      .observe(document.querySelector('.tool-rows'), { subtree: true, childList: true, characterData: true });
    requestAnimationFrame(function tick() {
      timings.frames.push(performance.now() - frameMs);
      frameMs = performance.now();
      requestAnimationFrame(tick);
    });
  }`);
  let typed = '';
  for (const letter of 'abcdefghijklmnopqrstuvwxyz0123456789') {
    await page.keyboard.press(letter);
    await expect(firstName).toContainText((typed += letter), { ignoreCase: true });
  }

  const { delays, frames } = await page.evaluate<Record<'delays' | 'frames', number[]>>('timings');
  report('Multi-rename: from a key to 10,000 new names', median(delays), ' ms', { atMost: 100 });
  note(
    'A frame meanwhile, 95th percentile',
    percentile(frames, 95),
    ' ms',
    { atMost: 33 },
    `(longest ${Math.max(...frames).toFixed(0)} ms)`,
  );
});
