import type { Board } from '@shared/games/prize-path/board';
import type { Analysis } from '@shared/games/prize-path/search';
import { UserError } from '@shared/failure';
import type { News, ReadPicture, Task } from './solver.worker';

/** Kept between tasks, because its compiled code makes the next search several times quicker. */
let spare: Worker | undefined;

/** Aborting ends the thread, which only computes and so has nothing to clean up. */
function perform(task: Task, signal?: AbortSignal, onProgress?: (fraction: number) => void) {
  const worker = spare ?? new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  spare = undefined;
  return new Promise((resolve, reject) => {
    const end = (error: UserError) => {
      worker.terminate();
      reject(error);
    };
    const abort = () => end(new UserError('cancelled', 'Cancelled.'));
    signal?.addEventListener('abort', abort);
    worker.onerror = (event) => end(new UserError('other', `The solver stopped. ${event.message ?? ''}`));
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if ('fraction' in data) return onProgress?.(data.fraction);
      signal?.removeEventListener('abort', abort);
      spare?.terminate();
      spare = worker;
      if (data.ok) resolve(data.value);
      else reject(UserError.from(data.error));
    };
    worker.postMessage(task);
  });
}

/** Progress is reported only once a search has proved slow. */
export function searchInWorker(board: Board, signal: AbortSignal, onProgress?: (fraction: number) => void) {
  return perform({ board }, signal, onProgress) as Promise<Analysis>;
}

export function readInWorker(bytes: Uint8Array<ArrayBuffer>) {
  return perform({ bytes }) as Promise<ReadPicture>;
}
