// What a mouse button does to the cursor and the marks: the same as in the panes.
import type { MouseEvent } from 'react';
import type { UsageRow } from '@shared/usage/view';
import { commandItems } from '../commands/menus';
import { showMenu } from '../ui/menu';
import { cursorRow, toggleMark, useUsage } from './state';

let clicked: UsageRow | undefined;

export function pressRow(
  row: UsageRow | undefined,
  { button, ctrlKey, metaKey, shiftKey }: MouseEvent,
): void {
  const { view, cursor, marks } = useUsage.getState();
  if (!row || !view) return;
  const index = view.rows.indexOf(row);
  const isAdding = ctrlKey || metaKey;
  if (button === 2) {
    // The menu acts on the marked items only if it is opened on one of them.
    if (!marks.has(row.name)) useUsage.setState({ marks: new Set() });
  } else if (shiftKey) {
    const range = view.rows.slice(Math.min(cursor, index), Math.max(cursor, index) + 1);
    useUsage.setState({ marks: new Set([...marks, ...range.map(({ name }) => name)]) });
  } else if (isAdding) {
    if (clicked && clicked === cursorRow() && clicked !== row && marks.size === 0) toggleMark(clicked.name);
    toggleMark(row.name);
  }
  clicked = isAdding ? undefined : row;
  useUsage.setState({ cursor: index });
}

export function showItemMenu({ clientX: x, clientY: y }: MouseEvent): Promise<void> {
  const items = commandItems(['usage.open', 'usage.reveal', 'usage.mark', '-', 'usage.trash']);
  return showMenu('Item', items, { x, y });
}
