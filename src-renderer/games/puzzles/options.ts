import type { GameId } from '@shared/app/launch-request';
import type { Options } from '@shared/games/rules';
import { stored } from '../../app/stored';

/** A puzzle's remembered choices. Await `loaded` before using them. */
export function puzzleOptions(game: GameId) {
  const settings = stored('game-settings', game);
  return {
    loaded: settings.loaded,
    get: (): Options => settings.get().options,
    /** The stored value if it is one of the choices, or else `initial`. */
    choice<Value>(name: string, choices: readonly (readonly [Value, string])[], initial: Value): Value {
      return choices.find(([value]) => value === settings.get().options[name])?.[0] ?? initial;
    },
    set: (changes: Options) => settings.patch({ options: { ...settings.get().options, ...changes } }),
  };
}
