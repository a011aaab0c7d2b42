import { Pause } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { Replay } from '@shared/games/arcade/run';
import { guardClosing } from '../app/closing';
import { useStored } from '../app/stored';
import { IconButton } from '../ui/Button';
import { Select } from '../ui/fields';
import { ProgressBar } from '../ui/ProgressBar';
import { showError } from '../ui/toasts';
import { useDailyNote } from './daily-note';
import type { ActionGame, Game, GameOption } from './definition';
import { Editor } from './editor/Editor';
import { createDraft } from './editor/draft';
import { EndPanel } from './EndPanel';
import { showHelp } from './HelpDialog';
import { type Entrance, type GameScreen, closeGame } from './opened-game';
import { showOptions } from './OptionsDialog';
import { PausePanel } from './PausePanel';
import type { MenuEntry } from './PixelMenu';
import { chosenOptions, helpOf, keyFor } from './preferences';
import { type Placing, levelsOf, settingsOf } from './records';
import { levelName } from './run-records';
import { Runner } from './runner';
import { showScores } from './ScoresDialog';
import { Stage } from './Stage';
import { continueSaved, startDaily, startMode } from './start-run';
import { stepped } from './Stepper';
import { TitlePanel } from './TitlePanel';
import { Toolbar } from './Toolbar';
import { useEscape } from './use-escape';

const replaySpeeds = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

function openScores(runner: Runner, opening?: Partial<Placing>): Promise<void> {
  return showScores(
    runner.game,
    runner.definition.rules.version,
    (replay) => runner.watch(replay as Replay),
    opening,
  );
}

function Title({ runner, edit }: { runner: Runner; edit: () => void }) {
  const { game, definition } = runner;
  const { highestLevel, options } = useStored(settingsOf(game));
  const reached = Math.min(highestLevel, definition.levelCount ?? 1);
  const [startLevel, setStartLevel] = useState(1);
  const adjust = (step: number) => setStartLevel(((startLevel - 1 + step + reached) % reached) + 1);

  const chosen = chosenOptions(game, definition);
  const dailyNote = useDailyNote(game);

  function optionEntry({ id, label, choices = [] }: GameOption): MenuEntry {
    const change = (step: number) =>
      settingsOf(game).patch({
        options: { ...options, [id]: stepped(choices, chosen[id] as string | number, step) },
      });
    const [name] = choices.find(([value]) => value === chosen[id])?.[1].split(':') ?? [];
    return { label: `${label} <${name}>`, run: () => change(1), adjust: change };
  }

  return (
    <TitlePanel
      game={game}
      onContinue={(slot) => continueSaved(runner, slot)}
      entries={[
        ...definition.modes.map((mode) => ({
          label: mode.label,
          note: mode.id === 'daily' ? dailyNote : undefined,
          run: () => startMode(runner, mode, startLevel).catch(showError),
        })),
        reached > 1 && {
          label: `From ${levelName(definition, startLevel)}`,
          note: `← → choose, up to ${reached}`,
          run: () => adjust(1),
          adjust,
        },
        ...definition.options.filter(({ isOnTitle }) => isOnTitle).map(optionEntry),
        { label: 'How to play', run: () => showHelp(game, helpOf(game, definition), runner.bindings) },
        { label: 'Top ten', run: () => openScores(runner) },
        { label: 'Options', run: () => showOptions(game, definition, false) },
        definition.editor && { label: 'Level editor', run: edit },
      ]}
    />
  );
}

function RunTools({ runner, leave }: { runner: Runner; leave: () => void }) {
  const { kind, isPaused, speed, level, percent, ending } = useStore(runner.view);
  const { bindings } = runner;
  useEscape(() => (ending ? leave() : runner.setPaused(!isPaused)));
  return (
    <>
      <span className="visually-hidden" role="status">
        {levelName(runner.definition, level, runner.mode)}
      </span>
      {kind === 'replay' && (
        <>
          <ProgressBar label="Replay" fraction={percent / 100} />
          <Select
            aria-label="Replay speed"
            value={speed}
            options={replaySpeeds}
            onChange={(chosen) => runner.setSpeed(chosen)}
          />
        </>
      )}
      {kind === 'play' && runner.mode.isPractice && (
        <span className="muted truncate">
          <kbd>{keyFor(bindings, 'slow')}</kbd> slow motion {speed < 1 ? 'on' : 'off'} · hold{' '}
          <kbd>{keyFor(bindings, 'rewind')}</kbd> to rewind
        </span>
      )}
      <IconButton
        label="Pause"
        title={`Pause (${keyFor(bindings, 'pause')})`}
        icon={Pause}
        aria-pressed={isPaused}
        disabled={ending !== undefined}
        onClick={() => runner.setPaused(!isPaused)}
      />
    </>
  );
}

export async function openActionScreen(
  game: Game,
  definition: ActionGame,
  entrance: Entrance,
): Promise<GameScreen> {
  const [runner] = await Promise.all([Runner.open(game, definition), levelsOf(game).loaded]);
  const draft = definition.editor && createDraft(game, definition.editor);
  const stopGuarding = guardClosing(() => {
    runner.setPaused(true);
    return true;
  });
  if (entrance === 'daily') startDaily(runner).catch(showError);
  else if (entrance !== 'title') continueSaved(runner, entrance);

  function leaveRun(): void {
    runner.save();
    runner.showDemo();
  }

  function Screen() {
    const { kind, isPaused, ending } = useStore(runner.view);
    const [isEditing, setEditing] = useState(false);
    const isTitle = kind === 'demo';
    if (isTitle && isEditing && draft)
      return (
        <Editor
          draft={draft}
          leave={() => setEditing(false)}
          test={(customLevel) => runner.play({ mode: definition.modes[0].id, startLevel: 1, customLevel })}
        />
      );

    const leave = { label: isEditing ? 'Back to editor' : 'Title screen', run: leaveRun };
    return (
      <>
        <Toolbar
          title={kind === 'replay' ? `${game.title} replay` : game.title}
          back={isTitle ? { label: 'All games', run: closeGame } : leave}
        >
          {!isTitle && <RunTools runner={runner} leave={leaveRun} />}
        </Toolbar>
        <div className="arcade-cabinet">
          {isTitle && <Title runner={runner} edit={() => setEditing(true)} />}
          {ending && (
            <EndPanel
              runner={runner}
              ending={ending}
              leave={leave}
              openScores={(opening) => openScores(runner, opening)}
            />
          )}
          <Stage runner={runner} />
          {isPaused && <PausePanel runner={runner} leave={leave} />}
        </div>
      </>
    );
  }

  return {
    Screen,
    close() {
      stopGuarding();
      runner.destroy();
    },
  };
}
