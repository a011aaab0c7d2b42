import {
  SearchQuery,
  closeSearchPanel,
  findNext,
  findPrevious,
  openSearchPanel,
  replaceAll,
  replaceNext,
  setSearchQuery,
} from '@codemirror/search';
import type { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useState } from 'react';
import { type Span, emptyQuery, tallyOf } from '@shared/viewer/matcher';
import type { Query } from '@shared/viewer/viewing';
import { Button } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { FindBar, type FindNote } from './FindBar';

/** In a longer text, counting matches or searching at every key would make typing lag. */
const quickLength = 1_000_000;

function searchFor({ text, matchesCase, isWholeWord, isRegex }: Query, replace: string): SearchQuery {
  const options = { caseSensitive: matchesCase, wholeWord: isWholeWord, regexp: isRegex, literal: !isRegex };
  return new SearchQuery({ search: text, replace, ...options });
}

function matchesOf(search: SearchQuery, state: EditorState, from = 0): Iterable<Span> {
  return { [Symbol.iterator]: () => search.getCursor(state, from) };
}

function noteOn(search: SearchQuery, state: EditorState): FindNote | undefined {
  if (search.search === '') return undefined;
  if (!search.valid) return { text: 'Not a regular expression', isBad: true };
  if (state.doc.length > quickLength) return undefined;
  const text = tallyOf(matchesOf(search, state), state.selection.main);
  return { text, isBad: text === 'Not found' };
}

/** The editor's find and replace: its commands, and the bar while that is open. */
export function useEditorFindBar(view: EditorView, state: EditorState) {
  const [query, setQuery] = useState(emptyQuery);
  const [replacement, setReplacement] = useState('');
  const [isReplacing, setReplacing] = useState(false);
  const [summons, setSummons] = useState(0);
  const [hasMissed, setMissed] = useState(false);
  const search = searchFor(query, replacement);

  function announce(next: SearchQuery) {
    openSearchPanel(view);
    view.dispatch({ effects: setSearchQuery.of(next) });
  }

  function run(command: typeof findNext) {
    announce(search);
    const isFound = search.valid && command(view);
    setMissed(!isFound);
    if (!isFound) setSummons(summons || 1);
  }

  function change(next: Query) {
    setQuery(next);
    setMissed(false);
    const nextSearch = searchFor(next, replacement);
    announce(nextSearch);
    if (!nextSearch.valid || state.doc.length > quickLength) return;
    const [match] = matchesOf(nextSearch, state, state.selection.main.from);
    if (!match) return;
    const effects = EditorView.scrollIntoView(match.from, { yMargin: 80 });
    view.dispatch({ selection: { anchor: match.from, head: match.to }, effects });
  }

  function open(withReplacing: boolean) {
    const { from, to } = state.selection.main;
    const selected = to - from <= 200 && !query.isRegex ? state.sliceDoc(from, to) : '';
    const next = /^.+$/.test(selected) ? { ...query, text: selected } : query;
    setQuery(next);
    announce(searchFor(next, replacement));
    setReplacing(withReplacing);
    setSummons(summons + 1);
  }

  function close() {
    closeSearchPanel(view);
    setSummons(0);
    view.focus();
  }

  const find = (isBackward: boolean) =>
    query.text ? run(isBackward ? findPrevious : findNext) : open(false);

  const bar = summons > 0 && (
    <FindBar
      query={query}
      target="text"
      summons={summons}
      note={noteOn(search, state) ?? (hasMissed ? { text: 'Not found', isBad: true } : undefined)}
      onChange={change}
      onFind={find}
      onClose={close}
    >
      {isReplacing && (
        <>
          <TextInput
            aria-label="Replace with"
            placeholder="Replace with"
            value={replacement}
            onChange={setReplacement}
            onKeyDown={(event) => event.key === 'Enter' && run(event.ctrlKey ? replaceAll : replaceNext)}
          />
          <Button title="Replace (Enter)" onClick={() => run(replaceNext)}>
            Replace
          </Button>
          <Button title="Replace all (Ctrl+Enter)" aria-label="Replace all" onClick={() => run(replaceAll)}>
            All
          </Button>
        </>
      )}
    </FindBar>
  );
  return { bar, open, close, find };
}
