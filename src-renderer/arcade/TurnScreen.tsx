import { CircleHelp, Trophy } from 'lucide-react';
import { useState } from 'react';
import { createStore, useStore } from 'zustand';
import type { Result } from '@shared/games/arcade/scores';
import { IconButton } from '../ui/Button';
import { showError } from '../ui/toasts';
import { useIsActive } from './attention';
import { today } from './daily';
import { useDailyNote } from './daily-note';
import type { Game, TurnGame } from './definition';
import { takeFocus } from './focus';
import { showHelp } from './HelpDialog';
import { NameEntry } from './NameEntry';
import { type Entrance, type GameScreen, closeGame } from './opened-game';
import { type Placing, type Slot, peekSave, readSave, recordResult, saveOf, writeSave } from './records';
import { showScores } from './ScoresDialog';
import { usePlayTime } from './statistics';
import { TitlePanel } from './TitlePanel';
import { Toolbar } from './Toolbar';
import { useEscape } from './use-escape';

type Page =
  | { readonly kind: 'title' }
  | { readonly kind: 'board'; readonly slot: Slot; readonly mode?: string; readonly saved?: unknown }
  | { readonly kind: 'replay'; readonly replay: unknown };

export function openTurnScreen(game: Game, definition: TurnGame, entrance: Entrance): GameScreen {
  const { Board, Daily, Demo, Replay, rulesVersion, modes, help } = definition;
  const toName = createStore<{ placing?: Placing; count: number }>(() => ({ count: 0 }));
  const recordsIn = (slot: Slot) => ({
    save: (value: unknown, summary: string) => writeSave(game, slot, rulesVersion, value, summary),
    clearSave: () => saveOf(game, slot).set(null),
    submitResult(result: Result, replay?: unknown) {
      const placing = recordResult(game, rulesVersion, result, replay);
      toName.setState(({ count }) => ({ placing, count: count + 1 }));
    },
  });
  // Made once, so that a board's effects can depend on them.
  const records = { long: recordsIn('long'), short: recordsIn('short') };

  function savedPage(slot: Slot): Page {
    try {
      return { kind: 'board', slot, saved: readSave(game, slot, rulesVersion) };
    } catch (error) {
      showError(error);
      return { kind: 'title' };
    }
  }

  function modePage(mode: string): Page {
    if (mode !== 'daily' || !Daily) return { kind: 'board', slot: 'long', mode };
    const saved = peekSave(game, 'short', rulesVersion) as { day?: string } | undefined;
    return { kind: 'board', slot: 'short', mode, saved: saved?.day === today() ? saved : undefined };
  }
  const firstPage: Page =
    entrance === 'title'
      ? { kind: 'title' }
      : entrance === 'daily'
        ? modePage(entrance)
        : savedPage(entrance);

  function Content({ page, exit }: { page: Exclude<Page, { kind: 'title' }>; exit: () => void }) {
    const isActive = useIsActive();
    const Shown = (page.kind === 'board' && page.slot === 'short' && Daily) || Board;
    useEscape(exit);
    usePlayTime(game.id, isActive && page.kind === 'board');
    return (
      <div ref={takeFocus} className="arcade-board" tabIndex={-1}>
        {page.kind === 'board' ? (
          <Shown
            mode={page.mode}
            saved={page.saved}
            isActive={isActive}
            exit={exit}
            {...records[page.slot]}
          />
        ) : (
          Replay && <Replay replay={page.replay} isActive={isActive} />
        )}
      </div>
    );
  }

  function Naming() {
    const { placing, count } = useStore(toName);
    const done = () => {
      toName.setState({ placing: undefined });
      takeFocus(document.querySelector('.arcade-game'));
    };
    return placing && <NameEntry key={count} game={game} placing={placing} onDone={done} />;
  }

  function Pages() {
    const isActive = useIsActive();
    const dailyNote = useDailyNote(game);
    const [page, setPage] = useState(firstPage);
    const [exit] = useState(() => () => setPage({ kind: 'title' }));
    const openHelp = () => void showHelp(game, help);
    const openScores = () => {
      const opening = page.kind === 'board' && page.slot === 'short' ? { table: 'daily' } : undefined;
      void showScores(
        game,
        rulesVersion,
        Replay && ((replay) => setPage({ kind: 'replay', replay })),
        opening,
      );
    };

    if (page.kind !== 'title')
      return (
        <>
          <Toolbar
            title={page.kind === 'replay' ? `${game.title} replay` : game.title}
            back={{ label: 'Title screen', run: exit }}
          >
            <IconButton label="How to play" icon={CircleHelp} onClick={openHelp} />
            <IconButton label="Top ten" icon={Trophy} onClick={openScores} />
          </Toolbar>
          <Content
            key={page.kind === 'replay' ? JSON.stringify(page.replay) : 'board'}
            page={page}
            exit={exit}
          />
        </>
      );
    return (
      <>
        <Toolbar title={game.title} back={{ label: 'All games', run: closeGame }} />
        <div className="arcade-cabinet">
          <TitlePanel
            game={game}
            onContinue={(slot) => setPage(savedPage(slot))}
            entries={[
              ...modes.map(({ id, label }) => ({
                label,
                note: id === 'daily' ? dailyNote : undefined,
                run: () => setPage(modePage(id)),
              })),
              { label: 'How to play', run: openHelp },
              { label: 'Top ten', run: openScores },
            ]}
          />
          <div className="arcade-demo" inert>
            <Demo isActive={isActive} />
          </div>
        </div>
      </>
    );
  }

  return {
    Screen: () => (
      <>
        <Pages />
        <Naming />
      </>
    ),
  };
}
