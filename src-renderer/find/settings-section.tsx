import { Setting, SettingsSection } from '../settings/Setting';
import { appInfo } from '../shell/app-info';
import { stored, useStored } from '../shell/stored';
import { Select } from '../ui/fields';

export default function FindSettings() {
  const document = stored('find');
  const { threads = 0 } = useStored(document);
  const { hardwareThreads } = appInfo();
  const counts = Array.from(
    { length: Math.max(hardwareThreads, threads) },
    (_, index) => [index + 1, String(index + 1)] as const,
  );
  return (
    <SettingsSection title="Find">
      <Setting label="Workers" help="One is often fastest on a spinning disk or a network drive.">
        <Select
          value={threads}
          options={[[0, `Automatic (${hardwareThreads})`], ...counts]}
          onChange={(count) => document.patch({ threads: count || undefined })}
        />
      </Setting>
    </SettingsSection>
  );
}
