import { Pause } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { Replay, Run } from '@shared/games/arcade/run';
import { guardClosing } from '../app/closing';
import { useStored } from '../app/stored';
import { IconButton } from '../ui/Button';
import { Select } from '../ui/fields';
import { ProgressBar } from '../ui/ProgressBar';
import { confirm } from '../ui/questions';
import { showError } from '../ui/toasts';
import type { ActionGame, Game, Mode } from './definition';
import { Editor } from './editor/Editor';
import { createDraft } from './editor/draft';
import { showHelp } from './HelpDialog';
import { type GameScreen, closeGame } from './opened-game';
import { showOptions } from './OptionsDialog';
import { keyFor } from './preferences';
import { type Placing, levelsOf, readSave, saveOf, settingsOf } from './records';
import { Runner } from './runner';
import { EndPanel, PausePanel } from './RunPanels';
import { showScores } from './ScoresDialog';
import { Stage } from './Stage';
import { TitlePanel } from './TitlePanel';
import { Toolbar } from './Toolbar';
import { useEscape } from './use-escape';

const replaySpeeds = [0.5, 1, 2, 4, 16].map((speed) => [speed, `${speed}×`] as const);

function continueSaved(runner: Runner): void {
  try {
    runner.continue(readSave(runner.game, runner.definition.rules.version) as Run);
  } catch (error) {
    showError(error);
  }
}

function openScores(runner: Runner, placing?: Placing): Promise<void> {
  return showScores(
    runner.game,
    runner.definition.rules.version,
    (replay) => runner.watch(replay as Replay),
    placing,
  );
}

function Title({ runner, edit }: { runner: Runner; edit: () => void }) {
  const { game, definition } = runner;
  const reached = Math.min(useStored(settingsOf(game)).highestLevel, definition.levelCount ?? 1);
  const [startLevel, setStartLevel] = useState(1);
  const adjust = (step: number) => setStartLevel(((startLevel - 1 + step + reached) % reached) + 1);

  async function start(mode: Mode) {
    const save = mode.isPractice ? null : saveOf(game).get();
    if (
      save &&
      !(await confirm('Start a new game?', `It replaces the saved one (${save.summary}).`, 'New game'))
    )
      return;
    runner.play({ mode: mode.id, startLevel });
  }

  return (
    <TitlePanel
      game={game}
      onContinue={() => continueSaved(runner)}
      entries={[
        ...definition.modes.map((mode) => ({ label: mode.label, run: () => start(mode) })),
        reached > 1 && {
          label: `From ${runner.levelName(startLevel)}`,
          note: `← → choose, up to ${reached}`,
          run: () => adjust(1),
          adjust,
        },
        { label: 'How to play', run: () => showHelp(game, definition.help, runner.bindings) },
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
        {runner.levelName(level)}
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
  continues: boolean,
): Promise<GameScreen> {
  const [runner] = await Promise.all([Runner.open(game, definition), levelsOf(game).loaded]);
  const draft = definition.editor && createDraft(game, definition.editor);
  const stopGuarding = guardClosing(() => {
    runner.setPaused(true);
    return true;
  });
  if (continues) continueSaved(runner);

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
          <Stage runner={runner} />
          {isPaused && <PausePanel runner={runner} leave={leave} />}
          {ending && (
            <EndPanel
              runner={runner}
              ending={ending}
              leave={leave}
              openScores={(placing) => openScores(runner, placing)}
            />
          )}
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
