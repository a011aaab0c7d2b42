import type { Handlers } from '@shared/ipc/contract';
import { withPlace } from '@shared/find/results';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import { trimCache } from '@workers/documents/cache-upkeep';
import { type ExtractedText, LineCursor } from '@workers/documents/extracted-text';
import type { Services } from '../services';
import { knownLanguages } from './languages';
import { type ShownText, ShownTexts } from './shown-texts';
import { storedCache } from './text-cache';

const pieceLength = 65_536;

/** The same lines, each place named where it begins. A paragraph's number would only repeat the line's. */
function* labelled({ text, places }: ExtractedText): Generator<string> {
  const [lines, labels] = [new LineCursor(text), new LineCursor(places)];
  let piece = '';
  while (lines.next() && labels.next()) {
    piece += `${withPlace(lines.text, labels.text.replace(/^paragraph \d+$/, ''))}\n`;
    if (piece.length < pieceLength) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

export function createHandlers({ store }: Services): Handlers<'documents'> {
  const cache = storedCache(store);
  const texts = {
    viewer: new ShownTexts(cache.folder, 'viewer'),
    'quick-view': new ShownTexts(cache.folder, 'quick-view'),
  };
  const written = new WeakMap<ShownText, Promise<void>>();

  function write(shown: ShownText & { kind: 'document' }): Promise<void> {
    const writing =
      written.get(shown) ??
      fs.promises
        .writeFile(native(shown.file), labelled(shown.extracted), { mode: 0o600 })
        .catch((error: unknown) => Promise.reject(diskError(error, 'write', shown.file)));
    written.set(shown, writing);
    return writing;
  }

  return {
    'documents:text': async ({ path, user, ocrLanguages }) => {
      const shown = await texts[user].get({ path, readsDocuments: true, ocrLanguages, enoughBytes: 0 });
      if (shown.kind === 'document') await write(shown);
      return shown.file;
    },
    'documents:languages': async () => (await knownLanguages()).map(({ code }) => code),
    'documents:trim-cache': async () => trimCache(cache.folder, 1_000_000 * (await cache.limitMb())),
    'documents:clear-cache': async () => void (await trimCache(cache.folder, 0)),
  };
}
