import type { Board } from '@shared/games/prize-path/board';
import { maxBoardTextBytes, parseBoard } from '@shared/games/prize-path/board-text';
import { maxPictureBytes, pictureFormat } from '@shared/games/prize-path/screenshot/picture';
import { readScreenshot } from '@shared/games/prize-path/screenshot/read';
import { UserError } from '@shared/ipc/failure';
import { readWholeFile } from '../disk/whole-file';
import { decode } from '../text/codec';
import { detect } from '../text/detect';
import { decodePicture } from './decode-picture';

export interface BoardFile {
  readonly board: Board;
  readonly doubtful: readonly number[];
  readonly skippedLines: readonly number[];
}

function boardFromBytes(bytes: Buffer): BoardFile {
  if (pictureFormat(bytes)) return { ...readScreenshot(decodePicture(bytes)), skippedLines: [] };
  const { encoding, markBytes, isBinary } = detect(bytes);
  if (isBinary || bytes.length > maxBoardTextBytes)
    throw new UserError('bad-input', 'It is not a PNG, a JPEG or a short text file of digits.');
  return { ...parseBoard(decode(bytes.subarray(markBytes), encoding)), doubtful: [] };
}

/** Reads a screenshot or a text board, told apart by content. Throws a UserError that names the file. */
export async function readBoardFile(path: string): Promise<BoardFile> {
  const bytes = await readWholeFile(path, maxPictureBytes);
  try {
    return boardFromBytes(bytes);
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.code, `${path}: ${error.message}`, path) : error;
  }
}
