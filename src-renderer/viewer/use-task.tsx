import { useEffect, useRef, useState } from 'react';
import { Button } from '../ui/Button';
import { ProgressBar } from '../ui/ProgressBar';
import type { RunTask } from './content';

/** One long task at a time. `progress` is shown only once the task has turned out to be long. */
export function useTask() {
  const running = useRef<AbortController>(undefined);
  const [shown, show] = useState<{ label: string; fraction: number }>();
  useEffect(() => () => running.current?.abort(), []);

  function cancel() {
    running.current?.abort();
    show(undefined);
  }

  const runTask: RunTask = async (label, task) => {
    cancel();
    const { signal } = (running.current = new AbortController());
    try {
      await task(signal, (fraction) => show({ label, fraction }));
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) show(undefined);
    }
  };

  const progress = shown && (
    <span className="viewer-task">
      {shown.label}… <ProgressBar label={shown.label} fraction={shown.fraction} />
      <Button variant="quiet" title="Stop (Esc)" onClick={cancel}>
        Stop
      </Button>
    </span>
  );
  return { runTask, cancel, progress };
}
