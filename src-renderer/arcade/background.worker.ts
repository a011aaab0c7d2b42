// Does one task that would make the window miss frames.
import type { GameId } from '@shared/app/launch-request';
import { type Song, renderSong } from '@shared/games/arcade/song';
import { challenges } from '@shared/games/challenges';

export type Task = { readonly song: Song } | { readonly game: GameId; readonly day: string };

addEventListener('message', ({ data }: MessageEvent<Task>) => {
  if ('day' in data) return postMessage(challenges[data.game](data.day));
  const samples = renderSong(data.song);
  postMessage(samples, { transfer: [samples.buffer] });
});
