import { CacheSetting } from '../ui/CacheSetting';
import { SettingsSection } from '../ui/Setting';

export default function ThumbnailSettings() {
  return (
    <SettingsSection title="Thumbnails">
      <CacheSetting
        file="thumbnails"
        channels="looks"
        usualLimitsMb={[0, 50, 200, 1000]}
        label="Keep thumbnails"
        help="Folders that you have seen before show at once. The pictures are not encrypted."
        usageLabel="Thumbnails on this computer"
        clearLabel="Clear thumbnails"
      />
    </SettingsSection>
  );
}
