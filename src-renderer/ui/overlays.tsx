import { type ReactNode, Suspense } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { ErrorBoundary } from './ErrorBoundary';

interface Overlay {
  readonly id: number;
  readonly content: ReactNode;
  readonly close: () => void;
}

const useOverlays = create<readonly Overlay[]>(() => []);
let nextId = 0;

/** Shows a dialog or menu from plain code. Resolves, once it has gone, to the value given to `close`. */
export function showOverlay<T = void>(
  render: (close: (value?: T) => void) => ReactNode,
): Promise<T | undefined> {
  const id = nextId++;
  return new Promise((resolve) => {
    // The focus is back where it was before the caller carries on.
    const close = (value?: T) =>
      queueMicrotask(() => {
        flushSync(() =>
          useOverlays.setState((overlays) => overlays.filter((overlay) => overlay.id !== id), true),
        );
        resolve(value);
      });
    useOverlays.setState((overlays) => [...overlays, { id, content: render(close), close }], true);
  });
}

export function Overlays() {
  return useOverlays().map(({ id, content, close }) => (
    <ErrorBoundary key={id} name="The dialog" onError={close}>
      <Suspense>{content}</Suspense>
    </ErrorBoundary>
  ));
}
