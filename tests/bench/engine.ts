import { defaultQuery } from '@shared/find/default-query';
import type { App } from '../support/app';

/** Times a search in the app's own main process, from the request until the window hears that it has ended. */
export async function engineIn({ page }: App) {
  await page.evaluate(
    `twindeck.listen((name, summary) => name === 'find:changed' && summary.ending && globalThis.onEnded?.(summary))`,
  );
  return (query) =>
    page.evaluate(
      async (whole) => {
        const start = performance.now();
        const ended = new Promise((resolve) => (globalThis.onEnded = resolve));
        await globalThis.twindeck.invoke('find:start', { query: whole, order: 'found' });
        const { ending } = await ended;
        if (ending.status !== 'done') throw new Error(`The search ended as ${ending.status}`);
        return performance.now() - start;
      },
      { ...defaultQuery, ...query },
    );
}
