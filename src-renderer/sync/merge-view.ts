import { Change, MergeView, diff, getChunks } from '@codemirror/merge';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, GutterMarker, type ViewUpdate, gutter } from '@codemirror/view';
import { type Side, otherSide } from '@shared/sync/comparison';
import { differingSpans } from '@shared/sync/line-anchors';
import { languageOf } from '../viewer/code-view';
import { editorExtensions, language } from '../viewer/editor-state';
import { chunkAt, spanOf } from './chunks';
import { type ComparedFile, isEditable } from './compared-file';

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

class Arrow extends GutterMarker {
  constructor(private readonly target: Side) {
    super();
  }

  override toDOM(): Node {
    return Object.assign(document.createElement('span'), {
      textContent: this.target === 'left' ? '←' : '→',
      title: `Take this to the ${this.target}`,
    });
  }
}

interface Listeners {
  readonly onUpdate: (side: Side, update: ViewUpdate) => void;
  readonly onTake: (target: Side, index: number) => void;
}

/** An arrow at the first line of each difference. */
function arrows(side: Side, onTake: Listeners['onTake']): Extension {
  const arrow = new Arrow(otherSide(side));
  const chunksOf = (state: EditorState) => getChunks(state)?.chunks ?? [];
  function startingAt({ state }: EditorView, position: number): number | undefined {
    const index = chunkAt(chunksOf(state), side, position);
    const chunk = chunksOf(state)[index];
    return chunk && spanOf(chunk, side).from === position ? index : undefined;
  }
  return gutter({
    class: 'file-comparison-arrows',
    lineMarker: (view, { from }) => (startingAt(view, from) === undefined ? null : arrow),
    lineMarkerChange: ({ state, startState }) => chunksOf(state) !== chunksOf(startState),
    domEventHandlers: {
      mousedown(view, { from }, event) {
        const index = (event.target as Element).matches('span') ? startingAt(view, from) : undefined;
        if (index !== undefined) onTake(otherSide(side), index);
        return index !== undefined;
      },
    },
  });
}

/** Two texts whose equal lines stay level. */
export function createMergeView(
  files: Readonly<Record<Side, ComparedFile>>,
  { onUpdate, onTake }: Listeners,
): MergeView {
  const config = (side: Side) => ({
    doc: files[side].text,
    extensions: [
      editorExtensions(files[side].text, side === 'left' ? 'Left file' : 'Right file'),
      isEditable(files[otherSide(side)]) ? arrows(side, onTake) : [],
      EditorView.lineWrapping,
      EditorState.readOnly.of(!isEditable(files[side])),
      EditorView.updateListener.of((update) => onUpdate(side, update)),
      language.of([]),
    ],
  });
  const view = new MergeView({
    a: config('left'),
    b: config('right'),
    diffConfig: { override: diffByLines },
  });
  // A side that is edited gets its colours from its session.
  async function colour(editor: EditorView, file: ComparedFile): Promise<void> {
    if (isEditable(file) || file.isDocument) return;
    editor.dispatch({ effects: language.reconfigure((await languageOf(file.path)?.load()) ?? []) });
  }
  void colour(view.a, files.left);
  void colour(view.b, files.right);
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
