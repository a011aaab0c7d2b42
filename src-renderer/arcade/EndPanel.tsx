// The result of a run, beside its last picture. The player may still be firing when it appears, so the focus starts
// on the result and not on a button, and neither the fire key nor a hasty click does anything.
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { formatCount } from '@shared/text/format';
import { useStored } from '../app/stored';
import { showError } from '../ui/toasts';
import { useIsActive } from './attention';
import { challengeOf } from './daily';
import { takeFocus } from './focus';
import { Marks } from './Marks';
import { NameEntry } from './NameEntry';
import { type MenuEntry, PixelMenu } from './PixelMenu';
import { PixelText } from './PixelText';
import { keyFor } from './preferences';
import { type Placing, nameAt, scoresOf } from './records';
import { describeRun } from './run-records';
import type { Ending, Runner } from './runner';
import { tableIdOf } from './score-tables';

const settlingMs = 700;

interface EndProps {
  runner: Runner;
  ending: Ending;
  leave: MenuEntry;
  openScores: (opening: Partial<Placing>) => unknown;
}

async function watchGoldRun(runner: Runner, day: string): Promise<void> {
  const { seed, run } = await challengeOf(runner.game.id, day);
  if (run && runner.view.getState().ending) runner.watchDemoPlayer(seed, run.setup, run.demoTicks);
}

export function EndPanel({ runner, ending: { status, placings }, leave, openScores }: EndProps) {
  const { game, mode, run, bindings } = runner;
  const { daily, options, customLevel } = run.setup;
  useStored(scoresOf(game));
  const panel = useRef<HTMLElement>(null);
  const [naming, setNaming] = useState<Placing>();
  const [isSettled, setSettled] = useState(false);
  const isActive = useIsActive();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), settlingMs);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (!isActive) return undefined;
    const reclaim = () => {
      if (!document.activeElement?.matches('.arcade-game :is(button, input, select)'))
        takeFocus(panel.current);
    };
    reclaim();
    addEventListener('pointerup', reclaim);
    return () => removeEventListener('pointerup', reclaim);
  }, [isActive]);

  function onKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.target instanceof HTMLInputElement) return;
    const isOnResult = event.target === event.currentTarget;
    // A gamepad's presses come without a code.
    const isFire =
      event.code === ''
        ? event.key === 'Enter'
        : bindings.some(({ action, keys }) => action === 'fire' && keys.includes(event.code));
    const entersMenu = ['ArrowDown', 'ArrowUp'].includes(event.key) || (event.key === 'Enter' && !isFire);
    // Enter, which is also a fire key in some games, still chooses once the player has moved into the menu.
    if (isOnResult ? entersMenu || isFire : isFire && event.key !== 'Enter') event.preventDefault();
    if (!isOnResult || !entersMenu || event.repeat) return;
    const first = event.currentTarget.querySelector<HTMLElement>('.pixel-menu button');
    first?.focus();
    if (event.key === 'Enter' && placings.some(Boolean)) first?.click();
  }

  const isReplay = runner.view.getState().kind === 'replay';
  const isShared = status.scores.length > 1;
  const heading = isReplay
    ? 'Replay over'
    : status.outcome === 'won'
      ? (mode.wonHeading ?? 'Victory!')
      : 'Game over';
  const signings = placings.map(
    (placing, player) =>
      placing && {
        label: isShared ? `Name player ${player + 1}` : 'Enter your name',
        note: `Number ${placing.rank} in the top ten, as ${nameAt(game, placing)}`,
        run: () => setNaming(placing),
      },
  );
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it keeps the fire key from its buttons
    <section
      ref={panel}
      className="arcade-column arcade-result"
      aria-label={heading}
      tabIndex={-1}
      data-settled={isSettled || undefined}
      onKeyDown={onKey}
      onKeyUp={(event) => event.key === ' ' && event.preventDefault()}
    >
      <h2>
        <PixelText scale={4}>{heading}</PixelText>
      </h2>
      <small>{describeRun(runner, status.level).join(' · ')}</small>
      {status.scores.map((score, player) => (
        <p key={player} className="arcade-result-score">
          {isShared ? `Player ${player + 1}` : 'Score'} <strong>{formatCount(score)}</strong>
        </p>
      ))}
      {daily && <Marks goal={daily} score={isReplay || run.isScored ? status.scores[0] : undefined} />}
      {!isReplay && !run.isScored && <small>This run records no score.</small>}
      {run.isScored && !run.isReplayWhole && <small>This run was too long to keep a replay.</small>}
      {naming ? (
        <NameEntry
          game={game}
          placing={naming}
          onDone={(isNamed) => {
            takeFocus(panel.current);
            setNaming(undefined);
            if (isNamed) openScores(naming);
          }}
        />
      ) : (
        <PixelMenu
          label="End menu"
          waits
          entries={[
            ...signings,
            !isReplay && {
              label: `Play again (${keyFor(bindings, 'start')})`,
              run: () => runner.playAgain(),
            },
            daily &&
              !isReplay && {
                label: 'Watch a gold run',
                run: () => watchGoldRun(runner, daily.day).catch(showError),
              },
            !customLevel && {
              label: 'Top ten',
              run: () => openScores(placings.find(Boolean) ?? { table: tableIdOf(game, mode, options) }),
            },
            leave,
          ]}
        />
      )}
      {!naming && <small>↑ ↓ and Enter choose</small>}
    </section>
  );
}
