// A zip on a disk: an archive that can also be changed.
import { basename, dirname, join, sep } from 'node:path';
import { UserError } from '@shared/failure';
import type { NewName } from '@shared/rename/plan';
import { innerJoin, innerParent } from '@workers/archives/entry-names';
import type { Location } from '@workers/archives/locate';
import { innerOf } from '@workers/archives/whole-path';
import { requireValidName } from '@workers/disk/names';
import type { ZipEdits } from '@workers/packing/zip-edits';
import { readerFor, settings } from '../archives/opened';
import { rewriteZip } from '../archives/rewriting';
import { liesInZip, planIntoZip, planOutOfZip } from '../archives/zip-deliveries';
import type { RunTask } from '../operations/threads';
import { archiveProvider } from './archive-provider';
import type { Provider } from './provider';

export function zipProvider(location: Location): Provider {
  const { file } = location;
  const archive = archiveProvider(location);

  /** For a change that someone waits for. False if something is in the way that they are to be asked about. */
  async function change(edits: ZipEdits, run: RunTask): Promise<boolean> {
    const outcome = await rewriteZip(file, edits, run);
    if (outcome === 'left') throw new UserError('other', `${basename(file)} was left as it was.`, file);
    return outcome === 'done';
  }

  function pairFor({ path, name }: NewName) {
    requireValidName(name);
    const source = innerOf(file, path);
    return { source, target: innerJoin(innerParent(source), name) };
  }

  return {
    ...archive,
    kind: 'zip',
    send: (sending, run) => (sending.isMove ? planOutOfZip(sending, run) : archive.send(sending, run)),
    receive: (sending, run) => planIntoZip(location, sending, false, run),
    async shift(sending, run) {
      if (!sending.sources.every((source) => source.startsWith(file + sep))) return undefined;
      const inners = sending.sources.map((source) => innerOf(file, source));
      return (await liesInZip(file, inners, run)) ? planIntoZip(location, sending, true, run) : undefined;
    },
    stampOf: (path, signal) =>
      readerFor(file).run('stampAt', { file, settings, inner: innerOf(file, path) }, path, signal),
    store: ({ path, copy, stamp }, _ledger, run) =>
      change({ edited: { source: copy, target: innerOf(file, path), stamp } }, run),
    async write({ path, kind }, run) {
      requireValidName(basename(path));
      await change({ made: { target: innerOf(file, path), kind } }, run);
    },
    async rename({ path, name, overwrite }, run) {
      const renames = [{ ...pairFor({ path, name }), overwrites: overwrite }];
      return (await change({ renames }, run)) ? join(dirname(path), name) : undefined;
    },
    surveyNames(paths, run) {
      const stranger = paths.find((path) => !path.startsWith(file + sep));
      if (stranger === undefined) return run('surveyInZip', { file, settings, paths });
      throw new UserError(
        'bad-input',
        `${stranger} is not in ${file}. Rename the items of each archive in turn.`,
        stranger,
      );
    },
    async renameAll(batch, run) {
      if (!(await change({ renames: batch.map(pairFor) }, run)))
        throw new UserError(
          'exists',
          `One of the new names has been taken in ${file}, so nothing was renamed.`,
          file,
        );
    },
    stampsBelow: (paths, _ledger, run) => run('stampArchives', paths),
    async remove(paths, { stamps }, _ledger, run) {
      for (const zip of await run('locateAll', paths))
        await rewriteZip(zip.file, { removals: zip.inners }, run, { stamp: stamps?.[zip.file] });
    },
  };
}
