import { CacheSetting } from '../ui/CacheSetting';
import { SettingsSection } from '../ui/Setting';

export default function DocumentSettings() {
  return (
    <SettingsSection title="Documents">
      <CacheSetting
        file="text-cache"
        channels="documents"
        usualLimitsMb={[0, 100, 500, 2000, 10_000]}
        label="Keep extracted text"
        help="Makes later searches much faster. The text is not encrypted."
        usageLabel="Extracted text on this computer"
        clearLabel="Clear cache"
      />
    </SettingsSection>
  );
}
