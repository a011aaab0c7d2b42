import { ListFilter, X } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { runCommand } from '../commands/registry';
import { IconButton } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { setFilter } from './cursor';
import { handleCursorKey } from './list-keys';
import { type Side, focusList, partId } from './panes';

export function FilterBar({ side, filter }: { side: Side; filter: string }) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.key === 'Home' || event.key === 'End') return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter') {
      focusList(side);
      runCommand('files.open');
    } else if (event.key === 'Insert' && !event.shiftKey) runCommand('files.mark-and-step');
    else if (event.key === 'Tab' && !event.shiftKey) focusList(side);
    else if (!handleCursorKey(event, side)) return;
    event.preventDefault();
  }

  return (
    <div className="filter-bar">
      <ListFilter size={15} aria-hidden />
      <TextInput
        id={partId(side, 'filter')}
        aria-label="Quick filter"
        placeholder="Part of a name, or a mask such as *.txt"
        value={filter}
        onChange={setFilter}
        onKeyDown={onKeyDown}
      />
      <IconButton
        label="Close the filter"
        title="Close the filter (Esc)"
        icon={X}
        onClick={() => setFilter(undefined)}
      />
    </div>
  );
}
