import './programs.css';
import { Fragment, type KeyboardEvent, useState } from 'react';
import { failureOf } from '@shared/failure';
import { parseCommandLine } from '@shared/programs/command-line';
import type { OwnCommand } from '@shared/programs/stored';
import { settings } from '../app/appearance';
import { keyLabel, keyName } from '../commands/key-names';
import { findCommand, keysOf, useCommands } from '../commands/registry';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Field, TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { ownPrograms } from './own-tools';

const placeholders = [
  ['{files} {names}', 'All marked files, as whole paths or as names'],
  ['{file} {name} {stem}', 'Runs once for each: its path, its name, or that without the extension'],
  ['{folder} {other}', 'This pane’s folder, where it runs, and the other pane’s'],
] as const;

export function problemWith(line: string): string | undefined {
  try {
    return void parseCommandLine(line);
  } catch (error) {
    return failureOf(error).message;
  }
}

/** The key that it has now, which Settings may have changed. */
export function currentKey({ id, key }: OwnCommand): string | undefined {
  const command = findCommand(`files.run-${id}`);
  return command ? keysOf(command)[0] : key;
}

function save(command: OwnCommand, isKeyChanged: boolean): void {
  const { commands } = ownPrograms().get();
  const index = commands.findIndex(({ id }) => id === command.id);
  ownPrograms().patch({ commands: index < 0 ? [...commands, command] : commands.with(index, command) });
  const { [`files.run-${command.id}`]: remapped, ...keys } = settings.get().keys;
  if (remapped && isKeyChanged) settings.patch({ keys });
}

function CommandDialog({ initial, close }: { initial: OwnCommand; close: () => void }) {
  const [command, setCommand] = useState(initial);
  const [error, setError] = useState<string>();
  const others = useCommands().filter(
    ({ id, scope }) => id !== `files.run-${initial.id}` && (scope === 'files' || scope === 'global'),
  );
  function change(changes: Partial<OwnCommand>) {
    setCommand({ ...command, ...changes });
    setError(undefined);
  }

  function takeKey(event: KeyboardEvent) {
    const key = keyName(event);
    if (!key || /^(Escape|Enter|(Shift\+)?Tab)$/.test(key)) return;
    event.preventDefault();
    const rival = others.find((other) => keysOf(other).includes(key));
    if (key === 'Backspace' || key === 'Delete') change({ key: undefined });
    else if (rival)
      setError(`${keyLabel(key)} runs “${rival.title}”. Choose another, or free it under Keys in Settings.`);
    else if (/Ctrl|Alt|F\d/.test(key)) change({ key });
    else setError('Use a function key, or a key with Ctrl or Alt.');
  }

  function submit() {
    const problem = problemWith(command.line);
    if (problem) return setError(problem);
    save({ ...command, title: command.title.trim() }, command.key !== initial.key);
    close();
  }

  return (
    <Dialog
      title={initial.title ? 'Edit the command' : 'New command'}
      className="own-command"
      onClose={close}
      onSubmit={submit}
      actions={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!command.title.trim() || !command.line.trim()}>
            Save
          </Button>
        </>
      }
    >
      <Field label="Name">
        <TextInput data-autofocus value={command.title} onChange={(title) => change({ title })} />
      </Field>
      <Field label="Program and arguments">
        <TextInput className="mono" value={command.line} onChange={(line) => change({ line })} />
      </Field>
      <dl className="muted">
        {placeholders.map(([names, meaning]) => (
          <Fragment key={names}>
            <dt className="mono selectable">{names}</dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
      <Field label="Key">
        <input
          className="input"
          readOnly
          placeholder="Press a key; Backspace removes it"
          value={keyLabel(command.key ?? '')}
          onKeyDown={takeKey}
        />
      </Field>
      <Checkbox
        label="Wait for it, and show its output below the panes"
        value={command.showsOutput}
        onChange={(showsOutput) => change({ showsOutput })}
      />
      {error && (
        <p className="error-text" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}

/** Without a command it makes a new one. */
export async function editCommand(command?: OwnCommand): Promise<void> {
  const initial = command
    ? { ...command, key: currentKey(command) }
    : { id: crypto.randomUUID(), title: '', line: '', showsOutput: true };
  await showOverlay((close) => <CommandDialog initial={initial} close={() => close()} />);
}
