import { showOverlay } from '../ui/overlays';
import type { Game, Help } from './definition';
import { PixelImage } from './PixelImage';
import { type Binding, codeLabel } from './preferences';
import { Sheet } from './Sheet';

export function showHelp(
  game: Game,
  { paragraphs, legend }: Help,
  bindings?: readonly Binding[],
): Promise<void> {
  return showOverlay((close) => (
    <Sheet title={`How to play ${game.title}`} accent={game.accent} isText close={close}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {legend && (
        <ul className="arcade-columns">
          {legend.map(({ picture, text }) => (
            <li key={text}>
              <span className="arcade-legend-picture">
                <PixelImage picture={picture} scale={picture.width > 24 ? 1 : 2} />
              </span>
              {text}
            </li>
          ))}
        </ul>
      )}
      {bindings && (
        <>
          <h3>Controls</h3>
          <ul className="arcade-columns">
            {bindings.map(({ id, label, keys }) => (
              <li key={id}>
                <span className="spacer">{label}</span>
                {keys.map((code) => (
                  <kbd key={code}>{codeLabel(code)}</kbd>
                ))}
              </li>
            ))}
          </ul>
          <p className="muted">On a gamepad, the stick or d-pad moves, A fires and Start pauses.</p>
        </>
      )}
    </Sheet>
  ));
}
