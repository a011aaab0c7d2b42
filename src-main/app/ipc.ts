import { setImmediate } from 'node:timers/promises';
import { type BrowserWindow, ipcMain } from 'electron';
import type { ChannelName, Handlers } from '@shared/ipc/contract';
import { type Reply, UserError, failureOf } from '@shared/failure';
import { describeInvalid } from '@shared/stored-format';
import type { Log } from '../store/log';
import { pageUrl } from './page';

type GroupOf<Name> = Name extends `${infer Group}:${string}` ? Group : never;

/** A group's code is loaded by its first request, so unused features cost nothing at start-up. */
export type HandlerLoaders = { readonly [Group in GroupOf<ChannelName>]: () => Promise<Handlers<Group>> };

type AnyHandlers = Record<string, ((request: unknown) => unknown) | undefined>;

/** The one door into the main process: it checks the sender and the request, and turns errors into replies. */
export function serveRequests(window: BrowserWindow, loaders: HandlerLoaders, log: Log): void {
  const loaded = new Map<string, Promise<unknown>>();
  // Its schemas take a while to build, which can happen while the page's process starts.
  const contract = setImmediate().then(() => import('@shared/ipc/contract'));

  async function answer(name: unknown, request: unknown): Promise<unknown> {
    const { channels } = await contract;
    if (typeof name !== 'string' || !Object.hasOwn(channels, name))
      throw new Error(`Unknown channel ${String(name)}.`);
    // Compiling a schema takes longer than the few checks that it would speed up.
    const checked = channels[name as ChannelName].request.safeParse(request, { jitless: true });
    if (!checked.success)
      throw new UserError('bad-input', `Invalid request to ${name}: ${describeInvalid(checked.error)}.`);
    const group = name.slice(0, name.indexOf(':')) as keyof HandlerLoaders;
    if (!loaded.has(group)) loaded.set(group, loaders[group]());
    return ((await loaded.get(group)) as AnyHandlers)[name]?.(checked.data);
  }

  ipcMain.handle('request', async (event, name: unknown, request: unknown): Promise<Reply<unknown>> => {
    try {
      const frame = event.senderFrame;
      if (frame !== window.webContents.mainFrame || !frame.url.startsWith(pageUrl)) {
        throw new Error('The request did not come from the Twindeck window.');
      }
      return { ok: true, value: await answer(name, request) };
    } catch (error) {
      if (!(error instanceof UserError)) log.error(`${String(name)} failed`, error);
      return { ok: false, error: failureOf(error) };
    }
  });
}
