// The sync view's fields, and the pair of folders that they were last applied to.
import { useEffect, useState } from 'react';
import { holdsPassword } from '@shared/servers/address';
import { isSamePair, pairFor, turned, withPair } from '@shared/sync/pairs';
import { type SyncPair, maxToleranceSeconds } from '@shared/sync/stored';
import { appInfo } from '../app/app-info';
import { shownTab } from '../files/public';
import { paths } from '../ui/paths';
import { syncSettings } from './settings';
import type { Draft } from './SyncForm';
import type { Question } from './use-comparison';

function draftOf({ left, right, mask, by, ignoresHour, gitignore, mode, toleranceSeconds }: SyncPair): Draft {
  return { left, right, mask, by, ignoresHour, gitignore, mode, tolerance: String(toleranceSeconds) };
}

function questionOf({ left, right, tolerance, mode: _mode, ...rest }: Draft): Question {
  return {
    ...rest,
    left: paths.resolve(shownTab('left').path, left, appInfo().homeFolder),
    right: paths.resolve(shownTab('right').path, right, appInfo().homeFolder),
    toleranceSeconds: Math.max(0, Math.min(Number(tolerance) || 0, maxToleranceSeconds)),
  };
}

export function usePair(first: SyncPair) {
  const [draft, setDraft] = useState(() => draftOf(first));
  const [question, setQuestion] = useState(() => questionOf(draft));
  /** What was set by hand since the last comparison, and so is meant for whichever folders are compared next. */
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const { mode } = draft;
  const pair: SyncPair = { ...question, mode };
  const hasOtherFolders = !isSamePair(questionOf(draft), question);

  useEffect(() => {
    if (hasOtherFolders || [question.left, question.right].some(holdsPassword)) return;
    const pairs = withPair(syncSettings.get().pairs, { ...question, mode });
    syncSettings.patch({ pairs });
  }, [question, mode, hasOtherFolders]);

  function apply(next: Draft): void {
    setDraft(next);
    setEdits({});
    setQuestion(questionOf(next));
  }

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    // A direction takes effect at once, so it was meant for the folders on show.
    if (hasOtherFolders || !changes.mode) setEdits({ ...edits, ...changes });
  }

  function compare(changes: Partial<Draft> = {}): void {
    const folders = questionOf({ ...draft, ...changes });
    const own = !isSamePair(folders, question)
      ? pairFor(syncSettings.get().pairs, folders)
      : folders.left === question.left
        ? pair
        : turned(pair);
    apply({ ...draftOf(own), ...edits, ...changes });
  }

  const isStale = JSON.stringify(questionOf(draft)) !== JSON.stringify(question);
  return {
    draft,
    question,
    pair,
    isStale,
    change,
    compare,
    load: (other: SyncPair) => apply(draftOf(other)),
  };
}
