// A path is resolved once, to the provider that serves it.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { type Ability, can, refusalIn, traitsOf } from '@shared/places/place';
import type { Resolved, ResolvedItems } from '@workers/places/resolve';
import { whileDiskAnswers } from '../helpers/patience';
import { askHelper } from '../helpers/pool';
import { diskProvider } from './disk-provider';
import type { Provider } from './provider';

export async function providerOf(resolved: Resolved): Promise<Provider> {
  if (resolved.kind === 'server') return (await import('./server-provider')).serverProvider;
  if (resolved.kind === 'zip') return (await import('./zip-provider')).zipProvider(resolved.location);
  if (resolved.kind === 'archive')
    return (await import('./archive-provider')).archiveProvider(resolved.location);
  return resolved.kind === 'disk' ? diskProvider : (await import('./trash-provider')).trashProvider;
}

export function sortByPlace(paths: readonly string[]): Promise<ResolvedItems[]> {
  const folders = [...new Set(paths.map((path) => dirname(path)))];
  return whileDiskAnswers(folders, 'reading', (signal) => askHelper('resolveItems', paths, signal));
}

type Able<Part extends keyof Provider> = Provider & Required<Pick<Provider, Part>>;

function refuseUnable(groups: readonly ResolvedItems[], ability: Ability, what: string): void {
  for (const { resolved } of groups) if (!can(resolved.kind, ability)) throw refusalIn(resolved.kind, what);
}

/** Throws unless the places of all these items have the ability; `what` completes "Twindeck cannot …". */
export async function requireAbility(ability: Ability, paths: readonly string[], what: string) {
  refuseUnable(await sortByPlace(paths), ability, what);
}

/** The provider of all these items. Throws as `requireAbility` does. */
export async function providerAbleTo<Part extends Ability & keyof Provider>(
  ability: Part,
  paths: readonly string[],
  what: string,
): Promise<Able<Part>> {
  return providerAmong(await sortByPlace(paths), ability, what);
}

/** Like `providerAbleTo`, for items that have been sorted by place. */
export async function providerAmong<Part extends Ability & keyof Provider>(
  groups: readonly ResolvedItems[],
  ability: Part,
  what: string,
): Promise<Able<Part>> {
  refuseUnable(groups, ability, what);
  const stranger = groups.slice(1).find(({ resolved }) => !traitsOf[resolved.kind].lendsAddresses);
  if (stranger) {
    const { within } = traitsOf[stranger.resolved.kind];
    throw new UserError(
      'bad-input',
      `Twindeck cannot ${what} ${within} together with others. Take each place in turn.`,
    );
  }
  // In a list of results, items of the trash may be among others, and are then files like any.
  return (await providerOf(groups[0]?.resolved ?? { kind: 'disk' })) as Able<Part>;
}
