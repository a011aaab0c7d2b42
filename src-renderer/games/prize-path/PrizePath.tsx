import { type KeyboardEvent, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { type Board, scoreOf } from '@shared/games/prize-path/board';
import { maxBoardTextBytes, parseBoard } from '@shared/games/prize-path/board-text';
import { failureOf } from '@shared/failure';
import { plural } from '@shared/text/format';
import type { BoardProps } from '../../arcade/definition';
import { showToast } from '../../ui/toasts';
import { useBoardFocus } from '../puzzles/PuzzleLayout';
import { Analyse } from './analyse/Analyse';
import { cancelSearch, offerBoard, setBoard, takeOfferedBoard } from './analyse/workbench';
import { Play } from './play/Play';
import { type Attempt, dailyAttempt, numberedAttempt, ownAttempt, titleOf } from './play/attempt';
import { Read } from './read/Read';
import { readPictureFile, useShot } from './read/shot';

const tabs = [
  ['play', 'Play'],
  ['read', 'Read a screenshot'],
  ['analyse', 'Analyse'],
] as const;

type Tab = (typeof tabs)[number][0];

function Tabs({ tab, onChange }: { tab: Tab; onChange: (tab: Tab) => void }) {
  const step = (event: KeyboardEvent<HTMLElement>, index: number) => {
    const offset = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (offset === undefined) return;
    const next =
      event.currentTarget.parentElement?.querySelectorAll('button')[(index + offset) % tabs.length];
    next?.focus();
    next?.click();
  };
  return (
    <div className="prize-tabs" role="tablist" aria-label="Prize Path">
      {tabs.map(([id, label], index) => (
        <button
          key={id}
          id={`prize-tab-${id}`}
          type="button"
          role="tab"
          aria-selected={id === tab}
          tabIndex={id === tab ? 0 : -1}
          onClick={() => onChange(id)}
          onKeyDown={(event) => step(event, index)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function PrizePath({ mode, saved, save, clearSave, submitResult }: BoardProps<Attempt>) {
  const [tab, setTab] = useState<Tab>(tabs.find(([id]) => id === mode)?.[0] ?? 'play');
  const [attempt, setAttempt] = useState(
    () => saved ?? (mode === 'daily' ? dailyAttempt() : numberedAttempt()),
  );
  const [isDragging, setIsDragging] = useState(false);
  const root = useBoardFocus(`${tab} ${useShot((shot) => [!!shot?.reading, shot?.problem].join())}`);

  const change = (next: Attempt) => {
    const { board, path } = next;
    setAttempt(next);
    // The analysis of a board still played for a score would give its solution away.
    if (path.length === board.steps || (path !== '' && !next.isScored)) offerBoard(board);
    if (path.length === board.steps) clearSave();
    else save(next, `${titleOf(next)}, ${plural(scoreOf(board, path), 'point')}`);
  };
  const play = (board: Board) => {
    change(ownAttempt(board));
    setTab('play');
  };
  const analyse = (board: Board) => {
    offerBoard(undefined);
    setBoard(board);
    setTab('analyse');
  };
  const chooseTab = (next: Tab) => {
    const isUnderWay = attempt.isScored && attempt.path !== '' && attempt.path.length < attempt.board.steps;
    if (next === 'analyse' && isUnderWay)
      showToast('The board in play opens here once you finish it, so that its score counts.');
    if (next === 'analyse') takeOfferedBoard();
    setTab(next);
  };
  useLayoutEffect(() => {
    if (mode === 'analyse') takeOfferedBoard();
  }, [mode]);
  const read = ([file, ...others]: FileList) => {
    if (!file) return;
    if (others.length > 0)
      showToast(`One picture at a time: only ${file.name} was read.`, { tone: 'warning' });
    setTab('read');
    void readPictureFile(file);
  };

  const paste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    const isElsewhere =
      target instanceof Element && target.closest('dialog, input:not([type=radio], [type=checkbox])');
    if (!clipboardData || isElsewhere || !root.current?.checkVisibility({ visibilityProperty: true })) return;
    if (clipboardData.files.length > 0) return read(clipboardData.files);
    try {
      analyse(parseBoard(clipboardData.getData('text').slice(0, maxBoardTextBytes)).board);
    } catch (error) {
      showToast(`The clipboard holds no picture, and its text cannot be used. ${failureOf(error).message}`, {
        tone: 'warning',
      });
    }
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent) => paste(event);
    addEventListener('paste', listener);
    return () => {
      removeEventListener('paste', listener);
      cancelSearch();
    };
  }, []);

  return (
    <div
      ref={root}
      className="prize-path"
      data-dragging={isDragging || undefined}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes('Files')) return;
        event.preventDefault();
        setIsDragging(true);
      }}
      onDragLeave={() => setIsDragging(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsDragging(false);
        read(event.dataTransfer.files);
      }}
    >
      <Tabs tab={tab} onChange={chooseTab} />
      <div role="tabpanel" aria-labelledby={`prize-tab-${tab}`}>
        {tab === 'play' && (
          <Play
            attempt={attempt}
            onChange={change}
            onAnalyse={() => analyse(attempt.board)}
            submitResult={submitResult}
          />
        )}
        {tab === 'read' && <Read onAnalyse={analyse} onPlay={play} />}
        {tab === 'analyse' && <Analyse onPlay={play} />}
      </div>
    </div>
  );
}
