// Plays one song at a time, in a loop. A song that is interrupted goes on from where it was.
import type { Song } from '@shared/games/arcade/song';
import { showError } from '../ui/toasts';
import { loudness, startBuffer, toBuffer } from './audio-output';
import { renderInBackground } from './background';

interface Track {
  /** Missing while it is rendered. */
  buffer?: AudioBuffer;
  atSeconds: number;
}

const tracks = new Map<Song, Track>();
let playing: { track: Track; stop: () => number } | undefined;

function trackOf(song: Song): Track {
  const known = tracks.get(song);
  if (known) return known;
  const track: Track = { atSeconds: 0 };
  tracks.set(song, track);
  renderInBackground(song).then((samples) => (track.buffer = toBuffer(samples)), showError);
  return track;
}

/** Call on every frame, with the song that should be heard, if any. */
export function keepMusic(song: Song | undefined): void {
  const track = song && loudness('music') > 0 ? trackOf(song) : undefined;
  if (playing?.track === track) return;
  if (playing) playing.track.atSeconds += playing.stop();
  playing = undefined;
  if (!track?.buffer) return;
  const fromSeconds = track.atSeconds % track.buffer.duration;
  playing = { track, stop: startBuffer('music', track.buffer, { loop: true, fromSeconds }) };
}

export function rewindMusic(): void {
  keepMusic(undefined);
  for (const track of tracks.values()) track.atSeconds = 0;
}

/** A song takes about 5 MB. */
export function forgetMusic(): void {
  keepMusic(undefined);
  tracks.clear();
}
