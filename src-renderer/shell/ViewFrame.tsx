import { type ComponentType, Suspense, memo, useEffect, useRef, useState } from 'react';
import type { ViewDefinition } from '../commands/view-definition';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { Loading } from '../ui/states';

/** Holds one view, hidden but alive while another shows, and gives the focus back to where it was. */
export const ViewFrame = memo(function ViewFrame({
  view,
  isActive,
}: {
  view: ViewDefinition;
  isActive: boolean;
}) {
  const frame = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<HTMLElement>(null);
  // Not React.lazy: once a Suspense fallback has shown, React holds the content back for 300 ms.
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  useEffect(() => void view.load().then(setLoaded), [view]);

  useEffect(() => {
    if (!isActive || !loaded || frame.current?.contains(document.activeElement)) return;
    const target = lastFocused.current?.isConnected
      ? lastFocused.current
      : frame.current?.querySelector<HTMLElement>('[data-autofocus]');
    target?.focus({ preventScroll: true });
  }, [isActive, loaded]);

  return (
    <div
      ref={frame}
      className="shell-view"
      data-scope={view.id}
      inert={!isActive}
      onFocusCapture={(event) => {
        if (!event.target.closest('dialog')) lastFocused.current = event.target;
      }}
    >
      <ErrorBoundary name={view.title}>
        <Suspense fallback={<Loading />}>{loaded ? <loaded.default /> : <Loading />}</Suspense>
      </ErrorBoundary>
    </div>
  );
});
