import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { imageLimitBytes } from '@shared/viewer/viewing';
import { askAbout, whileDiskAnswers, within } from '../helpers/patience';
import { askHelper } from '../helpers/pool';

/** A step normally takes a tenth of a second; only a runaway regular expression takes this long. */
const regexLimitMs = 5000;

const regexWatchdog = () =>
  within(
    regexLimitMs,
    new UserError('bad-input', 'This regular expression takes too long. Make it simpler.'),
  );

export function createHandlers(): Handlers<'viewer'> {
  return {
    'viewer:inspect': (path) => askAbout(path, 'inspectViewed', path),
    'viewer:stamp': async (path) => (await askAbout(path, 'versionOf', path))?.stamp,
    'viewer:pages': (request) => askAbout(request.path, 'readPages', request),
    async 'viewer:bytes'(request) {
      const { bytes, glyphs } = await askAbout(request.path, 'readBytes', request);
      return { bytes: new Uint8Array(bytes), glyphs };
    },
    'viewer:image': async (path) =>
      new Uint8Array(await askAbout(path, 'readFile', { path, limitBytes: imageLimitBytes })),
    'viewer:place-of': (request) => askAbout(request.path, 'findPlace', request),
    'viewer:offset-of': (request) => askAbout(request.path, 'findOffset', request),
    'viewer:count-lines': (request) => askAbout(request.path, 'countLinesIn', request),
    'viewer:search': (step) =>
      step.query.isRegex
        ? askHelper('searchStep', step, regexWatchdog())
        : askAbout(step.path, 'searchStep', step),
    'viewer:time-regex': (request) => askHelper('timeRegex', request, regexWatchdog()),
    'viewer:load': (request) => askAbout(request.path, 'loadText', request),
    'viewer:compare': (request) => askAbout(request.path, 'compareText', request),
    'viewer:save': (request) =>
      whileDiskAnswers(request.path, 'writing', (signal) => askHelper('saveText', request, signal)),
  };
}
