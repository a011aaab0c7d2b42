// The roots of a comparison in which a server or an archive takes part.
import { UserError, couldNot } from '@shared/failure';
import { isServerPath, pathOnServer } from '@shared/servers/address';
import type { Side } from '@shared/sync/comparison';
import { realPath } from '../disk/lossless';
import { resolveInside } from '../places/resolve';
import { factsAt, listAt, paths, refuseIfInArchive } from '../relay/anywhere';
import type { Trip } from '../relay/trip';
import { unlessRefused } from '../servers/refusals';
import { type Roots, identityOfRoot, nested, replacedRoot } from './roots';

/** Changes when the folder is no longer the one that was compared. Undefined if there is none. */
export async function identityAt(root: string, { ask }: Trip): Promise<string | undefined> {
  const resolved = resolveInside(root);
  if ('location' in resolved) return (await factsAt(resolved.location.file, ask, true))?.stamp;
  const facts = await factsAt(root, ask, true);
  if (facts?.kind !== 'folder') await refuseIfInArchive(root, ask);
  if (facts && facts.kind !== 'folder') throw new UserError('not-a-folder', `${root} is not a folder.`, root);
  return facts && (isServerPath(root) ? ask('realPath', { path: root }) : identityOfRoot(root));
}

/**
 * A server may be this very machine, or go by two names. So two roots count as nested if their paths say so whatever
 * the hosts, and the inner one looks the same by both ways.
 */
async function refuseIfNested(roots: Record<Side, string>, { ask }: Trip): Promise<void> {
  const own = async (root: string) =>
    isServerPath(root) ? pathOnServer(await ask('realPath', { path: root })) : realPath(root);
  const look = async (folder: string) => {
    const facts = await unlessRefused(factsAt(folder, ask, true));
    const listed =
      facts?.kind === 'file' ? [{ ...facts, name: '' }] : await unlessRefused(listAt(folder, ask));
    const lines = listed?.map(
      ({ name, sizeBytes, modifiedMs }) => `${name} ${sizeBytes} ${Math.floor(modifiedMs / 1000)}`,
    );
    return lines?.toSorted().join('/');
  };
  const [left, right] = [await own(roots.left), await own(roots.right)];
  for (const [outer, inner, above, below] of [
    [roots.left, roots.right, left, right],
    [roots.right, roots.left, right, left],
  ] as const) {
    if (above === below || !paths.contains(above, below)) continue;
    const throughOuter = await look(paths.resolve(outer, `./${below.slice(above.length)}`));
    if (throughOuter !== undefined && throughOuter === (await look(inner))) throw nested(inner, outer);
  }
}

/** The root, or the archive that it lies in. */
function holderOf(root: string): string {
  const resolved = resolveInside(root);
  return 'location' in resolved ? resolved.location.file : root;
}

/** Throws a UserError if the folders cannot be compared. */
export async function checkListedRoots(
  { left, right, makesRight }: Record<Side, string> & { makesRight?: boolean },
  trip: Trip,
): Promise<Roots['identities']> {
  const missing = (root: string) => couldNot('not-found', 'open', root, 'it does not exist');
  if (left === right) throw new UserError('bad-input', `${left} and ${right} are the same folder.`, left);
  const identities = { left: await identityAt(left, trip), right: await identityAt(right, trip) };
  if (identities.left === undefined) throw missing(left);
  if (paths.contains(left, right)) throw nested(right, left);
  if (paths.contains(right, left)) throw nested(left, right);
  if (identities.right === undefined) {
    if (!makesRight || (await identityAt(paths.parent(right), trip)) === undefined) throw missing(right);
  } else await refuseIfNested({ left: holderOf(left), right: holderOf(right) }, trip);
  return identities;
}

export async function requireSameListedRoots(roots: Roots, trip: Trip): Promise<void> {
  for (const side of ['left', 'right'] as const) {
    const identity = roots.identities[side];
    if (identity !== undefined && (await identityAt(roots[side], trip)) !== identity)
      throw replacedRoot(roots[side]);
  }
}
