import { ArrowDown, ArrowUp, Binary, CaseSensitive, Regex, WholeWord, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Query } from '@shared/viewer/viewing';
import { keyLabel, keyName } from '../commands/key-names';
import { IconButton } from '../ui/Button';
import { TextInput } from '../ui/fields';

const switches = {
  matchesCase: { label: 'Match case', icon: CaseSensitive, key: 'C' },
  isWholeWord: { label: 'Whole word', icon: WholeWord, key: 'W' },
  isRegex: { label: 'Regular expression', icon: Regex, key: 'R' },
  isHex: { label: 'Hex bytes', icon: Binary, key: 'H' },
};

const switchesFor = {
  text: ['matchesCase', 'isWholeWord', 'isRegex'],
  bytes: ['matchesCase', 'isHex'],
  // A look is searched in the window, which a regular expression could hang.
  look: ['matchesCase', 'isWholeWord'],
} as const;

export interface FindNote {
  readonly text: string;
  readonly isBad?: boolean;
}

interface FindBarProps {
  readonly query: Query;
  readonly target: keyof typeof switchesFor;
  /** The field takes the focus whenever this changes. */
  readonly summons: number;
  readonly note: FindNote | undefined;
  readonly children?: ReactNode;
  readonly onChange: (query: Query) => void;
  readonly onFind: (isBackward: boolean) => void;
  readonly onClose: () => void;
}

export function FindBar({ query, target, summons, note, children, onChange, onFind, onClose }: FindBarProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [summons]);
  const names: readonly (keyof typeof switches)[] = switchesFor[target];
  const toggle = (name: keyof typeof switches) => onChange({ ...query, [name]: !query[name] });

  function onKeyDown(event: KeyboardEvent) {
    const name = names.find((candidate) => keyName(event) === `Alt+${switches[candidate].key}`);
    if (name) toggle(name);
    else if (event.key === 'Enter' && !event.nativeEvent.isComposing) onFind(event.shiftKey);
    else return;
    event.preventDefault();
  }

  return (
    <div className="toolbar viewer-find" role="search">
      <TextInput
        ref={field}
        aria-label="Find"
        aria-invalid={note?.isBad}
        placeholder={target === 'bytes' && query.isHex ? 'Find bytes, such as 4D 5A' : 'Find'}
        maxLength={1000}
        value={query.text}
        onChange={(text) => onChange({ ...query, text })}
        onKeyDown={onKeyDown}
      />
      {children}
      {names.map((name) => (
        <IconButton
          key={name}
          label={switches[name].label}
          title={`${switches[name].label} (${keyLabel(`Alt+${switches[name].key}`)})`}
          icon={switches[name].icon}
          aria-pressed={query[name]}
          onClick={() => toggle(name)}
        />
      ))}
      <IconButton label="Find previous" icon={ArrowUp} onClick={() => onFind(true)} />
      <IconButton label="Find next" icon={ArrowDown} onClick={() => onFind(false)} />
      <span
        role="status"
        className={`spacer truncate ${note?.isBad ? 'error-text' : 'muted'}`}
        title={note?.text}
      >
        {note?.text}
      </span>
      <IconButton label="Close the find bar" icon={X} onClick={onClose} />
    </div>
  );
}
