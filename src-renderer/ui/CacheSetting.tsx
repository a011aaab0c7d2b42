import { useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import { formatBytes } from '@shared/text/format';
import { request } from '../app/ipc';
import { useIsActiveView } from '../app/navigation';
import { stored, useStored } from '../app/stored';
import { Button } from './Button';
import { Select } from './fields';
import { Setting } from './Setting';

interface CacheSettingProps {
  readonly file: 'text-cache' | 'thumbnails';
  readonly channels: 'documents' | 'looks';
  readonly usualLimitsMb: readonly number[];
  readonly label: string;
  readonly help: string;
  readonly usageLabel: string;
  readonly clearLabel: string;
}

/** A cache's limit, how much it holds, and a button to clear it. */
export function CacheSetting(props: CacheSettingProps) {
  const { file, channels, usualLimitsMb, label, help, usageLabel, clearLabel } = props;
  const settings = stored(file);
  const { limitMb } = useStored(settings);
  const isInSight = useIsActiveView('settings');
  const [usage, setUsage] = useState('');
  const showUsage = (sizeBytes: number) =>
    setUsage(sizeBytes > 0 ? `${formatBytes(sizeBytes)} in use.` : 'Nothing is kept.');
  const showFailure = (error: unknown) => setUsage(failureOf(error).message);

  useEffect(() => {
    if (isInSight) void request(`${channels}:trim-cache`).then(showUsage, showFailure);
  }, [isInSight, limitMb, channels]);

  const limits = [...new Set([...usualLimitsMb, limitMb])].toSorted((a, b) => a - b);
  return (
    <>
      <Setting label={label} help={help}>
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
          {usageLabel}
          <small className="muted" role="status">
            {usage}
          </small>
        </span>
        <Button onClick={() => void request(`${channels}:clear-cache`).then(() => showUsage(0), showFailure)}>
          {clearLabel}
        </Button>
      </div>
    </>
  );
}
