import { Trash2, Undo2 } from 'lucide-react';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { Button } from '../ui/Button';
import { type Tab, hasChosen } from './tab';

export function TrashBar({ tab }: { tab: Tab }) {
  return (
    <div className="toolbar">
      <Button
        icon={Undo2}
        title={hintFor('files.restore')}
        disabled={!hasChosen(tab)}
        onClick={() => runCommand('files.restore')}
      >
        Restore
      </Button>
      <Button icon={Trash2} disabled={!tab.entries?.count} onClick={() => runCommand('files.empty-trash')}>
        Empty the trash
      </Button>
    </div>
  );
}
