// The state of the multi-rename tool, of which one is open at a time.
import { create } from 'zustand';
import { failureOf } from '@shared/failure';
import { tagsIn } from '@shared/rename/pattern';
import { type Survey, newNamesOf, taggableIn, withTags } from '@shared/rename/plan';
import { type Rule, plainRule } from '@shared/rename/rule';
import { request } from '../app/ipc';
import { stored } from '../app/stored';
import { knownTags, readTags } from '../looks/tags';
import { type Preview, Previewer } from './previewer';

interface RenameState {
  readonly rule: Rule;
  /** May lag behind the rule. */
  readonly preview?: Preview;
  /** Why the files could not be looked at, or the batch not be queued. */
  readonly error?: string;
  readonly cursor: number;
  /** While tags are being read. */
  readonly tagProgress?: readonly [doneCount: number, fileCount: number];
}

interface Session {
  /** Tags are read afresh for each, since an earlier renaming may have given a name to another file. */
  readonly id: string;
  readonly close: (wasQueued: boolean) => void;
  previewer?: Previewer;
  /** Kept until a pattern has needed the tags. */
  untaggedSurvey?: Survey;
  readingTags?: AbortController;
  /** Enter came before the preview of what was typed. */
  isSubmitted?: boolean;
  isQueueing?: boolean;
}

export const renameSettings = stored('rename');
export const useRename = create<RenameState>(() => ({ rule: plainRule, cursor: 0 }));

let session: Session | undefined;

function showPreview(preview: Preview): void {
  useRename.setState({ preview });
  if (session?.isSubmitted) void submit();
}

function stopPreviewing(own: Session): void {
  own.previewer?.stop();
  own.readingTags?.abort();
  own.previewer = own.untaggedSurvey = own.readingTags = undefined;
  useRename.setState({ tagProgress: undefined });
}

async function addTags(own: Session, survey: Survey): Promise<void> {
  const { signal } = (own.readingTags = new AbortController());
  const files = taggableIn(survey).map((file) => ({ ...file, version: `${own.id} ${file.item.modifiedMs}` }));
  await readTags(files, signal, (doneCount) =>
    useRename.setState({ tagProgress: [doneCount, files.length] }),
  );
  if (signal.aborted) return;
  stopPreviewing(own);
  const tags = new Map(files.map((file) => [file.item, knownTags(file)]));
  own.previewer = new Previewer(withTags(survey, tags), showPreview);
  previewRule(own);
}

function previewRule(own: Session): void {
  const { rule } = useRename.getState();
  if (!own.untaggedSurvey || tagsIn(rule.pattern).length === 0) own.previewer?.preview(rule);
  else if (!own.readingTags) void addTags(own, own.untaggedSurvey);
}

/** Returns the function that ends it. */
export function beginSession(paths: readonly string[], close: Session['close']): () => void {
  const own: Session = (session = { id: crypto.randomUUID(), close });
  async function survey(): Promise<void> {
    try {
      const found = await request('rename:survey', [...paths]);
      if (session !== own) return;
      stopPreviewing(own);
      own.previewer = new Previewer(found, showPreview);
      own.untaggedSurvey = found;
      previewRule(own);
      useRename.setState({ error: undefined });
    } catch (error) {
      if (session !== own) return;
      stopPreviewing(own);
      own.isSubmitted = false;
      useRename.setState({ error: failureOf(error).message, preview: undefined });
    }
  }
  // The user may have been to another program to clear a name out of the way.
  const lookAgain = () => void survey();
  addEventListener('focus', lookAgain);
  lookAgain();
  return () => {
    removeEventListener('focus', lookAgain);
    stopPreviewing(own);
    session = undefined;
    useRename.setState({ rule: plainRule, cursor: 0 }, true);
  };
}

export function editRule(changes: Partial<Rule>): void {
  const rule = { ...useRename.getState().rule, ...changes };
  useRename.setState({ rule });
  if (!session) return;
  session.isSubmitted = false;
  previewRule(session);
}

export function goToNextProblem(): void {
  const { preview, cursor } = useRename.getState();
  const rows = [...(preview?.plan?.problems.keys() ?? [])];
  useRename.setState({ cursor: rows.find((row) => row > cursor) ?? rows[0] ?? cursor });
}

/** Queues exactly the names that the table shows. */
export async function submit(): Promise<void> {
  const { rule, preview } = useRename.getState();
  const own = session;
  if (!own || own.isQueueing) return;
  own.isSubmitted = preview?.rule !== rule;
  if (own.isSubmitted || !preview?.plan || preview.plan.changeCount === 0) return;
  if (preview.plan.problems.size > 0) return goToNextProblem();
  own.isQueueing = true;
  try {
    await request('rename:start', newNamesOf(preview.survey, preview.plan));
    renameSettings.patch({ lastRule: rule });
    own.close(true);
  } catch (error) {
    own.isQueueing = false;
    if (session === own) useRename.setState({ error: failureOf(error).message });
  }
}
