import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { bracketMatching, indentUnit } from '@codemirror/language';
import { search, selectNextOccurrence } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  type Command,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  rectangularSelection,
} from '@codemirror/view';
import { platform } from '../app/ipc';
import { codeView } from './code-view';
import { keepLineEnds } from './line-ends';

export const wrapping = new Compartment();
export const language = new Compartment();

/** A tab, unless the text's own lines mostly start with spaces. */
function indentOf(text: string): string {
  const indents = text.slice(0, 100_000).match(/^(\t| {2,})(?=\S)/gm) ?? [];
  const spaced = indents.filter((indent) => indent !== '\t');
  if (spaced.length * 2 <= indents.length) return '\t';
  return spaced.some((indent) => indent.length === 2) ? '  ' : '    ';
}

const typeIndent: Command = (view) => {
  const { state } = view;
  if (state.readOnly) return false;
  if (state.selection.ranges.some((range) => !range.empty)) return indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(indentUnit)), {
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
};

/** The system clipboard cannot hold raw bytes, so text that is cut and pasted back gets them from here. */
function keepRawBytesOnClipboard(): Extension {
  let copied = '';
  return [
    EditorView.clipboardOutputFilter.of((text) => (copied = text)),
    EditorView.clipboardInputFilter.of((text) =>
      text.replaceAll('\r\n', '\n') === copied.toWellFormed() ? copied : text,
    ),
  ];
}

/**
 * A dialog that closes gives back the focus but not the page's caret. CodeMirror puts that back on a timer, and
 * keys typed before then would be lost.
 */
const caretFollowsFocus = EditorView.domEventObservers({
  focus(_event, view) {
    const selection = getSelection();
    if (!selection || view.contentDOM.contains(selection.focusNode)) return;
    const { main } = view.state.selection;
    const anchor = view.domAtPos(main.anchor);
    const head = view.domAtPos(main.head);
    selection.setBaseAndExtent(anchor.node, anchor.offset, head.node, head.offset);
  },
});

/** For a state whose document is `text`. */
export function editorExtensions(text: string, label: string): Extension {
  return [
    codeView(label),
    keepLineEnds(text, platform === 'win32' ? '\r\n' : '\n'),
    keepRawBytesOnClipboard(),
    caretFollowsFocus,
    history(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    bracketMatching(),
    rectangularSelection(),
    EditorState.allowMultipleSelections.of(true),
    indentUnit.of(indentOf(text)),
    // Matches are marked only while CodeMirror's panel is open; the find bar stands in for it.
    search({
      createPanel: () => ({ dom: document.createElement('div') }),
      scrollToMatch: (range) => EditorView.scrollIntoView(range, { yMargin: 80, xMargin: 80 }),
    }),
    keymap.of([
      { key: 'Tab', run: typeIndent, shift: indentLess },
      { key: 'Mod-d', run: selectNextOccurrence },
      ...historyKeymap,
      ...defaultKeymap.filter(({ key }) => key !== 'Escape'),
    ]),
  ];
}

export function editorState(text: string, more: Extension): EditorState {
  return EditorState.create({ doc: text, extensions: [editorExtensions(text, 'Text'), more] });
}
