import { showHelp } from './HelpDialog';
import { showOptions } from './OptionsDialog';
import { type MenuEntry, PixelMenu } from './PixelMenu';
import { PixelText } from './PixelText';
import { helpOf, keyFor } from './preferences';
import type { Runner } from './runner';

export function PausePanel({ runner, leave }: { runner: Runner; leave: MenuEntry }) {
  const { game, definition } = runner;
  return (
    <div className="arcade-veil">
      <section className="arcade-panel" aria-label="Paused">
        <h2>
          <PixelText scale={4}>Paused</PixelText>
        </h2>
        <PixelMenu
          label="Pause menu"
          entries={[
            { label: `Resume (${keyFor(runner.bindings, 'start')})`, run: () => runner.setPaused(false) },
            { label: 'How to play', run: () => showHelp(game, helpOf(game, definition), runner.bindings) },
            { label: 'Options', run: () => showOptions(game, definition, true) },
            runner.isKept && runner.mode.isShort && { label: 'Start again', run: () => runner.playAgain() },
            { ...leave, note: runner.isKept ? 'The game is saved' : undefined },
          ]}
        />
      </section>
    </div>
  );
}
