import { ArrowLeft, Maximize, Minimize, Music, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hintFor } from '../commands/menus';
import { toggleFullScreen, useFullScreen } from '../app/appearance';
import { useStored } from '../app/stored';
import { Button, IconButton } from '../ui/Button';
import { arcadeSettings } from './audio-output';
import { type Sound, playSound } from './sound';

const sample: Sound = [{ wave: 'square', notes: 'E5', stepMs: 90 }];

interface ToolbarProps {
  title: string;
  back?: { readonly label: string; readonly run: () => void };
  children?: ReactNode;
}

export function Toolbar({ title, back, children }: ToolbarProps) {
  const { volumePercent, musicPercent, isMuted } = useStored(arcadeSettings);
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
        title="Sound effects"
        step={5}
        value={isMuted ? 0 : volumePercent}
        onChange={(event) => {
          arcadeSettings.patch({ volumePercent: event.target.valueAsNumber, isMuted: false });
          playSound(sample);
        }}
      />
      <Music size={16} className="muted" aria-hidden />
      <input
        type="range"
        aria-label="Music"
        title="Music"
        step={5}
        value={isMuted ? 0 : musicPercent}
        onChange={(event) =>
          arcadeSettings.patch({ musicPercent: event.target.valueAsNumber, isMuted: false })
        }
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
