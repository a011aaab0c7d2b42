import type { App } from '../support/app';

/** From the window's request until the window hears that the file operation has ended. */
export function timeOperation({ page }: App, channel: string, request: object) {
  return page.evaluate<number>(`new Promise((resolve, reject) => {
    const start = performance.now();
    twindeck.listen((event) => event === 'transfer:changed' && resolve(performance.now() - start));
    twindeck.invoke('${channel}', ${JSON.stringify(request)})
      .then((reply) => reply.ok || reject(new Error(reply.error.message)));
  })`);
}
