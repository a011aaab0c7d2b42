import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { Dialog } from '../ui/Dialog';

interface SheetProps {
  title: string;
  accent?: string;
  close: () => void;
  closeLabel?: string;
  /** Beside the button that closes it. */
  actions?: ReactNode;
  /** Up and Down scroll it, rather than move between its controls. */
  isText?: boolean;
  children: ReactNode;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  // A key still held from the game must not work the sheet.
  if (event.repeat && !step) event.preventDefault();
  if (!step || event.defaultPrevented || event.altKey) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('button, input, select')];
  const index = stops.indexOf(event.target as HTMLElement);
  stops.at(index < 0 ? Math.min(0, step) : (index + step) % stops.length)?.focus({ focusVisible: true });
}

/** A page of the cabinet. It is a modal dialog that takes the picture's place, and leaves a menu or a result in sight. */
export function Sheet({ title, accent, close, closeLabel = 'Close', actions, isText, children }: SheetProps) {
  return (
    <Dialog title={title} className="arcade-sheet" isBare closesOnOutsideClick onClose={close}>
      <div
        role="presentation"
        style={{ '--game-accent': accent } as CSSProperties}
        onKeyDown={isText ? undefined : moveFocus}
      >
        <h2>{title}</h2>
        <div
          className="arcade-sheet-content"
          role="document"
          tabIndex={isText ? 0 : undefined}
          data-autofocus={isText}
        >
          {children}
        </div>
        <div className="arcade-sheet-actions">
          <button type="button" className="pixel-button" onClick={() => close()}>
            {closeLabel}
          </button>
          {actions}
        </div>
      </div>
    </Dialog>
  );
}
