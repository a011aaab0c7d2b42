import { type KeyboardEvent, type PointerEvent, useEffect, useLayoutEffect, useRef } from 'react';
import { useIsActive } from './attention';
import { takeFocus } from './focus';
import { PixelText } from './PixelText';
import { type Sound, playSound } from './sound';

export interface MenuEntry {
  readonly label: string;
  /** Small print under the label. */
  readonly note?: string;
  readonly run: () => unknown;
  /** Makes it a setting that Left and Right change. */
  readonly adjust?: (step: 1 | -1) => void;
}

const moveSound: Sound = [{ wave: 'pulse', notes: 'A5', stepMs: 35, volume: 0.25 }];
const upKeys = ['ArrowUp', 'KeyW'];
const downKeys = ['ArrowDown', 'KeyS'];

function onKey(event: KeyboardEvent<HTMLButtonElement>, { adjust }: MenuEntry): void {
  const { key, code, currentTarget: button } = event;
  const is = (names: string[]) => names.includes(key) || names.includes(code);
  if (adjust && is(['ArrowLeft', 'ArrowRight'])) adjust(key === 'ArrowLeft' ? -1 : 1);
  // A key still held from the game must not work the menu that interrupts it.
  else if (event.repeat) return event.preventDefault();
  else if (is(upKeys) || is(downKeys)) {
    const buttons = [...(button.parentElement?.querySelectorAll('button') ?? [])];
    buttons.at((buttons.indexOf(button) + (is(upKeys) ? -1 : 1)) % buttons.length)?.focus();
  } else return;
  event.preventDefault();
  playSound(moveSound);
}

function followPointer({ movementX, movementY, currentTarget }: PointerEvent<HTMLElement>): void {
  // The browser also sends a move when a menu appears under a mouse at rest.
  if ((movementX === 0 && movementY === 0) || document.activeElement?.matches('input[type=text]')) return;
  currentTarget.focus({ preventScroll: true });
}

/** A column of choices in the pixel font. Unless it waits, it takes the focus when it appears. */
export function PixelMenu({
  label,
  entries,
  waits,
}: {
  label: string;
  /** Leaves the focus where it is. */
  waits?: boolean;
  entries: readonly (MenuEntry | false | undefined | null)[];
}) {
  const menu = useRef<HTMLDivElement>(null);
  const isActive = useIsActive();
  useLayoutEffect(() => takeFocus(waits ? null : menu.current), [waits]);
  useEffect(() => {
    if (!isActive || waits) return undefined;
    // After a click on the picture, or a return from another view, the keys must still work the menu.
    const reclaim = () => {
      if (!document.activeElement?.matches('.arcade-game :is(button, input, select)'))
        takeFocus(menu.current);
    };
    reclaim();
    addEventListener('pointerup', reclaim);
    return () => removeEventListener('pointerup', reclaim);
  }, [isActive, waits]);

  return (
    <div ref={menu} className="pixel-menu" role="group" aria-label={label}>
      {entries
        .filter((entry) => !!entry)
        .map((entry, index) => (
          <button
            key={index}
            type="button"
            data-autofocus={(index === 0 && !waits) || undefined}
            onClick={() => void entry.run()}
            onKeyDown={(event) => onKey(event, entry)}
            onPointerMove={followPointer}
          >
            <PixelText>{entry.label}</PixelText>
            {entry.note && <small>{entry.note}</small>}
          </button>
        ))}
    </div>
  );
}
