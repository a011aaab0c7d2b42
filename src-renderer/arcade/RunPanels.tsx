// What covers a run that has stopped: the pause menu, and game over or victory.
import type { ReactNode } from 'react';
import { useStored } from '../app/stored';
import { showHelp } from './HelpDialog';
import { showOptions } from './OptionsDialog';
import { type MenuEntry, PixelMenu } from './PixelMenu';
import { PixelText } from './PixelText';
import { keyFor } from './preferences';
import { type Placing, askForName, scoresOf } from './records';
import type { Ending, Runner } from './runner';

function Panel({ heading, children }: { heading: string; children: ReactNode }) {
  return (
    <div className="arcade-veil">
      <section className="arcade-panel" aria-label={heading}>
        <h2>
          <PixelText scale={4}>{heading}</PixelText>
        </h2>
        {children}
      </section>
    </div>
  );
}

export function PausePanel({ runner, leave }: { runner: Runner; leave: MenuEntry }) {
  const { game, definition } = runner;
  return (
    <Panel heading="Paused">
      <PixelMenu
        label="Pause menu"
        entries={[
          { label: `Resume (${keyFor(runner.bindings, 'start')})`, run: () => runner.setPaused(false) },
          { label: 'How to play', run: () => showHelp(game, definition.help, runner.bindings) },
          { label: 'Options', run: () => showOptions(game, definition, true) },
          { ...leave, note: runner.isKept ? 'The game is saved' : undefined },
        ]}
      />
    </Panel>
  );
}

interface EndProps {
  runner: Runner;
  ending: Ending;
  leave: MenuEntry;
  openScores: (placing?: Placing) => unknown;
}

export function EndPanel({ runner, ending: { status, placings }, leave, openScores }: EndProps) {
  const { game, run } = runner;
  const tables = useStored(scoresOf(game));
  const isReplay = runner.view.getState().kind === 'replay';
  const who = (player: number) => (status.scores.length > 1 ? `Player ${player + 1}` : 'Score');
  const signings = placings.map(
    (placing, player) =>
      placing && {
        label: status.scores.length > 1 ? `Name player ${player + 1}` : 'Enter your name',
        note: `Number ${placing.rank} in the top ten, as ${tables[placing.table]?.[placing.rank - 1]?.name}`,
        run: async () => (await askForName(game, placing)) && openScores(placing),
      },
  );
  return (
    <Panel heading={isReplay ? 'Replay over' : status.outcome === 'won' ? 'Victory!' : 'Game over'}>
      {status.scores.map((score, player) => (
        <PixelText key={player}>{`${who(player)} ${score.toLocaleString('en-US')}`}</PixelText>
      ))}
      {!isReplay && !run.isScored && <small>This run records no score.</small>}
      {run.isScored && !run.isReplayWhole && <small>This run was too long to keep a replay.</small>}
      <PixelMenu
        label="End menu"
        entries={[
          ...signings,
          !isReplay && {
            label: `Play again (${keyFor(runner.bindings, 'start')})`,
            run: () => runner.play(run.setup),
          },
          !run.setup.customLevel && { label: 'Top ten', run: () => openScores(placings.find(Boolean)) },
          leave,
        ]}
      />
    </Panel>
  );
}
