// Copies and moves into a zip, inside it, and moves out of it.
import { basename, dirname } from 'node:path';
import { isNamedLikeArchive } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { refusalIn } from '@shared/places/place';
import { type Change, ofKind } from '@shared/transfer/changes';
import { innerJoin, innerName, innerParent } from '@workers/archives/entry-names';
import type { Location } from '@workers/archives/locate';
import { innerOf, wholePath } from '@workers/archives/whole-path';
import { requireValidName } from '@workers/disk/names';
import { outermost } from '@workers/relay/anywhere';
import type { Transfer } from '@workers/transfer/plan';
import type { Ledger } from '../operations/ledger';
import type { RunTask } from '../operations/threads';
import { settings } from './opened';
import { rewriteZip } from './rewriting';
import { planUnpacking } from './unpacking';

type Asked = Transfer & { readonly mayBeName: boolean; readonly verify: boolean };

/** Reads a typed target as `cp` does: unless it is a folder, it is the new path of the only source. */
async function readTarget({ file, inner }: Location, asked: Asked, run: RunTask) {
  const [own, above] = await run('lookInZip', { file, settings, inners: [inner, innerParent(inner)] });
  const isName = asked.mayBeName && asked.sources.length === 1 && own !== 'folder';
  const [folder, name, kind] = isName
    ? [innerParent(inner), innerName(inner), above]
    : [inner, asked.name, own];
  const path = wholePath(file, folder);
  if (kind === 'nested' || (kind === 'file' && isNamedLikeArchive(innerName(folder))))
    throw refusalIn('archive', 'put files');
  if (kind === 'file' || kind === 'link')
    throw new UserError('not-a-folder', `${path} is not a folder.`, path);
  if (name !== undefined) requireValidName(name);
  return { folder, name, isMissing: kind === undefined };
}

/** Checks the target, and gives the work. The sources lie on a disk, or with `isWithin` in the same zip. */
export async function planIntoZip(location: Location, asked: Asked, isWithin: boolean, run: RunTask) {
  const { file } = location;
  const { isMove, verify } = asked;
  const { folder, name, isMissing } = await readTarget(location, asked, run);
  const items = (isMove ? outermost(asked.sources) : [...new Set(asked.sources)]).map((source) => ({
    source: isWithin ? innerOf(file, source) : source,
    target: innerJoin(folder, name ?? basename(source)),
  }));
  if (isWithin && isMove && items.every(({ source, target }) => source === target))
    throw new UserError(
      'bad-input',
      `${items.length === 1 ? `${asked.sources[0]} is` : 'The items are'} already in ${wholePath(file, folder)}.`,
    );
  return {
    folder: wholePath(file, folder),
    name,
    isMissing,
    paths: [...asked.sources, file],
    orders: [],
    async deliver(_ledger: Ledger, runInJob: RunTask, earlier: readonly Change[] = []) {
      const isResumed = ofKind(earlier, 'rewritten', 'replaced').some(
        ({ to }) => basename(to) === basename(file),
      );
      if (isResumed && isWithin) return;
      await rewriteZip(file, { transfer: { items, isMove, isWithin, isResumed }, verify }, runInJob);
    },
  };
}

/** Whether all these paths lie in the zip itself, and not in an archive inside it. */
export async function liesInZip(file: string, inners: readonly string[], run: RunTask): Promise<boolean> {
  return !(await run('lookInZip', { file, settings, inners })).includes('nested');
}

/** Unpacks, and then removes from each zip the files that have arrived and the folders that this has emptied. */
export async function planOutOfZip(asked: Asked, run: RunTask) {
  const zips = await run('locateAll', asked.sources);
  for (const { file, inners } of zips)
    if (!(await liesInZip(file, inners, run))) throw refusalIn('archive', 'move files that are');
  const unpacking = await planUnpacking({ ...asked, isWhole: false, flushes: true }, run);
  return {
    ...unpacking,
    orders: [],
    async deliver(ledger: Ledger, runInJob: RunTask, earlier: readonly Change[] = []) {
      if (ofKind(earlier, 'rewritten').length >= zips.length) return;
      await unpacking.deliver(ledger, runInJob, earlier);
      if (ledger.job.control.isCancelled) return;
      const arrived = ofKind([...earlier, ...ledger.changes], 'copied', 'replaced');
      await runInJob('flushFolders', [...new Set(arrived.map(({ to }) => dirname(to)))]);
      const refused = new Set(ledger.job.problems.map(({ path }) => path));
      for (const { file, inners } of zips) {
        if (refused.has(file)) continue;
        const own = arrived.filter(({ source }) => source?.startsWith(wholePath(file, '/')));
        const removals = own.map(({ source = '' }) => innerOf(file, source));
        const emptied = inners.filter((inner) => !refused.has(wholePath(file, inner)));
        await rewriteZip(file, { removals, emptied }, runInJob, {
          stamp: ofKind(own, 'copied')[0]?.originalStamp,
        });
      }
    },
  };
}
