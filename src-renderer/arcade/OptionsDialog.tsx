import { type KeyboardEvent, useState } from 'react';
import type { OptionValue } from '@shared/games/rules';
import { useStored } from '../app/stored';
import { showOverlay } from '../ui/overlays';
import type { ActionGame, Game } from './definition';
import { type Binding, bindingsOf, chosenOptions, codeLabel } from './preferences';
import { settingsOf } from './records';
import { Sheet } from './Sheet';
import { Stepper } from './Stepper';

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
      <ul className="arcade-columns arcade-keys">
        {bindings.map((binding) => {
          const keys = waitingId === binding.id ? 'Press a key…' : binding.keys.map(codeLabel).join(', ');
          return (
            <li key={binding.id}>
              <span className="spacer">{binding.label}</span>
              <button
                type="button"
                className="pixel-button"
                aria-label={`${binding.label}: ${keys}`}
                onClick={() => setWaitingId(binding.id)}
                onKeyDown={(event) => capture(event, binding)}
                onBlur={() => setWaitingId(undefined)}
              >
                {keys}
              </button>
            </li>
          );
        })}
      </ul>
      <div className="arcade-row">
        <p className="muted spacer" role="status">
          {notice || 'Keys go by their place, whatever the layout, and are named as on a US keyboard.'}
        </p>
        <button type="button" className="pixel-button" onClick={() => settings.patch({ keys: {} })}>
          Reset keys
        </button>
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
    const [name, ...more] = label.split(': ');
    const Row = choices ? 'div' : 'label';
    return (
      <Row key={id} className="arcade-option">
        <span aria-hidden>
          {name}
          <small>{[...more, ...notes].join('; ')}</small>
        </span>
        {choices ? (
          <Stepper label={text} value={chosen[id] as string | number} choices={choices} onChange={change} />
        ) : (
          <input
            type="checkbox"
            aria-label={text}
            checked={chosen[id] === true}
            onChange={(event) => change(event.target.checked)}
          />
        )}
      </Row>
    );
  });
}

export function showOptions(game: Game, definition: ActionGame, isMidRun: boolean): Promise<void> {
  return showOverlay((close) => (
    <Sheet title={`${game.title} options`} accent={game.accent} close={close}>
      <GameOptions game={game} definition={definition} isMidRun={isMidRun} />
      <Keys game={game} definition={definition} />
    </Sheet>
  ));
}
