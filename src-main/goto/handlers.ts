import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { type Place, maxRecent } from '@shared/goto/rows';
import type { Handlers } from '@shared/ipc/contract';
import { fs } from '@workers/disk/fs';
import { glanceAt } from '../helpers/glances';
import type { Services } from '../services';
import { cacheFolder } from '../store/folders';
import { Finder } from './finder';

const announceIntervalMs = 120;
/** Unused for this long, the names leave memory. */
const idleMs = 10 * 60_000;
const foldersFromPanes = 10;

const onDisks = (paths: readonly string[]) =>
  paths.filter((path) => isAbsolute(path)).map((path) => resolve(path));

export function createHandlers({ store, send }: Services): Handlers<'goto'> {
  const home = resolve(homedir());
  const file = join(cacheFolder(), 'go-to-file', 'names');
  let finder: Finder | undefined;
  let opened: Promise<Finder> | undefined;
  let near = home;
  let announcing: NodeJS.Timeout | undefined;
  let idleTimer: NodeJS.Timeout | undefined;

  function announce(): void {
    announcing ??= setTimeout(() => {
      announcing = undefined;
      if (finder) send('goto:changed', finder.coverage);
    }, announceIntervalMs);
  }

  async function stop(): Promise<void> {
    const old = finder;
    finder = opened = undefined;
    await old?.stop();
  }

  function stopWhenIdle(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => (finder?.coverage.isWalking ? stopWhenIdle() : void stop()), idleMs).unref();
  }

  /** What was gone to from here, then where the panes have lately been, then the bookmarks. */
  function visited(bookmarks: readonly string[]): Place[] {
    const panes = store.read('files-panes');
    const tabs = [panes.left, panes.right].flatMap(({ tabs: all, activeTab }) => all[activeTab] ?? []);
    const trail = tabs.flatMap(({ path, history }) =>
      [...history.back, path].slice(-foldersFromPanes).reverse(),
    );
    const folders = [...onDisks(trail), ...bookmarks].filter(
      (path) => path !== home && path !== dirname(path),
    );
    const places = [...store.read('goto').recent, ...folders.map((path) => ({ path, isFolder: true }))];
    return places.filter(
      ({ path }, index) => path !== near && places.findIndex((other) => other.path === path) === index,
    );
  }

  async function open(): Promise<Finder> {
    const own = (finder ??= new Finder(file, home, announce));
    const bookmarks = onDisks(store.read('files-settings').bookmarks);
    await own.open([...new Set([home, ...bookmarks])], { near, visited: visited(bookmarks) });
    return own;
  }

  /** If the thread with the names has died, another takes its place. */
  async function withFinder<T>(work: (finder: Finder) => T | Promise<T>): Promise<T> {
    stopWhenIdle();
    const used = (opened ??= open());
    try {
      return await work(await used);
    } catch {
      if (opened === used) void stop();
      return work(await (opened ??= open()));
    }
  }

  return {
    'goto:open': (request) => {
      near = onDisks([request.near ?? home])[0] ?? home;
      opened = undefined;
      return withFinder(({ coverage }) => coverage);
    },
    'goto:refresh': () => withFinder((own) => own.refresh()),
    'goto:search': (search) => withFinder((own) => own.search(search)),
    'goto:glance': (paths) => void glanceAt(paths, false, (glances) => send('goto:glanced', glances)),
    'goto:chosen': (place) => {
      const others = store.read('goto').recent.filter(({ path }) => path !== place.path);
      store.write('goto', { recent: [place, ...others].slice(0, maxRecent) });
    },
    'goto:skipped': () => finder?.problems ?? [],
    'goto:forget': async () => {
      await stop();
      store.write('goto', { recent: [] });
      await fs.promises.rm(dirname(file), { recursive: true, force: true });
    },
  };
}
