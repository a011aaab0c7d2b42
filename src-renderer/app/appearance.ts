import { create } from 'zustand';
import { listen, request } from './ipc';
import { stored } from './stored';

export const settings = stored('settings');

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function isMotionReduced(): boolean {
  return settings.get().motion === 'reduced' || systemReducesMotion.matches;
}

export function applyAppearance(): void {
  document.documentElement.dataset.theme = settings.get().theme;
  document.documentElement.dataset.motion = isMotionReduced() ? 'reduced' : 'full';
}

settings.subscribe(applyAppearance);
systemReducesMotion.addEventListener('change', applyAppearance);

export const zoomSteps = [50, 67, 80, 90, 100, 110, 125, 150, 175, 200];

export function stepZoom(direction: 1 | -1): void {
  const current = settings.get().zoomPercent;
  const next =
    direction > 0 ? zoomSteps.find((step) => step > current) : zoomSteps.findLast((step) => step < current);
  if (next) settings.patch({ zoomPercent: next });
}

export const useFullScreen = create(() => false);
listen('app:full-screen', (isFullScreen) => useFullScreen.setState(isFullScreen));

export function toggleFullScreen(): Promise<void> {
  return request('app:set-full-screen', !useFullScreen.getState());
}
