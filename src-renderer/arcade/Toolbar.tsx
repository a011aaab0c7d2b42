import { ArrowLeft, Maximize, Minimize, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hintFor } from '../commands/menus';
import { toggleFullScreen, useFullScreen } from '../app/appearance';
import { useStored } from '../app/stored';
import { Button, IconButton } from '../ui/Button';
import { type Sound, arcadeSettings, playSound } from './sound';

const sample: Sound = [{ wave: 'square', notes: 'E5', stepMs: 90 }];

interface ToolbarProps {
  title: string;
  back?: { readonly label: string; readonly run: () => void };
  children?: ReactNode;
}

export function Toolbar({ title, back, children }: ToolbarProps) {
  const { volumePercent, isMuted } = useStored(arcadeSettings);
  const isFullScreen = useFullScreen();
  return (
    <div className="toolbar arcade-toolbar">
      {back && (
        <Button variant="quiet" icon={ArrowLeft} onClick={back.run}>
          {back.label}
        </Button>
      )}
      <h2 className="truncate">{title}</h2>
      <span className="spacer" />
      {children}
      <IconButton
        label="Mute"
        title={hintFor('arcade.mute')}
        aria-pressed={isMuted}
        icon={isMuted ? VolumeX : Volume2}
        onClick={() => arcadeSettings.patch({ isMuted: !isMuted })}
      />
      <input
        type="range"
        aria-label="Volume"
        step={5}
        value={isMuted ? 0 : volumePercent}
        onChange={(event) => {
          arcadeSettings.patch({ volumePercent: event.target.valueAsNumber, isMuted: false });
          playSound(sample);
        }}
      />
      <IconButton
        label={isFullScreen ? 'Leave full screen' : 'Full screen'}
        title={hintFor('window.full-screen')}
        icon={isFullScreen ? Minimize : Maximize}
        onClick={() => void toggleFullScreen()}
      />
    </div>
  );
}
