import { history, redo, undo } from '@codemirror/commands';
import { EditorState, type StateCommand, type TransactionSpec } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertLineEnds, keepLineEnds, lineEnds, textWithLineEnds } from '@renderer/viewer/line-ends';

function editing(text: string) {
  let state = EditorState.create({ doc: text, extensions: [history(), keepLineEnds(text, '\n')] });
  return {
    state: () => state,
    text: () => textWithLineEnds(state),
    apply: (spec: TransactionSpec) => (state = state.update(spec).state),
    run: (command: StateCommand) =>
      command({ state, dispatch: (transaction) => (state = transaction.state) }),
  };
}

test('new lines get the usual line end, and the others keep theirs', () => {
  const editor = editing('a\r\nb\nc\r\nd\re');
  editor.apply({ changes: { from: 3, insert: '1\n2' } });
  expect(editor.text()).toBe('a\r\nb1\r\n2\nc\r\nd\re');
});

test('an LF brought up against a CR stays a line of its own', () => {
  const editor = editing('a\rb\nc\n');
  editor.apply({ changes: { from: 2, to: 3 } });
  expect(editor.text()).toBe('a\r\r\nc\n');
});

test('converting line ends can be undone', () => {
  const editor = editing('a\r\nb\nc\r');
  editor.apply({ effects: convertLineEnds('\r\n') });
  expect(editor.text()).toBe('a\r\nb\r\nc\r\n');
  editor.run(undo);
  expect(editor.text()).toBe('a\r\nb\nc\r');
});

test('edits leave every other line end alone, and undo and redo restore them all', () => {
  const texts = fc.array(fc.constantFrom('a\n', 'b\r\n', 'c\r', 'dd'), { maxLength: 30, size: 'max' });
  const edit = fc.record({ at: fc.nat(), length: fc.nat(5), insert: fc.constantFrom('', 'x', '\n', 'y\nz') });
  const property = fc.property(texts, fc.array(edit, { maxLength: 8 }), (parts, edits) => {
    const original = parts.join('');
    const editor = editing(original);
    const { usual } = editor.state().field(lineEnds);
    const model: string[] = original.match(/\r\n|[^]/g) ?? [];
    for (const { at, length, insert } of edits) {
      const from = at % (model.length + 1);
      const to = Math.min(model.length, from + length);
      editor.apply({ changes: { from, to, insert } });
      model.splice(
        from,
        to - from,
        ...Array.from(insert, (character) => (character === '\n' ? usual : character)),
      );
    }
    const edited = model
      .map((end, index) => (end === '\n' && model[index - 1] === '\r' ? '\r\n' : end))
      .join('');
    expect(editor.text()).toBe(edited);
    while (editor.run(undo));
    expect(editor.text()).toBe(original);
    while (editor.run(redo));
    expect(editor.text()).toBe(edited);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
