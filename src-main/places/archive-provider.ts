import type { Location } from '@workers/archives/locate';
import { Reader, readerFor, settings } from '../archives/opened';
import { planUnpacking } from '../archives/unpacking';
import type { Provider } from './provider';

/** Apart from those that list, so that viewing a large file does not hold up a pane. */
const fetcher = new Reader();

export function archiveProvider(location: Location): Provider {
  const opening = { ...location, settings };
  return {
    kind: 'archive',
    list(source, _detail, signal) {
      const flat = source.kind === 'flat' ? source : undefined;
      const insists = source.kind !== 'folder' || source.isForced;
      const path = 'path' in source ? source.path : location.file;
      return readerFor(location.file).run('list', { ...opening, flat, insists }, path, signal);
    },
    measure: (path, signal) => readerFor(location.file).run('measure', opening, path, signal),
    send: (sending, run) => planUnpacking({ ...sending, isWhole: false }, run),
    fetch: (path, fetching, signal) => fetcher.run('borrow', { ...opening, ...fetching }, path, signal),
    unlock(path, password) {
      settings[path] = { ...settings[path], password };
    },
  };
}
