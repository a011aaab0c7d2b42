import { CircleHelp, Trophy } from 'lucide-react';
import { useState } from 'react';
import type { Result } from '@shared/games/arcade/scores';
import { IconButton } from '../ui/Button';
import { showError } from '../ui/toasts';
import { useIsActive } from './attention';
import { tablesOf } from './score-tables';
import type { Game, TurnGame } from './definition';
import { takeFocus } from './focus';
import { showHelp } from './HelpDialog';
import { type GameScreen, closeGame } from './opened-game';
import { askForName, readSave, recordResult, saveOf, writeSave } from './records';
import { showScores } from './ScoresDialog';
import { TitlePanel } from './TitlePanel';
import { Toolbar } from './Toolbar';
import { useEscape } from './use-escape';

type Page =
  | { readonly kind: 'title' }
  | { readonly kind: 'board'; readonly mode?: string; readonly saved?: unknown }
  | { readonly kind: 'replay'; readonly replay: unknown };

export function openTurnScreen(game: Game, definition: TurnGame, continues: boolean): GameScreen {
  const { Board, Demo, Replay, rulesVersion, modes, help } = definition;
  const hasScores = tablesOf(game).length > 0;
  // Made once, so that a board's effects can depend on them.
  const records = {
    save: (value: unknown, summary: string) => writeSave(game, rulesVersion, value, summary),
    clearSave: () => saveOf(game).set(null),
    async submitResult(result: Result, replay?: unknown) {
      const placing = recordResult(game, rulesVersion, result, replay);
      if (placing) await askForName(game, placing);
      return placing?.rank;
    },
  };

  function savedPage(): Page {
    try {
      return { kind: 'board', saved: readSave(game, rulesVersion) };
    } catch (error) {
      showError(error);
      return { kind: 'title' };
    }
  }
  const firstPage: Page = continues ? savedPage() : { kind: 'title' };

  function Content({ page, exit }: { page: Exclude<Page, { kind: 'title' }>; exit: () => void }) {
    const isActive = useIsActive();
    useEscape(exit);
    return (
      <div ref={takeFocus} className="arcade-board" tabIndex={-1}>
        {page.kind === 'board' ? (
          <Board mode={page.mode} saved={page.saved} isActive={isActive} exit={exit} {...records} />
        ) : (
          Replay && <Replay replay={page.replay} isActive={isActive} />
        )}
      </div>
    );
  }

  function Screen() {
    const isActive = useIsActive();
    const [page, setPage] = useState(firstPage);
    const [exit] = useState(() => () => setPage({ kind: 'title' }));
    const openHelp = () => void showHelp(game, help);
    const openScores = () =>
      void showScores(game, rulesVersion, Replay && ((replay) => setPage({ kind: 'replay', replay })));

    if (page.kind !== 'title')
      return (
        <>
          <Toolbar
            title={page.kind === 'replay' ? `${game.title} replay` : game.title}
            back={{ label: 'Title screen', run: exit }}
          >
            <IconButton label="How to play" icon={CircleHelp} onClick={openHelp} />
            {hasScores && <IconButton label="Top ten" icon={Trophy} onClick={openScores} />}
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
            onContinue={() => setPage(savedPage())}
            entries={[
              ...modes.map(({ id, label }) => ({ label, run: () => setPage({ kind: 'board', mode: id }) })),
              { label: 'How to play', run: openHelp },
              hasScores && { label: 'Top ten', run: openScores },
            ]}
          />
          <div className="arcade-demo" inert>
            <Demo isActive={isActive} />
          </div>
        </div>
      </>
    );
  }
  return { Screen };
}
