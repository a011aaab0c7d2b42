import { parentRow } from '@shared/files/rows';
import type { Address } from '@shared/places/place';
import { showToast } from '../ui/toasts';
import { moveCursor } from './cursor';
import { activeTab } from './panes';
import { addressIn } from './tab';

/** Moves the cursor to the next or previous file, and answers with it. From a marked file it goes to marked ones. */
export function stepToFile(count: 1 | -1): Address | undefined {
  const tab = activeTab();
  const { entries, rows, marks, cursor } = tab;
  const isFile = (entry: number) => entry !== parentRow && entries?.is(entry, 'folder') === false;
  const isMarkedFile = (entry: number) => marks[entry] === 1 && isFile(entry);
  const keepsToMarks = isMarkedFile(rows[cursor] ?? parentRow) && rows.filter(isMarkedFile).length > 1;
  for (let row = cursor + count; entries && row >= 0 && row < rows.length; row += count) {
    const entry = rows[row] ?? parentRow;
    if (!(keepsToMarks ? isMarkedFile : isFile)(entry)) continue;
    moveCursor(row);
    return addressIn(tab, entries.path(entry));
  }
  showToast(`This is the ${count > 0 ? 'last' : 'first'} ${keepsToMarks ? 'marked ' : ''}file.`);
  return undefined;
}
