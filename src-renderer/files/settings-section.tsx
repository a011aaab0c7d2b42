import { Setting, SettingsSection } from '../ui/Setting';
import { stored, useStored } from '../app/stored';
import { TextInput } from '../ui/fields';

export default function FilesSettings() {
  const settings = stored('files-settings');
  const { terminal } = useStored(settings);
  return (
    <SettingsSection title="Files">
      <Setting
        label="Terminal"
        help="The program that Terminal here starts: its name or path, without arguments."
      >
        <TextInput
          placeholder="The system's own"
          value={terminal}
          onChange={(value) => settings.patch({ terminal: value })}
        />
      </Setting>
    </SettingsSection>
  );
}
