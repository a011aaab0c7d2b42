import { type Extension, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { Matcher } from '@shared/viewer/matcher';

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

function visibleMatches(view: EditorView, matcher: Matcher): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (const { from, to } of view.visibleRanges)
    for (const match of matcher(view.state.sliceDoc(from, to)))
      marks.push(matchMark.range(from + match.from, from + match.to));
  return Decoration.set(marks);
}

export function highlightAll(matcher: Matcher): Extension {
  return ViewPlugin.define(
    (view) => ({
      marks: visibleMatches(view, matcher),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.marks = visibleMatches(view, matcher);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}
