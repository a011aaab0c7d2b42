import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { SettingsSection } from '../ui/Setting';
import { showToast } from '../ui/toasts';

async function forget(): Promise<void> {
  await request('goto:forget');
  showToast('Go to file has forgotten its names and recent places.');
}

export default function GoToFileSettings() {
  return (
    <SettingsSection title="Go to file">
      <div className="setting">
        <span className="setting-name">
          Remembered names and recent places
          <small className="muted">The names are gathered again when it is next used.</small>
        </span>
        <Button onClick={() => void forget()}>Forget</Button>
      </div>
    </SettingsSection>
  );
}
