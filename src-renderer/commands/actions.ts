// Commands that are registered ahead, so that their keys can be changed before the first use. Whichever component on
// show can carry one out offers an action for it.
import { useLayoutEffect } from 'react';
import type { CommandId, CommandName, Feature } from './ids';
import type { CommandDefinition } from './registry';

export type Keyed = readonly [title: string, ...keys: string[]];

type Action = () => unknown;

const offers = new Map<string, { readonly run?: Action; readonly applies: () => boolean }>();

/** Each is enabled while an action is offered for it. */
export function commandsFor<Of extends Feature, Name extends CommandName<Of>>(
  feature: Of,
  table: Readonly<Record<Name, Keyed>>,
): CommandDefinition[] {
  return Object.entries<Keyed>(table).map(([name, [title, ...keys]]) => {
    const id = `${feature}.${name}` as CommandId;
    return {
      id,
      title,
      keys,
      isEnabled: () => !!offers.get(id)?.run && !!offers.get(id)?.applies(),
      run: () => offers.get(id)?.run?.(),
    };
  });
}

/** Offers these actions for as long as the component is shown, and `applies`. */
export function useActions(offered: { readonly [Id in CommandId]?: Action }, applies = () => true): void {
  useLayoutEffect(() => {
    for (const [id, run] of Object.entries(offered)) offers.set(id, { run, applies });
    return () => Object.keys(offered).forEach((id) => offers.delete(id));
  });
}
