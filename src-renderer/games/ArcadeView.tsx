import '../arcade/arcade.css';
import '../arcade/sheet.css';
import '../arcade/scores.css';
import '../arcade/editor/commands';
import { type CSSProperties, useEffect } from 'react';
import { fontFile } from '@shared/games/arcade/font-file';
import { receiveIntents, showView } from '../app/navigation';
import { arcadeSettings } from '../arcade/audio-output';
import { followGamepadsInMenus } from '../arcade/gamepads';
import { closeGame, openGame, useOpened } from '../arcade/opened-game';
import { registerCommands } from '../commands/registry';
import { Loading } from '../ui/states';
import { Cards } from './Cards';
import { games } from './catalogue';

document.fonts.add(new FontFace('Twindeck Pixel', fontFile()));

const isMuted = () => arcadeSettings.isLoaded() && arcadeSettings.get().isMuted;

registerCommands(
  'global',
  'Play',
  games.map(({ id, title }) => ({
    id: `arcade.open-${id}`,
    title: `Play ${title}`,
    run: () => showView('arcade', { game: id }),
  })),
);
registerCommands('arcade', 'Play', [
  {
    id: 'arcade.all-games',
    title: 'All games',
    isEnabled: () => !!useOpened.getState().game,
    run: closeGame,
  },
  {
    id: 'arcade.mute',
    title: 'Mute',
    keys: ['Ctrl+M'],
    isChecked: isMuted,
    run: () => arcadeSettings.patch({ isMuted: !isMuted() }),
  },
]);
receiveIntents('arcade', (intent) => {
  const game = games.find(({ id }) => id === intent.game);
  if (game) void openGame(game);
});

export default function ArcadeView() {
  const { game, screen } = useOpened();
  useEffect(followGamepadsInMenus, []);
  if (!game) return <Cards />;
  if (!screen) return <Loading>Loading {game.title}…</Loading>;
  return (
    <div className="arcade-game" style={{ '--game-accent': game.accent } as CSSProperties}>
      <screen.Screen />
    </div>
  );
}
