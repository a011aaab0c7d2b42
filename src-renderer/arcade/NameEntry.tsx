import { type FormEvent, useEffect, useRef, useState } from 'react';
import type { Game } from './definition';
import { type Placing, maxNameLength, nameAt, rename } from './records';

interface NameEntryProps {
  game: Game;
  placing: Placing;
  /** `isNamed` is false if the player left the name as it was, with Esc. */
  onDone: (isNamed: boolean) => void;
}

/** Names an entry that is already in the top ten. It lies in the page, so that it covers nothing. */
export function NameEntry({ game, placing, onDone }: NameEntryProps) {
  const [text, setText] = useState(() => nameAt(game, placing));
  const [isRefused, setRefused] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const name = text.trim();
    if (name === '' || Array.from(name).length > maxNameLength) return setRefused(true);
    rename(game, placing, name);
    onDone(true);
  }

  const heading = placing.rank === 1 ? 'A new best!' : `Number ${placing.rank} in the top ten`;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Esc belongs to the whole form
    <form
      className="arcade-name"
      aria-label={heading}
      onSubmit={submit}
      onKeyDown={(event) => {
        if (event.key === 'Escape') onDone(false);
        if (event.key === 'Escape' || (event.key === 'Enter' && event.repeat)) event.preventDefault();
      }}
    >
      <strong>{heading}</strong>
      <label>
        Your name
        <input
          ref={field}
          type="text"
          value={text}
          spellCheck={false}
          aria-invalid={isRefused}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <button type="submit" className="pixel-button">
        Save
      </button>
      {isRefused && <p role="alert">A name has 1 to {maxNameLength} characters.</p>}
    </form>
  );
}
