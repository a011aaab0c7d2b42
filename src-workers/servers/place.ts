// Gives an entry on a server its name. Whatever moment the connection breaks at, the same request can be made again.
import { randomBytes } from 'node:crypto';
import { UserError } from '@shared/failure';
import { pathsFor } from '@shared/files/paths';
import { mostLookedThrough } from '@shared/servers/limits';
import { isGone, ownerNamedIn, temporaryName } from '../disk/temporary';
import type { Call } from './call';
import { isBreak, unlessRefused } from './refusals';
import type { Session } from './session';

const paths = pathsFor('linux');

export interface Placing {
  readonly from: string;
  readonly to: string;
  /** The stamp of what may be overwritten. */
  readonly replaces?: string;
  /** Otherwise it is looked for first, since some servers' rename overwrites, against the protocol. */
  readonly isFree?: boolean;
}

interface Begun {
  /** Where the old file waits, on a server that cannot replace it in one step. */
  aside?: string;
}

/** By `from`: those whose outcome is not known. */
const inDoubt = new Map<string, Begun>();

export const temporaryOnServer = (folder: string) => paths.join(folder, temporaryName());

/** In plain sight and never cleared away, since after a kill it may be the only copy. */
function asideFor(path: string): string {
  const ending = Array.from(paths.name(path)).slice(-50).join('');
  return paths.join(paths.parent(path), `kept-${randomBytes(6).toString('hex')}-${ending}`);
}

async function rename(
  { from, to, replaces, isFree }: Placing,
  begun: Begun,
  session: Session,
): Promise<boolean> {
  const there = isFree ? undefined : await session.facts(to);
  if (there && there.stamp !== replaces) return false;
  if (there) {
    if (await unlessRefused(session.renameOver(from, to).then(() => true))) return true;
    await session.rename(to, (begun.aside = asideFor(to)));
  }
  try {
    await session.rename(from, to);
    return true;
  } catch (error) {
    if (isBreak(error) || !(await session.facts(to))) throw error;
    return false;
  }
}

async function putBack(aside: string | undefined, path: string, session: Session): Promise<void> {
  if (aside === undefined || !(await session.facts(aside))) return;
  if (!(await unlessRefused(session.rename(aside, path).then(() => true))))
    throw new UserError('other', `${path} could not get its name back, and is now ${aside}.`, path);
}

/** False if something else has the name. */
export async function place(placing: Placing, call: Call): Promise<boolean> {
  const { from, to } = placing;
  const session = await call.session(to);
  const earlier = inDoubt.get(from);
  const begun = earlier ?? {};
  inDoubt.set(from, begun);
  let isPlaced = false;
  try {
    const hadArrived = earlier && !(await session.facts(from)) && (await session.facts(to));
    isPlaced = Boolean(hadArrived) || (await rename(placing, begun, session));
  } catch (error) {
    if (isBreak(error)) throw error;
    inDoubt.delete(from);
    await putBack(begun.aside, to, session);
    throw error;
  }
  if (!isPlaced) await putBack(begun.aside, to, session);
  else if (begun.aside) await unlessRefused(session.remove(begun.aside, false));
  inDoubt.delete(from);
  return isPlaced;
}

/** Clears away the temporary files of this machine's processes that were killed. */
export async function discardLeftovers(folder: string, call: Call): Promise<void> {
  const session = await call.session(folder);
  for (const { name, flaw } of (await unlessRefused(session.list(folder, mostLookedThrough))) ?? []) {
    const owner = flaw ? undefined : ownerNamedIn(name);
    if (owner && isGone(owner)) await unlessRefused(session.remove(paths.join(folder, name), false));
  }
}
