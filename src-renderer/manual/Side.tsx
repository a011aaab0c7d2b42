// The search field, over its hits or else the contents.
import { type KeyboardEvent, useEffect, useMemo, useState } from 'react';
import { plural } from '@shared/text/format';
import { TextInput } from '../ui/fields';
import { Marked } from '../viewer/looks/Marked';
import { Contents } from './Contents';
import { marksIn, search } from './search';
import { go, useReading } from './state';

const hitId = (index: number) => `manual-hit-${index}`;

export function Side({ focusPage }: { focusPage: () => void }) {
  const typed = useReading((reading) => reading.typed);
  const hits = useMemo(() => search(typed), [typed]);
  const [choice, setChoice] = useState<{ typed: string; index: number }>();
  const chosen = choice?.typed === typed ? choice.index : -1;
  useEffect(
    () => void document.getElementById(hitId(Math.max(0, chosen)))?.scrollIntoView({ block: 'nearest' }),
    [chosen, hits],
  );

  function choose(index: number): void {
    const hit = hits[index];
    if (!hit) return;
    setChoice({ typed, index });
    go(hit);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown') choose(chosen + 1);
    else if (event.key === 'ArrowUp') choose(chosen - 1);
    else if (event.key === 'Enter' && hits.length > 0) {
      if (chosen < 0) choose(0);
      focusPage();
    } else return;
    event.preventDefault();
  }

  return (
    <div className="manual-side">
      <TextInput
        type="search"
        role="combobox"
        aria-label="Search the manual"
        aria-controls="manual-hits"
        aria-expanded={hits.length > 0}
        aria-activedescendant={chosen < 0 ? undefined : hitId(chosen)}
        placeholder="Search"
        maxLength={100}
        value={typed}
        onChange={(text) => useReading.setState({ typed: text })}
        onKeyDown={onKeyDown}
      />
      <p className="manual-tally muted" role="status">
        {typed.trim() &&
          (hits.length > 0 ? plural(hits.length, 'section') : 'Nothing found. Try fewer or other words.')}
      </p>
      {typed.trim() === '' && <Contents />}
      <div
        id="manual-hits"
        role="listbox"
        aria-label="Sections found"
        tabIndex={-1}
        hidden={hits.length === 0}
      >
        {hits.map(({ path, anchor, pageTitle, title, excerpt }, index) => (
          <div
            key={`${path}#${anchor}`}
            id={hitId(index)}
            role="option"
            aria-selected={index === chosen}
            tabIndex={-1}
            onMouseDown={(event) => {
              event.preventDefault();
              choose(index);
            }}
          >
            <strong>{title ? `${pageTitle} › ${title}` : pageTitle}</strong>
            <p className="muted">
              <Marked text={excerpt} spans={marksIn(excerpt, typed)} />
            </p>
          </div>
        ))}
      </div>
    </div>
  );
}
