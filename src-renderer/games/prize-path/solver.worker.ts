// Searches boards and reads pictures away from the window's thread.
import type { Board } from '@shared/games/prize-path/board';
import { checkPictureSize, damagedPicture, pictureFormat } from '@shared/games/prize-path/screenshot/picture';
import { type Reading, readScreenshot } from '@shared/games/prize-path/screenshot/read';
import { type Analysis, searchInSlices } from '@shared/games/prize-path/search';
import { type Failure, type Reply, UserError, failureOf } from '@shared/failure';

export interface ReadPicture {
  readonly bitmap: ImageBitmap;
  /** A picture without a board is still shown, beside the reason. */
  readonly outcome: { readonly reading: Reading } | { readonly failure: Failure };
}

export type Task = { readonly board: Board } | { readonly bytes: Uint8Array<ArrayBuffer> };
export type News = { readonly fraction: number } | Reply<Analysis | ReadPicture>;

const progressEveryMs = 150;
const tell = (news: News) => postMessage(news);

function search(board: Board): Analysis {
  const slices = searchInSlices(board);
  for (let toldMs = performance.now(); ;) {
    const slice = slices.next();
    if (slice.done) return slice.value;
    if (performance.now() - toldMs < progressEveryMs) continue;
    toldMs = performance.now();
    tell({ fraction: slice.value });
  }
}

async function read(bytes: Uint8Array<ArrayBuffer>): Promise<ReadPicture> {
  if (!pictureFormat(bytes)) throw new UserError('bad-input', 'It is not a PNG or JPEG picture.');
  checkPictureSize(bytes);
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => Promise.reject(damagedPicture()));
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new UserError('too-large', 'There is not enough memory to read the picture.');
  pen.drawImage(bitmap, 0, 0);
  try {
    return {
      bitmap,
      outcome: { reading: readScreenshot(pen.getImageData(0, 0, bitmap.width, bitmap.height)) },
    };
  } catch (error) {
    return { bitmap, outcome: { failure: failureOf(error) } };
  }
}

async function perform(task: Task): Promise<void> {
  try {
    tell({ ok: true, value: 'board' in task ? search(task.board) : await read(task.bytes) });
  } catch (error) {
    tell({ ok: false, error: failureOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<Task>) => void perform(data));
