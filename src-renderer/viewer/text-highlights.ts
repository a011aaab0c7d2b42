import { type Extension, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';

const matchMark = Decoration.mark({ class: 'cm-searchMatch' });
const hitMark = Decoration.mark({ class: 'cm-searchMatch cm-searchMatch-selected' });
const lineMark = Decoration.line({ class: 'cm-activeLine' });

/** Marks the hit that was found, or with an empty range the line that was asked for. */
export const pointOut = StateEffect.define<{ from: number; to: number }>();

export const pointedOut = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, state }) {
    const range = effects.find((effect) => effect.is(pointOut))?.value;
    if (!range) return marks.map(changes);
    const line = lineMark.range(state.doc.lineAt(range.from).from);
    return Decoration.set(range.from < range.to ? hitMark.range(range.from, range.to) : line);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function visibleMatches(view: EditorView, pattern: RegExp): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (const { from, to } of view.visibleRanges)
    for (const { index, 0: text } of view.state.sliceDoc(from, to).matchAll(pattern))
      if (text) marks.push(matchMark.range(from + index, from + index + text.length));
  return Decoration.set(marks);
}

export function highlightAll(pattern: RegExp): Extension {
  return ViewPlugin.define(
    (view) => ({
      marks: visibleMatches(view, pattern),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.marks = visibleMatches(view, pattern);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}
