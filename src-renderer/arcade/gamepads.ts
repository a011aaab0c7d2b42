// Gamepads in the standard mapping: the d-pad or left stick moves, A or X fires, B goes back and Start pauses.
import { Button } from '@shared/games/rules';
import { useAttention } from './attention';

/** Bits beyond those of `Button`, which never reach the rules. */
export const PadButton = { back: 256, pause: 512, rewind: 1024, slow: 2048 } as const;

const bitsByIndex: Readonly<Record<number, number>> = {
  0: Button.fire,
  1: PadButton.back,
  2: Button.fire,
  3: Button.start,
  4: PadButton.rewind,
  5: PadButton.slow,
  9: PadButton.pause,
  12: Button.up,
  13: Button.down,
  14: Button.left,
  15: Button.right,
};
const deadZone = 0.45;

/** What is held on each connected gamepad. */
export function readGamepads(): number[] {
  return navigator.getGamepads().flatMap((gamepad) => {
    if (!gamepad) return [];
    const [x = 0, y = 0] = gamepad.axes;
    const leaning =
      Math.abs(x) > Math.abs(y) ? (x < 0 ? Button.left : Button.right) : y < 0 ? Button.up : Button.down;
    const stick = Math.hypot(x, y) > deadZone ? leaning : 0;
    return [
      gamepad.buttons.reduce(
        (bits, { pressed }, index) => bits | (pressed ? (bitsByIndex[index] ?? 0) : 0),
        stick,
      ),
    ];
  });
}

const menuKeys = [
  [Button.up, 'ArrowUp'],
  [Button.down, 'ArrowDown'],
  [Button.left, 'ArrowLeft'],
  [Button.right, 'ArrowRight'],
  [Button.fire, 'Enter'],
  [PadButton.back, 'Escape'],
  [PadButton.pause, 'Escape'],
] as const;

/** Offers the key to the page, and otherwise does what the browser would for a real one. */
function pressInMenu(key: string): void {
  const target = document.activeElement as HTMLElement;
  if (!target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }))) return;
  const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
  if (key === 'Enter') {
    if (target instanceof HTMLInputElement && target.type === 'text') target.form?.requestSubmit();
    else target.click();
  } else if (target instanceof HTMLSelectElement && /Left|Right/.test(key)) {
    target.selectedIndex = (target.selectedIndex + step + target.length) % target.length;
    target.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (key !== 'Escape') {
    const area = target.closest('dialog') ?? document.querySelector('[data-scope=arcade]');
    const stops = [...(area?.querySelectorAll<HTMLElement>('button:enabled, input, select') ?? [])].filter(
      (element) => element.checkVisibility() && !element.closest('[inert]'),
    );
    stops.at((stops.indexOf(target) + step) % stops.length)?.focus({ focusVisible: true });
  }
}

/** Lets a gamepad work the arcade's menus and dialogs. It polls only while one is connected and the arcade in front. */
export function followGamepadsInMenus(): void {
  let held = 0;
  let isPolling = false;
  function poll(): void {
    const gamepads = useAttention.getState().isInFront ? readGamepads() : [];
    isPolling = gamepads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    const now = gamepads.reduce((all, bits) => all | bits, 0);
    const isPlaying = document.querySelector('.arcade-stage[data-playing]') !== null;
    const pressed = now & ~held & (isPlaying ? PadButton.pause : ~0);
    held = now;
    for (const [bit, key] of menuKeys) if (pressed & bit) pressInMenu(key);
  }
  const wake = () => isPolling || poll();
  // While this event has a listener, Chromium looks for gamepads 250 times a second.
  function follow(): void {
    if (!useAttention.getState().isInFront) return removeEventListener('gamepadconnected', wake);
    addEventListener('gamepadconnected', wake);
    wake();
  }
  useAttention.subscribe(follow);
  follow();
}
