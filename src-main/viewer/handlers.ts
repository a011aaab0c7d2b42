import type { Handlers, RequestTo, ValueFrom } from '@shared/ipc/contract';
import { type Reply, UserError, valueOrThrow } from '@shared/ipc/failure';
import { imageLimitBytes } from '@shared/viewer/viewing';
import { readWholeFile } from '@workers/disk/whole-file';
import { inspect } from '@workers/viewer/inspect';
import { stampOf, statIfPresent, withFile } from '@workers/viewer/open-file';
import { glyphsOf, offsetOf, placeOf, readPage } from '@workers/viewer/pages';
import type { TaskName } from '@workers/viewer/viewer.worker';
import { withPool } from '../jobs/pools';
import type { Services } from '../services';

/** A step normally takes a tenth of a second; only a runaway regular expression takes this long. */
const regexLimitMs = 5000;

async function inWorker<Name extends TaskName>(name: Name, request: RequestTo<Name>, signal?: AbortSignal) {
  const reply: Reply<ValueFrom<Name>> = await withPool('viewer', 1, (pool) =>
    pool.run({ name, request }, { signal }),
  );
  return valueOrThrow(reply);
}

/** Only for tasks that write nothing, since the thread is killed. */
async function withWatchdog<Name extends TaskName>(name: Name, request: RequestTo<Name>) {
  const watchdog = AbortSignal.timeout(regexLimitMs);
  try {
    return await inWorker(name, request, watchdog);
  } catch (error) {
    if (!watchdog.aborted) throw error;
    throw new UserError('bad-input', 'This regular expression takes too long. Make it simpler.');
  }
}

export function createHandlers(_services: Services): Handlers<'viewer'> {
  return {
    'viewer:inspect': inspect,
    'viewer:stamp': async (path) => {
      const stats = await statIfPresent(path);
      return stats && stampOf(stats);
    },
    'viewer:pages': ({ path, encoding, pages }) =>
      withFile(path, (file) => Promise.all(pages.map((page) => readPage(file, encoding, page)))),
    'viewer:bytes': ({ path, encoding, offset, length }) =>
      withFile(path, async (file) => {
        const bytes = await file.read(offset, length);
        return { bytes, glyphs: glyphsOf(bytes, encoding) };
      }),
    'viewer:image': async (path) => new Uint8Array(await readWholeFile(path, imageLimitBytes)),
    'viewer:place-of': ({ path, encoding, offset }) =>
      withFile(path, (file) => placeOf(file, encoding, offset)),
    'viewer:offset-of': ({ path, encoding, place }) =>
      withFile(path, (file) => offsetOf(file, encoding, place)),
    'viewer:count-lines': (request) => inWorker('viewer:count-lines', request),
    'viewer:search': (step) => (step.query.isRegex ? withWatchdog : inWorker)('viewer:search', step),
    'viewer:time-regex': (request) => withWatchdog('viewer:time-regex', request),
    'viewer:load': (request) => inWorker('viewer:load', request),
    'viewer:compare': (request) => inWorker('viewer:compare', request),
    'viewer:save': (request) => inWorker('viewer:save', request),
  };
}
