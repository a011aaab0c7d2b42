import type { GameId } from '@shared/app/launch-request';
import type { Challenge } from '@shared/games/arcade/daily';
import type { Song } from '@shared/games/arcade/song';
import type { Task } from './background.worker';

async function perform<Answer>(task: Task): Promise<Answer> {
  const worker = new Worker(new URL('./background.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(`The arcade's worker stopped. ${message ?? ''}`));
      worker.postMessage(task);
    });
  } finally {
    worker.terminate();
  }
}

export function renderInBackground(song: Song): Promise<Float32Array<ArrayBuffer>> {
  return perform({ song });
}

export function proveInBackground(game: GameId, day: string): Promise<Challenge> {
  return perform({ game, day });
}
