import { Setting, SettingsSection } from '../ui/Setting';
import { appInfo } from '../app/app-info';
import { stored, useStored } from '../app/stored';
import { Select } from '../ui/fields';
import { IndexList } from './IndexList';

export default function FindSettings() {
  const settings = stored('find');
  const { threads = 0 } = useStored(settings);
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
          onChange={(count) => settings.patch({ threads: count || undefined })}
        />
      </Setting>
      <IndexList />
    </SettingsSection>
  );
}
