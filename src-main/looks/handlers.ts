import { join } from 'node:path';
import type { Handlers } from '@shared/ipc/contract';
import type { LookUser } from '@shared/looks/look';
import { trimCache } from '@workers/documents/cache-upkeep';
import type { LookInput, LookTask } from '@workers/looks/tasks';
import type { Services } from '../services';
import { cacheFolder } from '../store/folders';
import { offerMedia } from './media';
import { LookReader } from './reader';
import { tagsOf } from './tags';
import { Thumbnails } from './thumbnails';

/** Work on a file that is no longer shown has this long to end by itself, and so save its process. */
const graceMs = 300;

interface Desk {
  readonly reader: LookReader;
  readonly path: string;
  readonly aborter: AbortController;
}

export function createHandlers({ store }: Services): Handlers<'looks'> {
  const cache = {
    folder: join(cacheFolder(), 'thumbnails'),
    limitMb: () => store.read('thumbnails').limitMb,
  };
  const thumbnails = new Thumbnails(cache);
  const tagReader = new LookReader();
  const desks = new Map<LookUser, Desk>();

  function deskFor(user: LookUser, path: string): Desk {
    const before = desks.get(user);
    if (before?.path === path) return before;
    setTimeout(() => before?.aborter.abort(), graceMs).unref();
    const desk = { reader: before?.reader ?? new LookReader(), path, aborter: new AbortController() };
    desks.set(user, desk);
    return desk;
  }

  const task =
    <Task extends LookTask>(name: Task) =>
    (request: LookInput<Task> & { path: string; user: LookUser }) => {
      const { reader, aborter } = deskFor(request.user, request.path);
      return reader.ask(request.path, name, request, aborter.signal);
    };

  return {
    'looks:pages': task('pages'),
    'looks:draw-page': task('drawPage'),
    'looks:match-page': task('matchPage'),
    'looks:find-page': task('findPage'),
    'looks:picture': task('picture'),
    'looks:tables': task('tables'),
    'looks:markdown': task('markdown'),
    'looks:mail': task('mail'),
    'looks:media': ({ user, path }) => offerMedia(user, path),
    'looks:tags': (paths) => tagsOf(tagReader, paths),
    'looks:thumbnail': (path) => thumbnails.sourceOf(path),
    'looks:keep-thumbnail': ({ key, bytes }) => thumbnails.keep(key, bytes),
    'looks:trim-cache': () => trimCache(cache.folder, 1_000_000 * cache.limitMb()),
    'looks:clear-cache': async () => void (await trimCache(cache.folder, 0)),
  };
}
