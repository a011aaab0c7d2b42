// The way to the loudspeakers, with a volume for effects and one for music. It sleeps whenever nothing sounds.
import { sampleRateHz } from '@shared/games/arcade/synthesiser';
import { stored } from '../app/stored';

export const arcadeSettings = stored('arcade');

type Channel = 'effects' | 'music';

const sleepAfterMs = 3000;
let output: ({ context: AudioContext } & Record<Channel, GainNode>) | undefined;
let soundingCount = 0;
let sleepTimer: number | undefined;

export function loudness(channel: Channel): number {
  const { volumePercent, musicPercent, isMuted } = arcadeSettings.get();
  // Squared, because the ear hears ratios.
  return isMuted ? 0 : 0.6 * ((channel === 'music' ? musicPercent : volumePercent) / 100) ** 2;
}

arcadeSettings.subscribe(() => {
  for (const channel of ['effects', 'music'] as const)
    if (output) output[channel].gain.value = loudness(channel);
});

function wake(): NonNullable<typeof output> {
  if (!output) {
    const context = new AudioContext();
    const volume = (channel: Channel) => {
      const node = new GainNode(context, { gain: loudness(channel) });
      node.connect(context.destination);
      return node;
    };
    output = { context, effects: volume('effects'), music: volume('music') };
  }
  clearTimeout(sleepTimer);
  if (output.context.state === 'suspended') void output.context.resume();
  return output;
}

export function toBuffer(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRateHz });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

interface Playing {
  readonly loop: boolean;
  readonly fromSeconds?: number;
  readonly onEnded?: () => void;
}

/** Returns what stops it and tells for how many seconds it played. Call that once, even after it has ended. */
export function startBuffer(
  channel: Channel,
  buffer: AudioBuffer,
  { loop, fromSeconds, onEnded }: Playing,
): () => number {
  const { context, [channel]: volume } = wake();
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const startSeconds = context.currentTime;
  source.connect(volume);
  source.onended = onEnded ?? null;
  source.start(0, fromSeconds);
  soundingCount++;
  return () => {
    source.onended = null;
    source.stop();
    source.disconnect();
    if (--soundingCount === 0) sleepTimer = window.setTimeout(() => void context.suspend(), sleepAfterMs);
    return context.currentTime - startSeconds;
  };
}
