import './settings.css';
import type { ComponentType } from 'react';
import { appInfo } from '../../app/app-info';
import { settings, zoomSteps } from '../../app/appearance';
import { request } from '../../app/ipc';
import { useStored } from '../../app/stored';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { KeySettings } from './KeySettings';
import { Setting, SettingsSection } from '../../ui/Setting';

/** A feature adds its own section as the default export of FEATURE/settings-section.tsx. */
const featureSections = Object.entries(
  import.meta.glob<ComponentType>('../../*/settings-section.tsx', { eager: true, import: 'default' }),
);

function Appearance() {
  const { theme, zoomPercent, motion } = useStored(settings);
  return (
    <SettingsSection title="Appearance">
      <Setting label="Theme">
        <Select
          data-autofocus
          value={theme}
          options={
            [
              ['system', 'Follow the system'],
              ['light', 'Light'],
              ['dark', 'Dark'],
            ] as const
          }
          onChange={(value) => settings.patch({ theme: value })}
        />
      </Setting>
      <Setting label="Zoom">
        <Select
          value={zoomPercent}
          options={zoomSteps.map((step) => [step, `${step}%`] as const)}
          onChange={(value) => settings.patch({ zoomPercent: value })}
        />
      </Setting>
      <Setting label="Motion" help="Reduced motion turns off transitions, shaking and particles.">
        <Select
          value={motion}
          options={
            [
              ['system', 'Follow the system'],
              ['reduced', 'Reduced'],
            ] as const
          }
          onChange={(value) => settings.patch({ motion: value })}
        />
      </Setting>
    </SettingsSection>
  );
}

function About() {
  const { version, electronVersion, dataFolder, logFile } = appInfo();
  const places = [
    ['Settings, history and scores', dataFolder, 'Open folder'],
    ['Log file', logFile, 'Open log'],
  ] as const;
  return (
    <SettingsSection title="About">
      <p className="setting">
        Twindeck {version} on Electron {electronVersion}. It works offline and sends nothing anywhere.
      </p>
      {places.map(([label, path, action]) => (
        <div key={label} className="setting">
          <span className="setting-name">
            {label}
            <small className="muted selectable">{path}</small>
          </span>
          <Button onClick={() => void request('desktop:open', path)}>{action}</Button>
        </div>
      ))}
    </SettingsSection>
  );
}

export default function SettingsView() {
  return (
    <div className="settings">
      <Appearance />
      {featureSections.map(([path, Section]) => (
        <Section key={path} />
      ))}
      <KeySettings />
      <About />
    </div>
  );
}
