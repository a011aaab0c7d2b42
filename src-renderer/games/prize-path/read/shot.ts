import { create } from 'zustand';
import { type Prize, withPrize } from '@shared/games/prize-path/board';
import { maxPictureBytes } from '@shared/games/prize-path/screenshot/picture';
import type { Reading } from '@shared/games/prize-path/screenshot/read';
import { failureOf } from '@shared/failure';
import { formatBytes } from '@shared/text/format';
import { request } from '../../../app/ipc';
import { readInWorker } from '../solver';

/** The screenshot in hand. It is still being read while it has neither a reading nor a problem. */
interface Shot {
  readonly name: string;
  readonly bitmap?: ImageBitmap;
  readonly reading?: Reading;
  readonly problem?: string;
}

export const useShot = create<Shot | undefined>(() => undefined);

function show(shot: Shot): void {
  const old = useShot.getState()?.bitmap;
  useShot.setState(shot, true);
  old?.close();
}

export async function readPictureFile(file: File): Promise<void> {
  const { name } = file;
  if (file.size > maxPictureBytes)
    return show({
      name,
      problem: `It is ${formatBytes(file.size)}; the limit is ${formatBytes(maxPictureBytes)}.`,
    });
  const pending = { name };
  show(pending);
  const shot = await file
    .bytes()
    .then(readInWorker)
    .then(
      ({ bitmap, outcome }): Shot => ({
        name,
        bitmap,
        ...('reading' in outcome ? outcome : { problem: outcome.failure.message }),
      }),
      (error: unknown): Shot => ({ name, problem: failureOf(error).message }),
    );
  // A later picture may have arrived meanwhile.
  if (useShot.getState() === pending) show(shot);
  else shot.bitmap?.close();
}

export async function openPicture(): Promise<void> {
  const picked = await request('desktop:import', {
    title: 'Open a screenshot',
    filters: [
      { name: 'PNG and JPEG pictures', extensions: ['png', 'jpg', 'jpeg', 'PNG', 'JPG', 'JPEG'] },
      { name: 'All files', extensions: ['*'] },
    ],
    limitBytes: maxPictureBytes,
  });
  if (picked)
    await readPictureFile(new File([new Uint8Array(picked.bytes)], picked.path.split(/[\\/]/).at(-1) ?? ''));
}

export function correct(cell: number, prize: Prize): void {
  const reading = useShot.getState()?.reading;
  if (!reading) return;
  const doubtful = reading.doubtful.filter((other) => other !== cell);
  useShot.setState({ reading: { ...reading, board: withPrize(reading.board, cell, prize), doubtful } });
}
