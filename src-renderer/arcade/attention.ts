// Whether the player can see and reach the arcade. Everything that costs processor time hangs on this.
import { create } from 'zustand';
import { useNavigation } from '../app/navigation';

interface Attention {
  /** The view shows and the window has the focus. */
  readonly isInFront: boolean;
  /** And no dialog or menu covers it. */
  readonly isActive: boolean;
}

function measure(): Attention {
  const isInFront = useNavigation.getState().active === 'arcade' && document.hasFocus() && !document.hidden;
  return { isInFront, isActive: isInFront && !document.querySelector('dialog[open], [role=menu]') };
}

export const useAttention = create(measure);

const refresh = () => useAttention.setState(measure());

useNavigation.subscribe(refresh);
// A dialog is still in the page when it gives up the focus, so the look comes a moment later.
for (const name of ['focus', 'blur', 'visibilitychange', 'toggle', 'keyup', 'pointerup'])
  addEventListener(name, () => setTimeout(refresh), true);

export function useIsActive(): boolean {
  return useAttention((attention) => attention.isActive);
}
