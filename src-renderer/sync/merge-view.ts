import { standardKeymap } from '@codemirror/commands';
import { Change, MergeView, diff } from '@codemirror/merge';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { differingSpans } from '@shared/sync/line-anchors';
import { codeView, languageOf } from '../viewer/code-view';

/** Once this is used up, the stretches that remain are marked whole instead of word by word. */
const detailBudgetMs = 500;
/** So is a longer stretch: on repetitive text, CodeMirror takes quadratic time and overruns its timeout. */
const longestDetailedSpan = 20_000;

/** On its own, CodeMirror takes a long file with scattered edits for one large change. */
function diffByLines(a: string, b: string): Change[] {
  const spans = differingSpans(a, b);
  const endMs = performance.now() + detailBudgetMs;
  return spans.flatMap(({ fromA, toA, fromB, toB }) => {
    const timeout = endMs - performance.now();
    if (timeout < 1 || Math.max(toA - fromA, toB - fromB) > longestDetailedSpan)
      return [new Change(fromA, toA, fromB, toB)];
    return diff(a.slice(fromA, toA), b.slice(fromB, toB), { scanLimit: 5000, timeout }).map(
      (change) =>
        new Change(fromA + change.fromA, fromA + change.toA, fromB + change.fromB, fromB + change.toB),
    );
  });
}

export interface ComparedText {
  readonly path: string;
  readonly text: string;
}

const language = new Compartment();

/** Two read-only texts whose equal lines stay level. */
export function createMergeView(left: ComparedText, right: ComparedText): MergeView {
  const extensions = (label: string): Extension => [
    codeView(label),
    lineNumbers(),
    highlightActiveLineGutter(),
    EditorView.lineWrapping,
    EditorState.readOnly.of(true),
    keymap.of(standardKeymap),
    language.of([]),
  ];
  const view = new MergeView({
    a: { doc: left.text, extensions: extensions('Left file') },
    b: { doc: right.text, extensions: extensions('Right file') },
    diffConfig: { override: diffByLines },
  });
  const colour = async (editor: EditorView, path: string) =>
    editor.dispatch({ effects: language.reconfigure((await languageOf(path)?.load()) ?? []) });
  void colour(view.a, left.path);
  void colour(view.b, right.path);
  return view;
}

/** Puts the cursors of both sides at a difference, in the middle of the window. */
export function goToChunk(view: MergeView, index: number): void {
  const chunk = view.chunks[index];
  if (!chunk) return;
  const [a, b] = [
    Math.min(chunk.fromA, view.a.state.doc.length),
    Math.min(chunk.fromB, view.b.state.doc.length),
  ];
  const [longer, position] = chunk.toA - chunk.fromA >= chunk.toB - chunk.fromB ? [view.a, a] : [view.b, b];
  view.a.dispatch({ selection: { anchor: a } });
  view.b.dispatch({ selection: { anchor: b } });
  longer.dispatch({ effects: EditorView.scrollIntoView(position, { y: 'center' }) });
}
