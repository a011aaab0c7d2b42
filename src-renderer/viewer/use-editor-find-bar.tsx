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
import { failureOf } from '@shared/failure';
import { type Span, emptyQuery, tallyOf } from '@shared/viewer/matcher';
import type { Query } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { keyLabel } from '../commands/key-names';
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
  if (!search.valid || state.doc.length > quickLength) return undefined;
  const text = tallyOf(matchesOf(search, state), state.selection.main);
  return { text, isBad: text === 'Not found' };
}

/** The editor's find and replace: its commands, and the bar while that is open. */
export function useEditorFindBar(view: EditorView, state: EditorState) {
  const [query, setQuery] = useState(emptyQuery);
  const [replacement, setReplacement] = useState('');
  const [isReplacing, setReplacing] = useState(false);
  const [summons, setSummons] = useState(0);
  const [outcome, setOutcome] = useState<FindNote>();
  // A regular expression could hang the window, edits and all, so a worker tries it first.
  const [timedQuery, setTimedQuery] = useState<Query>();
  const isSafe = (wanted: Query) => !wanted.isRegex || wanted === timedQuery;
  const search = searchFor(query, replacement);

  function announce(wanted: Query) {
    openSearchPanel(view);
    view.dispatch({ effects: setSearchQuery.of(searchFor(wanted, replacement)) });
  }

  function complain(text: string) {
    setOutcome({ text, isBad: true });
    setSummons((count) => count || 1);
  }

  async function run(command: typeof findNext) {
    if (query.text === '') return;
    if (!search.valid) return complain('Not a regular expression');
    try {
      const { text: source, matchesCase } = query;
      if (!isSafe(query))
        await request('viewer:time-regex', { source, matchesCase, text: state.doc.toString() });
    } catch (error) {
      return complain(failureOf(error).message);
    }
    setTimedQuery(query);
    announce(query);
    setOutcome(undefined);
    if (!command(view)) complain('Not found');
  }

  function change(next: Query) {
    setQuery(next);
    setOutcome(undefined);
    announce(isSafe(next) ? next : emptyQuery);
    const nextSearch = searchFor(next, replacement);
    if (next.isRegex || next.text === '' || state.doc.length > quickLength) return;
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
    announce(isSafe(next) ? next : emptyQuery);
    setReplacing(withReplacing);
    setSummons(summons + 1);
  }

  function close() {
    closeSearchPanel(view);
    setSummons(0);
    view.focus();
  }

  const find = (isBackward: boolean) =>
    query.text ? void run(isBackward ? findPrevious : findNext) : open(false);

  const bar = summons > 0 && (
    <FindBar
      query={query}
      target="text"
      summons={summons}
      note={(isSafe(query) ? noteOn(search, state) : undefined) ?? outcome}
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
            onKeyDown={(event) =>
              event.key === 'Enter' && void run(event.ctrlKey || event.metaKey ? replaceAll : replaceNext)
            }
          />
          <Button title="Replace (Enter)" onClick={() => void run(replaceNext)}>
            Replace
          </Button>
          <Button
            title={`Replace all (${keyLabel('Ctrl+Enter')})`}
            aria-label="Replace all"
            onClick={() => void run(replaceAll)}
          >
            All
          </Button>
        </>
      )}
    </FindBar>
  );
  return { bar, open, close, find };
}
