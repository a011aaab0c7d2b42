import { Plus, RotateCcw, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { keyLabel, keyName } from '../../commands/key-names';
import { type Command, isRemapped, keysOf, useCommands } from '../../commands/registry';
import { settings } from '../../app/appearance';
import { views } from '../views';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextInput } from '../../ui/fields';
import { showOverlay } from '../../ui/overlays';
import { confirm } from '../../ui/questions';
import { SettingsSection } from '../../ui/Setting';

function setKeys(command: Command, keys: readonly string[] | undefined): void {
  const { [command.id]: _old, ...others } = settings.get().keys;
  settings.patch({ keys: keys ? { ...others, [command.id]: [...keys] } : others });
}

function removeKey(command: Command, key: string): void {
  setKeys(
    command,
    keysOf(command).filter((other) => other !== key),
  );
}

function askForKey(command: Command): Promise<string | undefined> {
  return showOverlay<string>((close) => (
    <Dialog
      title={`New key for “${command.title}”`}
      onClose={close}
      actions={<Button onClick={() => close()}>Cancel</Button>}
    >
      <input
        className="input"
        aria-label="New key"
        placeholder="Press the key, or Esc to cancel"
        readOnly
        data-autofocus
        onKeyDown={(event) => {
          const name = keyName(event.nativeEvent);
          if (!name || name === 'Escape') return;
          event.preventDefault();
          close(name);
        }}
      />
    </Dialog>
  ));
}

async function addKey(command: Command, commands: readonly Command[]): Promise<void> {
  const key = await askForKey(command);
  if (!key || keysOf(command).includes(key)) return;
  const overlaps = (other: Command) =>
    other.scope === command.scope || other.scope === 'global' || command.scope === 'global';
  const rivals = commands.filter((other) => overlaps(other) && keysOf(other).includes(key));
  const message = `It runs ${rivals.map((rival) => `“${rival.title}”`).join(' and ')} now.`;
  if (rivals.length > 0 && !(await confirm(`${keyLabel(key)} is taken`, message, 'Reassign'))) return;
  for (const rival of rivals) removeKey(rival, key);
  setKeys(command, [...keysOf(command), key]);
}

function placeOf({ scope, group }: Command): string {
  const view = views.find(({ id }) => id === scope)?.title;
  return view && view !== group ? `${view} › ${group}` : group;
}

export function KeySettings() {
  const commands = useCommands();
  const [filter, setFilter] = useState('');
  useEffect(() => views.forEach((view) => void view.load()), []);
  const shown = commands.filter((command) =>
    [placeOf(command), command.title, ...keysOf(command).map(keyLabel)]
      .join(' ')
      .toLowerCase()
      .includes(filter.toLowerCase()),
  );

  return (
    <SettingsSection title="Keys">
      <div className="setting">
        <TextInput
          className="spacer"
          type="search"
          aria-label="Filter commands"
          placeholder="Filter by command or key"
          value={filter}
          onChange={setFilter}
        />
      </div>
      <ul className="key-settings">
        {shown.map((command) => (
          <li key={command.id}>
            <span className="truncate spacer">
              <span className="muted">{placeOf(command)}:</span> {command.title}
            </span>
            {keysOf(command).map((key) => (
              <button
                key={key}
                type="button"
                className="key-chip"
                title="Remove this key"
                aria-label={`Remove ${keyLabel(key)} from ${command.title}`}
                onClick={() => removeKey(command, key)}
              >
                {keyLabel(key)} <X size={11} aria-hidden />
              </button>
            ))}
            {isRemapped(command) && (
              <IconButton
                label={`Reset the keys of ${command.title}`}
                icon={RotateCcw}
                onClick={() => setKeys(command, undefined)}
              />
            )}
            <IconButton
              label={`Add a key for ${command.title}`}
              icon={Plus}
              onClick={() => void addKey(command, commands)}
            />
          </li>
        ))}
        {shown.length === 0 && <li className="muted">No command matches.</li>}
      </ul>
    </SettingsSection>
  );
}
