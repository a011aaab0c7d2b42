import { useState } from 'react';
import { type ModeChange, changedMode, noModeChange } from '@shared/files/mode-change';
import { platform } from '../app/ipc';
import { Checkbox, TextInput } from '../ui/fields';

const allBits = 0o7777;
const writeBits = 0o222;
const classes = [
  ['Owner', 6, 'Set user ID', 0o4000],
  ['Group', 3, 'Set group ID', 0o2000],
  ['Others', 0, 'Sticky', 0o1000],
] as const;
const rights = [
  ['Read', 4],
  ['Write', 2],
  ['Execute', 1],
] as const;

interface Props {
  modes: readonly number[];
  legend?: string;
  /** Stands in the place of the number while the items' modes differ. */
  mixedWord?: string;
  /** Gets undefined while the number that was typed is no mode. */
  onChange: (change: ModeChange | undefined) => void;
}

export function PermissionsEditor({ modes, legend = 'Permissions', mixedWord = 'Mixed', onChange }: Props) {
  const [change, setChange] = useState(noModeChange);
  const [typed, setTyped] = useState<string>();
  const results = [...new Set(modes.map((mode) => changedMode(mode, change)))];
  const octal = results.length === 1 ? (results[0] ?? 0).toString(8).padStart(3, '0') : '';
  const isMode = (text: string) => /^[0-7]{3,4}$/.test(text);

  function accept(next: ModeChange) {
    setChange(next);
    onChange(next);
  }

  function type(text: string) {
    setTyped(text);
    if (isMode(text)) accept({ set: parseInt(text, 8), clear: allBits });
    else if (text === '') accept(noModeChange);
    else onChange(undefined);
  }

  const box = (label: string, bits: number, spokenLabel = label) => {
    const count = results.filter((mode) => mode & bits).length;
    return (
      <Checkbox
        key={label}
        label={label}
        aria-label={spokenLabel}
        value={count === results.length}
        ref={(input) => void (input && (input.indeterminate = count > 0 && count < results.length))}
        onChange={(isOn) => {
          setTyped(undefined);
          // Where the items differ, a third click leaves each as it is again.
          const wasMixed = new Set(modes.map((mode) => mode & bits)).size > 1;
          if (isOn && wasMixed && change.clear & bits)
            return accept({ ...change, clear: change.clear & ~bits });
          accept({ set: isOn ? change.set | bits : change.set & ~bits, clear: change.clear | bits });
        }}
      />
    );
  };

  if (platform === 'win32') return box('Can be changed (not read-only)', writeBits);
  return (
    <fieldset className="permissions">
      <legend>{legend}</legend>
      {classes.map(([who, shift, special, specialBit]) => (
        <div key={who}>
          <span className="muted">{who}</span>
          {rights.map(([right, bit]) => box(right, bit << shift, `${who}: ${right}`))}
          {box(special, specialBit)}
        </div>
      ))}
      <div>
        <span className="muted">Octal</span>
        <TextInput
          aria-label="Octal"
          className="mono"
          placeholder={mixedWord}
          maxLength={4}
          value={typed ?? octal}
          aria-invalid={Boolean(typed) && !isMode(typed ?? '')}
          onChange={type}
        />
      </div>
    </fieldset>
  );
}
