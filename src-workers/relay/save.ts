// Gives a file on a server the content of its edited copy.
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
    const like = { mode: old?.mode, modifiedMs: NaN };
    const { shortfalls } = await ask('copyFile', { from: copy, to: temporary, flushes: true, like });
    for (const shortfall of shortfalls) supervisor.note(shortfall, path);
    // Only root may give a file away.
    if (old) await unlessRefused(ask('takeOwnerOf', { path: temporary, model: to }));
    isPlaced = await ask('place', { from: temporary, to, replaces: old?.stamp });
  } finally {
    if (!isPlaced) await ask('discard', temporary).catch(() => {});
  }
  if (isPlaced) trip.record({ what: 'overwritten', to });
  return isPlaced;
}
