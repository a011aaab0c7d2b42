import { expect, test } from 'vitest';
import { isEditingKey, keyName } from '@renderer/commands/key-names';

test.each([
  [{ key: 'P', code: 'KeyP', ctrlKey: true, shiftKey: true }, 'Ctrl+Shift+P'],
  [{ key: 'с', code: 'KeyC', ctrlKey: true }, 'Ctrl+C'],
  [{ key: 'a', code: 'KeyQ', metaKey: true }, 'Ctrl+A'],
  [{ key: '&', code: 'Digit1', ctrlKey: true }, 'Ctrl+1'],
  [{ key: '+', code: 'NumpadAdd' }, 'NumpadAdd'],
  [{ key: 'Shift', code: 'ShiftLeft', shiftKey: true }, undefined],
])('%j is %s', (press, name) => {
  expect(keyName(press)).toBe(name);
});

test('a text field keeps its own keys and gives up the rest', () => {
  const keys = [
    'A',
    'Delete',
    'Ctrl+C',
    'Ctrl+Shift+ArrowLeft',
    'Ctrl+Shift+C',
    'F5',
    'Escape',
    'Alt+C',
    'Ctrl+F',
  ];
  expect(keys.filter((key) => isEditingKey(key))).toEqual(keys.slice(0, 4));
});
