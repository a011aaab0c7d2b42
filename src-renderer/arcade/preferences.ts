// A game's options and keys: its defaults, overlaid with what the player has changed.
import type { ButtonName, Options } from '@shared/games/rules';
import { keyLabel } from '../commands/key-names';
import type { ActionGame, Game, Help } from './definition';
import { settingsOf } from './records';

export interface Binding {
  /** Remapped keys are stored under it. */
  readonly id: string;
  readonly label: string;
  readonly action: ButtonName | 'pause' | 'slow' | 'rewind';
  readonly pad: 0 | 1;
  readonly keys: readonly string[];
}

export function bindingsOf(game: Game, { controls, modes }: ActionGame): Binding[] {
  const remapped = settingsOf(game).get().keys;
  const bind = (
    action: Binding['action'],
    label: string,
    keys: readonly string[],
    pad: 0 | 1 = 0,
  ): Binding => {
    const id = `${action}-${pad + 1}`;
    return { id, label, action, pad, keys: remapped[id] ?? keys };
  };
  return [
    ...controls.map(({ button, label, keys }) => bind(button, label, keys)),
    ...controls.flatMap(({ button, label, secondPlayerKeys }) =>
      secondPlayerKeys ? [bind(button, `Player 2: ${label}`, secondPlayerKeys, 1)] : [],
    ),
    bind('pause', 'Pause', ['KeyP']),
    bind('start', 'Resume or play again', ['KeyR']),
    ...(modes.some((mode) => mode.isPractice)
      ? [
          bind('slow', 'Practice: slow motion', ['KeyT']),
          bind('rewind', 'Practice: rewind (hold)', ['Backspace']),
        ]
      : []),
  ];
}

/** A physical key's name, as on a US keyboard. */
export function codeLabel(code: string): string {
  return keyLabel(code)
    .replace(/^(Key|Digit)/, '')
    .replace(/^Numpad/, 'Num ')
    .replace(/^(\w+)(Left|Right)$/, '$2 $1');
}

export function keyFor(bindings: readonly Binding[], action: Binding['action']): string {
  const code = bindings.find((binding) => binding.action === action)?.keys[0];
  return code ? codeLabel(code) : '?';
}

export function initialOptions({ options }: ActionGame): Options {
  return Object.fromEntries(options.map(({ id, initial }) => [id, initial]));
}

/** A stored value that the game no longer offers gives way to the initial one. */
export function chosenOptions(game: Game, { options }: ActionGame): Options {
  const chosen = settingsOf(game).get().options;
  return Object.fromEntries(
    options.map(({ id, initial, choices }) => {
      const value = chosen[id] ?? initial;
      const isOffered = choices ? choices.some(([choice]) => choice === value) : typeof value === 'boolean';
      return [id, isOffered ? value : initial];
    }),
  );
}

export function helpOf(game: Game, definition: ActionGame): Help {
  const { help } = definition;
  return typeof help === 'function' ? help(chosenOptions(game, definition)) : help;
}

/** The options that a run began with, and the live ones as they are now. */
export function optionsInForce(game: Game, definition: ActionGame, atStart: Options): Options {
  const chosen = chosenOptions(game, definition);
  return Object.fromEntries(
    definition.options.map(({ id, initial, isLive }) => [id, (isLive ? chosen : atStart)[id] ?? initial]),
  );
}
