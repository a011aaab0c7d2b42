import { standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';

const sidewaysPixels = 48;

export function topPosition(view: EditorView): number {
  const { left, top } = view.scrollDOM.getBoundingClientRect();
  const x = Math.max(left, view.contentDOM.getBoundingClientRect().left);
  return view.posAtCoords({ x, y: top + view.defaultLineHeight / 2 }, false);
}

export function bottomPosition(view: EditorView): number {
  const { right, bottom } = view.scrollDOM.getBoundingClientRect();
  return view.posAtCoords({ x: right, y: bottom }, false);
}

const always =
  (act: (view: EditorView) => unknown): Command =>
  (view) => {
    act(view);
    return true;
  };

const scrollLines = (count: number) =>
  always((view) => view.scrollDOM.scrollBy(0, count * view.defaultLineHeight));
const scrollSideways = (pixels: number) => always((view) => view.scrollDOM.scrollBy(pixels, 0));
const scrollScreen = (direction: 1 | -1) =>
  always((view) => {
    const { scrollDOM, defaultLineHeight } = view;
    // Wrapped lines above have only estimated heights, so a distance in pixels could skip text.
    if (direction < 0 && view.lineWrapping)
      view.dispatch({
        effects: EditorView.scrollIntoView(topPosition(view), { y: 'end', yMargin: defaultLineHeight }),
      });
    else scrollDOM.scrollBy(0, direction * (scrollDOM.clientHeight - 2 * defaultLineHeight));
  });

/** There is no caret to see, so a new selection starts at the top of the screen. */
const fromSight =
  (select: Command): Command =>
  (view) => {
    const { empty, head } = view.state.selection.main;
    const top = topPosition(view);
    if (empty && (head < top || head > bottomPosition(view))) view.dispatch({ selection: { anchor: top } });
    return select(view);
  };

/** Plain keys scroll, as in a pager; with Shift they select. */
export function readingKeys(
  actions: Record<'toStart' | 'toEnd' | 'selectAll' | 'copy', () => unknown>,
): Extension {
  return keymap.of([
    { key: 'ArrowUp', run: scrollLines(-1) },
    { key: 'ArrowDown', run: scrollLines(1) },
    { key: 'ArrowLeft', run: scrollSideways(-sidewaysPixels) },
    { key: 'ArrowRight', run: scrollSideways(sidewaysPixels) },
    { key: 'PageUp', run: scrollScreen(-1) },
    { key: 'PageDown', run: scrollScreen(1) },
    { key: 'Space', run: scrollScreen(1), shift: scrollScreen(-1) },
    ...['Home', 'Mod-Home'].map((key) => ({ key, run: always(actions.toStart) })),
    ...['End', 'Mod-End'].map((key) => ({ key, run: always(actions.toEnd) })),
    { key: 'Mod-a', run: always(actions.selectAll) },
    // The browser copies its own selection, which lags behind ours just after the focus has come back.
    { key: 'Mod-c', run: always(actions.copy) },
    ...standardKeymap.flatMap(({ key, shift }) =>
      key && shift && /Arrow|Page|Home|End/.test(key) ? { key: `Shift-${key}`, run: fromSight(shift) } : [],
    ),
  ]);
}
