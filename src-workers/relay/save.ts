// Gives a file on a server the content of its edited copy.
import { couldNot, failureOf } from '@shared/failure';
import { temporaryOnServer } from '../servers/place';
import { unlessRefused } from '../servers/refusals';
import { paths } from './anywhere';
import type { Trip } from './trip';

/** False, with nothing changed, if the file no longer has the stamp. A link stays one, and the mode stays too. */
export async function saveOnServer(
  { path, copy, stamp }: { path: string; copy: string; stamp?: string },
  trip: Trip,
): Promise<boolean> {
  const { ask, supervisor } = trip;
  const old = await ask('facts', { path, followsLink: true });
  if (stamp !== undefined && old?.stamp !== stamp) return false;
  const to = old ? await ask('realPath', { path }) : path;
  const temporary = temporaryOnServer(paths.parent(to));
  let isPlaced = false;
  try {
    if (old) await ask('tryWriting', { path: to });
    const like = { mode: old?.mode, modifiedMs: NaN };
    const { shortfalls } = await ask('copyFile', { from: copy, to: temporary, flushes: true, like });
    for (const shortfall of shortfalls) supervisor.note(shortfall, path);
    const hasOwner = old && (await unlessRefused(ask('takeOwnerOf', { path: temporary, model: to })));
    if (hasOwner === false) supervisor.note('owner', path);
    // A change of owner clears the bits that run a program as its owner or group.
    if (hasOwner && (old.mode ?? 0) > 0o777)
      await unlessRefused(ask('setAttributes', { path: temporary, mode: old.mode }));
    isPlaced = await ask('place', { from: temporary, to, replaces: old?.stamp });
  } catch (error) {
    const { code, reason, path: culprit } = failureOf(error);
    if (reason === undefined) throw error;
    throw couldNot(
      code,
      'save',
      path,
      code === 'denied' && culprit === temporary ? 'its folder may not be written to' : reason,
    );
  } finally {
    if (!isPlaced) await ask('discard', temporary).catch(() => {});
  }
  if (isPlaced) trip.record({ what: 'overwritten', to });
  return isPlaced;
}
