import { type RefObject, useMemo, useRef, useState } from 'react';
import { failureOf } from '@shared/failure';
import { emptyQuery, matcherFor } from '@shared/viewer/matcher';
import {
  type Query,
  type SearchStep,
  type ViewedFile,
  endOfFile,
  endOfPage,
  startOfFile,
} from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import type { Content, RunTask } from './content';
import type { FindNote } from './FindBar';

const typingPauseMs = 150;

async function sweep(first: SearchStep, signal: AbortSignal, onPages: (count: number) => void) {
  for (let step = first; ;) {
    const { hit, nextPage } = await request('viewer:search', step);
    signal.throwIfAborted();
    if (nextPage === undefined) return hit;
    onPages(Math.abs(nextPage - step.from.page));
    step = { ...step, from: { page: nextPage, index: step.isBackward ? endOfPage : 0 } };
  }
}

/** Searches to one end of the file, and then from the other end back to where it began. */
async function searchAround(
  step: Omit<SearchStep, 'lastPage'>,
  sizeBytes: number,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
) {
  const end = endOfFile(sizeBytes);
  let pagesDone = 0;
  const onPages = (count: number) => onProgress((pagesDone += count) / (end.page + 1));
  const [near, far] = step.isBackward ? [end, startOfFile] : [startOfFile, end];
  const hit = await sweep({ ...step, lastPage: far.page }, signal, onPages);
  if (hit) return { hit, hasWrapped: false };
  return {
    hit: await sweep({ ...step, from: near, lastPage: step.from.page }, signal, onPages),
    hasWrapped: true,
  };
}

interface FinderOptions {
  readonly file: ViewedFile | undefined;
  readonly target: 'text' | 'bytes';
  readonly initialText: string | undefined;
  readonly content: RefObject<Content | null>;
  readonly runTask: RunTask;
}

/** The state of the viewer's find bar. */
export function useFinder({ file, target, initialText = '', content, runTask }: FinderOptions) {
  const [query, setQuery] = useState<Query>({
    ...emptyQuery,
    text: initialText.replace(/[\r\n].*/s, '').slice(0, 1000),
  });
  const [summons, setSummons] = useState(0);
  const [note, setNote] = useState<FindNote>();
  const typing = useRef<number>(undefined);
  // A regular expression could hang the window, so only the worker runs it.
  const matcher = useMemo(() => (query.text && !query.isRegex ? matcherFor(query) : undefined), [query]);

  async function find(wanted: Query, move: 'next' | 'previous' | 'stay') {
    clearTimeout(typing.current);
    const shown = content.current;
    if (!file || !shown) return;
    await runTask('Searching', async (signal, onProgress) => {
      if (wanted.text === '') return;
      const { page, index, length } = shown.searchOrigin();
      const from = { page, index: move === 'next' ? index + length : index };
      const { path, encoding, sizeBytes } = file;
      const step = { path, encoding, query: wanted, target, from, isBackward: move === 'previous' };
      try {
        const { hit, hasWrapped } = await searchAround(step, sizeBytes, signal, onProgress);
        if (!hit) return complain('Not found');
        await content.current?.showHit(hit);
        const tally = wanted.isRegex ? undefined : content.current?.tally?.(matcherFor(wanted));
        const wrapping = `Went on from the ${step.isBackward ? 'end' : 'start'}`;
        setNote({ text: tally ?? (hasWrapped ? wrapping : '') });
      } catch (error) {
        if (!signal.aborted) complain(failureOf(error).message);
      }
    });
  }

  function complain(text: string) {
    setNote({ text, isBad: true });
    setSummons((count) => count || 1);
  }

  function change(next: Query) {
    setQuery(next);
    setNote(undefined);
    clearTimeout(typing.current);
    // Half a pattern is usually malformed, so patterns wait for Enter.
    if (target === 'text' ? next.isRegex : next.isHex) return;
    typing.current = window.setTimeout(() => void find(next, 'stay'), typingPauseMs);
  }

  function open() {
    const selected = content.current?.selectedText() ?? '';
    if (/^.{1,200}$/.test(selected) && !query.isRegex) setQuery({ ...query, text: selected });
    setSummons(summons + 1);
  }

  const onFind = (isBackward: boolean) =>
    query.text === '' ? open() : void find(query, isBackward ? 'previous' : 'next');

  return {
    matcher,
    open,
    close: () => setSummons(0),
    bar: { query, target, summons, note, onChange: change, onFind },
  };
}
