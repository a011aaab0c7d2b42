// The keys that belong to a list itself, and so cannot be remapped: moving the cursor, and typing a name.
import type { KeyboardEvent } from 'react';
import { keyName } from '../commands/key-names';
import { commandsInScope, keysOf, runCommand } from '../commands/registry';
import { markWhileMoving, moveCursor, typeToJump } from './cursor';
import { drawnLayout, rowHeightPx } from './layout';
import { type Side, activeTab, partId, usePanes } from './panes';
import { afterOpening } from './type-ahead';

interface Steps {
  readonly perLine: number;
  readonly pageRows: number;
  readonly rowCount: number;
}

const targetRows: Readonly<Record<string, (cursor: number, steps: Steps) => number>> = {
  ArrowUp: (cursor, { perLine }) => cursor - perLine,
  ArrowDown: (cursor, { perLine }) => cursor + perLine,
  ArrowLeft: (cursor) => cursor - 1,
  ArrowRight: (cursor) => cursor + 1,
  PageUp: (cursor, { pageRows }) => cursor - pageRows,
  PageDown: (cursor, { pageRows }) => cursor + pageRows,
  Home: () => 0,
  End: (_cursor, { rowCount }) => rowCount - 1,
};

/** Returns whether the key was one that moves the cursor. With Shift it marks as well. */
export function handleCursorKey(
  { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
  side: Side,
): boolean {
  const target = targetRows[key];
  const isToEnd = key === 'Home' || key === 'End';
  if (!target || altKey || ((ctrlKey || metaKey) && !isToEnd)) return false;
  if ((key === 'ArrowLeft' || key === 'ArrowRight') && !activeTab().showsThumbnails) return false;
  afterOpening(() => {
    const { cursor, rows } = activeTab();
    const heightPx = key.startsWith('Page') ? document.getElementById(partId(side, 'list'))?.clientHeight : 0;
    const { perLine, lineHeightPx } = drawnLayout(side);
    const pageRows = perLine * Math.max(1, Math.floor(((heightPx ?? 0) - 2 * rowHeightPx) / lineHeightPx));
    const row = target(cursor, { perLine, pageRows, rowCount: rows.length });
    if (shiftKey) markWhileMoving(row, isToEnd);
    else moveCursor(row);
  });
  return true;
}

/** Returns whether the key was a character of a name. */
export function handleTypedKey(event: KeyboardEvent): boolean {
  const { key } = event;
  const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (isModified || !/^.$/u.test(key)) return false;
  const name = keyName(event) ?? '';
  const command = commandsInScope().find((candidate) => keysOf(candidate).includes(name));
  if (command && name !== 'Space') return false;
  afterOpening(() => {
    // A space continues a name only where one does; otherwise it is the command on that key.
    const isPartOfName = (name !== 'Space' || usePanes.getState().typed !== '') && typeToJump(key);
    if (!isPartOfName && command) runCommand(command.id);
  });
  return true;
}
