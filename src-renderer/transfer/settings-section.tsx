import { Setting, SettingsSection } from '../ui/Setting';
import { useStored } from '../app/stored';
import { transferSettings } from './settings';

export default function TransferSettings() {
  const { verify, confirmTrash, backsUp } = useStored(transferSettings);
  return (
    <SettingsSection title="File operations">
      <Setting label="Verify copies" help="Reads each copy back and compares it with its original. Slower.">
        <input
          type="checkbox"
          checked={verify}
          onChange={(event) => transferSettings.patch({ verify: event.target.checked })}
        />
      </Setting>
      <Setting
        label="Keep what is overwritten"
        help="So that it can be undone. It takes room until the trash is emptied."
      >
        <input
          type="checkbox"
          checked={backsUp}
          onChange={(event) => transferSettings.patch({ backsUp: event.target.checked })}
        />
      </Setting>
      <Setting label="Ask before moving to the trash" help="Deleting permanently always asks.">
        <input
          type="checkbox"
          checked={confirmTrash}
          onChange={(event) => transferSettings.patch({ confirmTrash: event.target.checked })}
        />
      </Setting>
    </SettingsSection>
  );
}
