import { useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import { formatBytes } from '@shared/text/format';
import { Setting, SettingsSection } from '../ui/Setting';
import { request } from '../app/ipc';
import { useIsActiveView } from '../app/navigation';
import { stored, useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';

const usualLimitsMb = [0, 100, 500, 2000, 10_000];

export default function DocumentSettings() {
  const settings = stored('text-cache');
  const { limitMb } = useStored(settings);
  const isInSight = useIsActiveView('settings');
  const [usage, setUsage] = useState('');
  const showUsage = (sizeBytes: number) =>
    setUsage(sizeBytes > 0 ? `${formatBytes(sizeBytes)} in use.` : 'Nothing is kept.');
  const showFailure = (error: unknown) => setUsage(failureOf(error).message);

  useEffect(() => {
    if (isInSight) void request('documents:trim-cache').then(showUsage, showFailure);
  }, [isInSight, limitMb]);

  const limits = [...new Set([...usualLimitsMb, limitMb])].toSorted((a, b) => a - b);
  return (
    <SettingsSection title="Documents">
      <Setting
        label="Keep extracted text"
        help="Makes later searches much faster. The text is not encrypted."
      >
        <Select
          value={limitMb}
          options={limits.map(
            (limit) => [limit, limit ? `Up to ${formatBytes(limit * 1_000_000)}` : 'Off'] as const,
          )}
          onChange={(limit) => settings.patch({ limitMb: limit })}
        />
      </Setting>
      <div className="setting">
        <span className="setting-name">
          Extracted text on this computer
          <small className="muted" role="status">
            {usage}
          </small>
        </span>
        <Button onClick={() => void request('documents:clear-cache').then(() => showUsage(0), showFailure)}>
          Clear cache
        </Button>
      </div>
    </SettingsSection>
  );
}
