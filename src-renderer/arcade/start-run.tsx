// The ways into a run of an action game: new, saved, or the day's challenge.
import type { Run } from '@shared/games/arcade/run';
import { showOverlay } from '../ui/overlays';
import { showError } from '../ui/toasts';
import { challengeOf, today } from './daily';
import type { Mode } from './definition';
import { type Slot, peekSave, readSave, saveOf } from './records';
import { slotOf } from './run-records';
import type { Runner } from './runner';
import { Sheet } from './Sheet';

export function continueSaved(runner: Runner, slot: Slot): void {
  try {
    runner.continue(readSave(runner.game, slot, runner.definition.rules.version) as Run);
  } catch (error) {
    showError(error);
  }
}

async function mayReplace({ game }: Runner, slot: Slot): Promise<boolean> {
  const save = saveOf(game, slot).get();
  if (!save) return true;
  const answer = await showOverlay<boolean>((close) => (
    <Sheet
      title="Start a new game?"
      accent={game.accent}
      close={close}
      closeLabel="Cancel"
      actions={
        <button type="button" className="pixel-button" data-autofocus onClick={() => close(true)}>
          New game
        </button>
      }
    >
      <p className="arcade-notice">It replaces the saved one ({save.summary}).</p>
    </Sheet>
  ));
  return answer === true;
}

/** Takes up today's unfinished go, if there is one. */
export async function startDaily(runner: Runner): Promise<void> {
  const { game, definition, view } = runner;
  const saved = peekSave(game, 'short', definition.rules.version) as Run | undefined;
  if (saved?.setup.daily?.day === today()) return runner.continue(saved);
  const { seed, run } = await challengeOf(game.id, today());
  // Making the challenge takes a moment, in which the player may have gone on to something else.
  const isStillWanted = !runner.isDestroyed && view.getState().kind === 'demo';
  if (run && isStillWanted && (await mayReplace(runner, 'short'))) runner.playSeed(seed, run.setup);
}

export async function startMode(runner: Runner, mode: Mode, startLevel: number): Promise<void> {
  if (mode.id === 'daily') return startDaily(runner);
  if (mode.isPractice || (await mayReplace(runner, slotOf(mode))))
    runner.play({ mode: mode.id, startLevel: mode.isShort ? 1 : startLevel });
}
