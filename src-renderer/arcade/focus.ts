import { useNavigation } from '../app/navigation';

/** A ref for a screen that has just appeared: gives the focus to its `data-autofocus` element, or to itself. */
export function takeFocus(screen: HTMLElement | null): void {
  if (!screen || useNavigation.getState().active !== 'arcade' || document.querySelector('dialog[open]'))
    return;
  (screen.querySelector<HTMLElement>('[data-autofocus]') ?? screen).focus({ preventScroll: true });
}
