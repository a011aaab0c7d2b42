import { type KeyboardEvent, useState } from 'react';
import type { OptionValue } from '@shared/games/rules';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { Checkbox, Field, Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import type { ActionGame, Game } from './definition';
import { InfoDialog } from './InfoDialog';
import { type Binding, bindingsOf, chosenOptions, codeLabel } from './preferences';
import { settingsOf } from './records';

interface Props {
  game: Game;
  definition: ActionGame;
}

/** The window needs these for itself. */
const reservedKeys = /^(Tab|F\d+|(Control|Alt|Meta)(Left|Right)|)$/;

function Keys({ game, definition }: Props) {
  const settings = settingsOf(game);
  const remapped = useStored(settings).keys;
  const bindings = bindingsOf(game, definition);
  const [waitingId, setWaitingId] = useState<string>();
  const [notice, setNotice] = useState('');

  function capture(event: KeyboardEvent, binding: Binding) {
    const { code } = event;
    if (waitingId !== binding.id || code === 'Tab') return;
    event.preventDefault();
    if (event.key === 'Escape') return setWaitingId(undefined);
    if (reservedKeys.test(code)) return setNotice('The window needs that key. Press another.');
    const keys = { ...remapped, [binding.id]: [code] };
    const owner = bindings.find((other) => other !== binding && other.keys.includes(code));
    if (owner) {
      const left = owner.keys.filter((key) => key !== code);
      // No action is ever left without a key: if need be, the two swap.
      keys[owner.id] = left.length > 0 ? left : [...binding.keys];
      setNotice(`“${owner.label}” is now on ${keys[owner.id]?.map(codeLabel).join(', ')}.`);
    } else setNotice('');
    settings.patch({ keys });
    setWaitingId(undefined);
  }

  return (
    <>
      <h3>Keys</h3>
      <ul className="arcade-columns">
        {bindings.map((binding) => {
          const keys = waitingId === binding.id ? 'Press a key…' : binding.keys.map(codeLabel).join(', ');
          return (
            <li key={binding.id}>
              <span className="spacer">{binding.label}</span>
              <Button
                aria-label={`${binding.label}: ${keys}`}
                onClick={() => setWaitingId(binding.id)}
                onKeyDown={(event) => capture(event, binding)}
                onBlur={() => setWaitingId(undefined)}
              >
                {keys}
              </Button>
            </li>
          );
        })}
      </ul>
      <div className="arcade-row">
        <p className="muted spacer" role="status">
          {notice || 'Keys go by their place, whatever the layout, and are named as on a US keyboard.'}
        </p>
        <Button onClick={() => settings.patch({ keys: {} })}>Reset keys</Button>
      </div>
    </>
  );
}

function GameOptions({ game, definition, isMidRun }: Props & { isMidRun: boolean }) {
  const settings = settingsOf(game);
  const { options } = useStored(settings);
  const chosen = chosenOptions(game, definition);
  return definition.options.map(({ id, label, choices, isLive, forfeitsScore }) => {
    const change = (value: OptionValue) => settings.patch({ options: { ...options, [id]: value } });
    const notes = [forfeitsScore && 'records no score', isMidRun && !isLive && 'from the next game'].filter(
      Boolean,
    );
    const text = notes.length > 0 ? `${label} (${notes.join('; ')})` : label;
    return choices ? (
      <Field key={id} label={text}>
        <Select value={chosen[id] as string | number} options={choices} onChange={change} />
      </Field>
    ) : (
      <Checkbox key={id} label={text} value={chosen[id] === true} onChange={change} />
    );
  });
}

export function showOptions(game: Game, definition: ActionGame, isMidRun: boolean): Promise<void> {
  return showOverlay((close) => (
    <InfoDialog title={`${game.title} options`} close={close}>
      <GameOptions game={game} definition={definition} isMidRun={isMidRun} />
      <Keys game={game} definition={definition} />
    </InfoDialog>
  ));
}
