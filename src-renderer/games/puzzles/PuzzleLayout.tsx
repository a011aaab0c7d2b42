import './puzzles.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { PixelText } from '../../arcade/PixelText';
import { cssVariables } from './CellGrid';

/** The dark table that a board lies on. The board takes as much of it as whole pixels allow. */
export function Stage({ game, children }: { game: string; children: ReactNode }) {
  return (
    <div className="puzzle-stage" data-game={game}>
      {children}
    </div>
  );
}

/** Gives the focus to the board under the returned element whenever `moment` changes. */
export function useBoardFocus(moment: unknown) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Someone stepping through a list of options keeps their place.
    if (!document.activeElement?.matches('select, [role=tab]:focus-visible, .arcade-name input'))
      root.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, [moment]);
  return root;
}

interface PuzzleLayoutProps {
  readonly game: string;
  /** Changes with each new game. */
  readonly round: unknown;
  readonly board: ReactNode;
  /** Shown over the board when a game has ended. */
  readonly banner?: { readonly text: string; readonly isTriumph: boolean };
  /** The side panel. */
  readonly children: ReactNode;
}

export function PuzzleLayout({ game, round, board, banner, children }: PuzzleLayoutProps) {
  const root = useBoardFocus(`${String(round)} ${banner !== undefined}`);
  // Coming back to a game that has already ended is no occasion for a fanfare.
  const [hasSeenPlay, setHasSeenPlay] = useState(false);
  if (!banner && !hasSeenPlay) setHasSeenPlay(true);
  return (
    <div ref={root} className="puzzle">
      <Stage game={game}>
        {board}
        {hasSeenPlay && banner?.isTriumph && <Confetti />}
        {hasSeenPlay && banner && (
          <div className="puzzle-banner" aria-hidden>
            <PixelText scale={3}>{banner.text}</PixelText>
          </div>
        )}
      </Stage>
      <div className="puzzle-panel">{children}</div>
    </div>
  );
}

function Confetti() {
  // Multiples of irrational numbers scatter evenly, and the same way on every render.
  const scatter = (index: number, step: number) => (index * step) % 1;
  return (
    <div className="confetti" aria-hidden>
      {Array.from({ length: 48 }, (_, index) => (
        <i
          key={index}
          style={cssVariables({
            across: scatter(index, Math.SQRT2),
            wait: scatter(index, Math.PI * Math.E),
            drift: scatter(index, Math.sqrt(3)) - 0.5,
            hue: (index % 6) * 60 + 20,
          })}
        />
      ))}
    </div>
  );
}

export function Stats({
  items,
}: {
  items: readonly (readonly [label: string, value: string | number, isLit?: boolean])[];
}) {
  return (
    <dl className="puzzle-stats">
      {items.map(([label, value, isLit]) => (
        <div key={label} data-lit={isLit || undefined}>
          <dt>{label}</dt>
          <dd>
            <PixelText>{String(value)}</PixelText>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What just happened and what to do next. Screen readers speak each change. */
export function Status({ tone, children }: { tone?: 'warning' | 'result'; children: ReactNode }) {
  return (
    <div className="puzzle-status" role="status" data-tone={tone}>
      {children}
    </div>
  );
}
