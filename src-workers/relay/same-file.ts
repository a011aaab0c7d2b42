import { UserError } from '@shared/failure';
import type { AskServer } from '../servers/tasks';
import { factsAt, paths } from './anywhere';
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
