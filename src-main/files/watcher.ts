import type { ChildProcess } from 'node:child_process';
import type { WatchedFolder } from '@shared/files/listing';
import { startChild } from '@workers/child-process';

const answerMs = 5000;

/**
 * Gives the function that sets which folders are watched. Even starting a watch can hang on a dead mount, so it
 * is done in a process, which is replaced when it has stopped answering.
 */
export function createWatcher(
  onChange: (folder: string) => void,
  onError: (error: Error) => void,
): (folders: readonly WatchedFolder[]) => void {
  let child: ChildProcess | undefined;
  let unansweredSinceMs: number | undefined;

  return (folders) => {
    const isStuck = unansweredSinceMs !== undefined && performance.now() - unansweredSinceMs > answerMs;
    if (!child?.connected || isStuck) {
      child?.kill('SIGKILL');
      unansweredSinceMs = undefined;
      child = startChild('pane-watcher').on('error', onError);
      child.on('message', (message) => {
        if (typeof message === 'string') onChange(message);
        else unansweredSinceMs = undefined;
      });
    }
    unansweredSinceMs ??= performance.now();
    child.send(folders);
  };
}
