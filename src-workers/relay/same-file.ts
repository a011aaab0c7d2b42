import { UserError } from '@shared/failure';
import { isServerPath } from '@shared/servers/address';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { temporaryName } from '../disk/temporary';
import type { AskServer } from '../servers/tasks';
import { factsAt, listAt, paths } from './anywhere';
import type { Cargo } from './target';

/**
 * Before anything is overwritten. A server may be this very machine, or go by two names, and has no numbers to know a
 * file by. If so, the temporary file shows beside the source too, and a move would remove its own copy.
 */
export async function refuseIfSame(
  cargo: Cargo,
  target: string,
  temporary: string,
  ask: AskServer,
): Promise<void> {
  if (cargo.facts.kind === 'link' && (await factsAt(target, ask))?.kind === 'file')
    throw new UserError(
      'exists',
      `It is a link, which may lead to the file ${target} that it would replace.`,
      target,
    );
  if (await factsAt(paths.join(paths.parent(cargo.source), paths.name(temporary)), ask))
    throw new UserError('exists', `It is the same file as ${target}.`, target);
}

/** Before a move removes a folder that it has merged into another. A trial folder in the one would show in the other. */
export async function refuseIfSameFolder(source: string, target: string, ask: AskServer): Promise<void> {
  // The source can only be removed if it is empty.
  if ((await listAt(target, ask)).length > 0) return;
  const name = temporaryName();
  const path = paths.join(target, name);
  if (isServerPath(path)) await ask('makeFolder', { path });
  else fs.mkdirSync(native(path));
  const isSame = await factsAt(paths.join(source, name), ask);
  if (isServerPath(path)) await ask('remove', { path, isFolder: true });
  else fs.rmdirSync(native(path));
  if (isSame) throw new UserError('exists', `It is the same folder as ${target}.`, target);
}
