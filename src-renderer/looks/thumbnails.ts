// Thumbnails, made a few at a time in the order asked for, and only while they are still wanted.
import { couldNot, failureOf } from '@shared/failure';
import { lookLimits } from '@shared/looks/look';
import type { ThumbnailSource } from '@shared/looks/thumbnails';
import { formatCount } from '@shared/text/format';
import { request } from '../app/ipc';
import { showError } from '../ui/toasts';
import type { Answer, Task } from './shrink.worker';

export interface Made {
  readonly picture?: Blob;
  readonly problem?: string;
}

/** One more than there are cores, so that a file is being read while the others are decoded. */
const mostAtOnce = Math.min(6, navigator.hardwareConcurrency + 1);
const mostRemembered = 300;
const mostUnkept = 100;

const remembered = new Map<string, Promise<Made>>();
const waiting = new Set<() => Promise<void>>();
/** Packing these for the cache waits until all that is in sight has been shown. */
const unkept: (() => Promise<void>)[] = [];
const answers = new Map<number, (thumbnail?: Blob) => void>();
let runningCount = 0;
let lastId = 0;
let worker: Worker | undefined;
let hasToldOfCache = false;

function startWorker(): Worker {
  const started = new Worker(new URL('./shrink.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Answer>) => answers.get(data.id)?.(data.thumbnail);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    answers.forEach((answer) => answer());
  };
  return started;
}

function shrink(source: ThumbnailSource): Promise<Blob | undefined> {
  const id = ++lastId;
  (worker ??= startWorker()).postMessage({ ...source, id } satisfies Task, [source.bytes.buffer]);
  return new Promise<Blob | undefined>((resolve) => answers.set(id, resolve)).finally(() =>
    answers.delete(id),
  );
}

async function keep(key: string, thumbnail: Blob): Promise<void> {
  try {
    await request('looks:keep-thumbnail', { key, bytes: new Uint8Array(await thumbnail.arrayBuffer()) });
  } catch (error) {
    if (!hasToldOfCache) showError(error);
    hasToldOfCache = true;
  }
}

async function make(path: string): Promise<Blob> {
  const source = await request('looks:thumbnail', path);
  const { key, type, bytes, width = 0, height = 0 } = source;
  // An SVG is drawn at any size as it is.
  if (key === undefined || type === 'image/svg+xml') return new Blob([bytes], { type });
  if (source.isReduced) {
    unkept.push(() => shrink(source).then((packed) => packed && keep(key, packed)));
    return new Blob([bytes], { type });
  }
  if (type !== 'image/jpeg' && width * height > lookLimits.decodedPixels)
    throw couldNot(
      'too-large',
      'show',
      path,
      `it has more than ${formatCount(lookLimits.decodedPixels)} pixels`,
    );
  const thumbnail = await shrink(source);
  if (!thumbnail) throw couldNot('bad-input', 'show', path, 'the picture is damaged');
  void keep(key, thumbnail);
  return thumbnail;
}

function startWaiting(): void {
  while (runningCount < mostAtOnce) {
    const [first] = waiting;
    const packsNow = unkept.length > mostUnkept || (!first && runningCount === 0);
    const work = packsNow ? unkept.shift() : first;
    if (!work) return;
    waiting.delete(work);
    runningCount++;
    void work().finally(() => {
      runningCount--;
      startWaiting();
    });
  }
}

/** `version` differs once the file has changed. Nothing is called after `signal` has aborted. */
export function wantThumbnail(
  path: string,
  version: string,
  signal: AbortSignal,
  show: (made: Made) => void,
): void {
  const key = `${version} ${path}`;
  async function work(): Promise<void> {
    const making =
      remembered.get(key) ??
      make(path).then(
        (picture) => ({ picture }),
        (error: unknown) => {
          // The disk may answer next time.
          remembered.delete(key);
          return { problem: failureOf(error).message };
        },
      );
    remembered.delete(key);
    remembered.set(key, making);
    if (remembered.size > mostRemembered) remembered.delete(remembered.keys().next().value ?? '');
    const made = await making;
    if (!signal.aborted) show(made);
  }
  if (signal.aborted) return;
  if (remembered.has(key)) return void work();
  waiting.add(work);
  signal.addEventListener('abort', () => waiting.delete(work));
  startWaiting();
}
