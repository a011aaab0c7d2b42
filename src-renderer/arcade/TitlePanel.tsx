import { glyphHeight, textPixels, textWidth } from '@shared/games/arcade/font';
import { useStored } from '../app/stored';
import { bestOf } from './score-tables';
import type { Game } from './definition';
import { closeGame } from './opened-game';
import { drawnOnce, fill, paintPicture } from './pixel-art';
import { PixelImage } from './PixelImage';
import { type MenuEntry, PixelMenu } from './PixelMenu';
import { PixelText } from './PixelText';
import { type Slot, scoresOf, useSaves } from './records';
import { useEscape } from './use-escape';

const logoWidth = 264;

/** The title in tall, bevelled letters with a deep shadow, as large as fits the panel. */
const logo = drawnOnce((title: string, accent: string) => {
  const depth = 4;
  const wide = Math.min(6, Math.floor((logoWidth - depth) / textWidth(title)));
  const tall = wide + 2;
  const pixels = textPixels(title);
  const shade = (colour: string, percent: number) => `color-mix(in srgb, ${accent}, ${colour} ${percent}%)`;
  return paintPicture(textWidth(title) * wide + depth, glyphHeight * tall + depth, (pen) => {
    for (let offset = depth; offset > 0; offset--)
      for (const [x, y] of pixels)
        fill(pen, shade('#000', 55 + 5 * offset), x * wide + offset, y * tall + offset, wide, tall);
    for (const [x, y] of pixels) {
      fill(
        pen,
        y < 4 ? shade('#fff', 85 - 20 * y) : shade('#000', 36 - 6 * y),
        x * wide,
        y * tall,
        wide,
        tall,
      );
      fill(pen, 'rgb(0 0 0 / 18%)', x * wide, (y + 1) * tall - 1, wide, 1);
    }
  });
});

interface TitleProps {
  game: Game;
  entries: readonly (MenuEntry | false | undefined)[];
  onContinue: (slot: Slot) => void;
}

export function TitlePanel({ game, entries, onContinue }: TitleProps) {
  const saves = useSaves(game);
  const scores = useStored(scoresOf(game));
  const best = bestOf(game, scores);
  useEscape(closeGame);
  return (
    <div className="arcade-column arcade-title">
      <PixelImage picture={logo(game.title, game.accent)} scale={1} />
      <p>{game.tagline}</p>
      <PixelMenu
        label="Title menu"
        entries={[
          ...saves.map(({ slot, summary }) => ({
            label: 'Continue',
            note: summary,
            run: () => onContinue(slot),
          })),
          ...entries,
        ]}
      />
      {best && <PixelText>{`Best ${best.score}`}</PixelText>}
    </div>
  );
}
