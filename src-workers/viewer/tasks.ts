// What the viewer and the editor ask of a helper process.
import type { RequestTo } from '@shared/ipc/contract';
import { readWholeFile } from '../disk/whole-file';
import { countLines } from './count-lines';
import { compareWithDisk, loadEditable } from './editable';
import { contentStampOf, statIfPresent, withFile } from '../disk/open-file';
import { glyphsOf, offsetOf, placeOf, readPage } from './pages';
import { search } from './search';

export const readFile = ({ path, limitBytes }: { path: string; limitBytes: number }) =>
  readWholeFile(path, limitBytes);

/** Undefined when there is no such file. */
export async function versionOf(path: string) {
  const stats = await statIfPresent(path);
  return stats && { stamp: contentStampOf(stats), modifiedMs: stats.mtimeMs };
}

export const readPages = ({ path, encoding, pages }: RequestTo<'viewer:pages'>) =>
  withFile(path, (file) => Promise.all(pages.map((page) => readPage(file, encoding, page))));

export const readBytes = ({ path, encoding, offset, length }: RequestTo<'viewer:bytes'>) =>
  withFile(path, async (file) => {
    const bytes = await file.read(offset, length);
    return { bytes, glyphs: glyphsOf(bytes, encoding) };
  });

export const readPiece = ({ path, offset, length }: { path: string; offset: number; length: number }) =>
  withFile(path, async ({ read, sizeBytes }) => ({ bytes: await read(offset, length), sizeBytes }));

export const findPlace = ({ path, encoding, offset }: RequestTo<'viewer:place-of'>) =>
  withFile(path, (file) => placeOf(file, encoding, offset));

export const findOffset = ({ path, encoding, place }: RequestTo<'viewer:offset-of'>) =>
  withFile(path, (file) => offsetOf(file, encoding, place));

export const countLinesIn = ({ path, encoding, from, until }: RequestTo<'viewer:count-lines'>) =>
  withFile(path, (file) => countLines(file, encoding, from, until));

export const searchStep = (step: RequestTo<'viewer:search'>) =>
  withFile(step.path, (file) => search(file, step));

export const timeRegex = ({ source, matchesCase, text }: RequestTo<'viewer:time-regex'>) =>
  void text.replace(new RegExp(source, matchesCase ? 'gmu' : 'gimu'), '');

export const loadText = ({ path, encoding }: RequestTo<'viewer:load'>) => loadEditable(path, encoding);

export const compareText = ({ path, version }: RequestTo<'viewer:compare'>) => compareWithDisk(path, version);
