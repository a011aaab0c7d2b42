import './programs.css';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { OwnCommand } from '@shared/programs/stored';
import { useStored } from '../app/stored';
import { keyLabel } from '../commands/key-names';
import { useCommands } from '../commands/registry';
import { Button, IconButton } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { confirm } from '../ui/questions';
import { Setting, SettingsSection } from '../ui/Setting';
import { currentKey, editCommand, problemWith } from './CommandDialog';
import { ownPrograms } from './own-tools';

function OwnTool({ tool, label, help }: { tool: 'editor' | 'viewer'; label: string; help: string }) {
  const line = useStored(ownPrograms())[tool];
  const problem = line.trim() === '' ? undefined : problemWith(line);
  return (
    <div className="own-tool">
      <Setting label={label} help={help}>
        <TextInput
          placeholder="Twindeck’s own"
          aria-invalid={problem !== undefined}
          value={line}
          onChange={(value) => ownPrograms().patch({ [tool]: value })}
        />
      </Setting>
      {problem && (
        <p className="error-text" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

async function remove({ id, title, line }: OwnCommand): Promise<void> {
  if (await confirm(`Remove the command “${title}”?`, line, 'Remove', 'danger'))
    ownPrograms().patch({
      commands: ownPrograms()
        .get()
        .commands.filter((other) => other.id !== id),
    });
}

export default function ProgramsSettings() {
  const { commands } = useStored(ownPrograms());
  useCommands();
  return (
    <SettingsSection title="Your programs">
      <OwnTool
        tool="editor"
        label="Editor for F4"
        help="Such as code or vim, or in full: myedit +{line} {file}"
      />
      <OwnTool
        tool="viewer"
        label="Viewer for F3"
        help={`Written in the same way. Twindeck’s viewer stays on ${keyLabel('Alt+F3')}.`}
      />
      {commands.map((command) => {
        const key = currentKey(command);
        return (
          <div key={command.id} className="setting">
            <span className="setting-name">
              {command.title}
              <small className="muted mono selectable">{command.line}</small>
            </span>
            {key && <kbd>{keyLabel(key)}</kbd>}
            <IconButton
              label={`Edit ${command.title}`}
              icon={Pencil}
              onClick={() => void editCommand(command)}
            />
            <IconButton
              label={`Remove ${command.title}`}
              icon={Trash2}
              onClick={() => void remove(command)}
            />
          </div>
        );
      })}
      <div className="setting">
        <span className="setting-name">
          Commands of your own
          <small className="muted">
            They run a program on the marked files, from a key, the menus or the palette.
          </small>
        </span>
        <Button icon={Plus} onClick={() => void editCommand()}>
          New command
        </Button>
      </div>
    </SettingsSection>
  );
}
