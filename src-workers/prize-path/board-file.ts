import type { Board } from '@shared/games/prize-path/board';
import { maxBoardTextBytes, parseBoard } from '@shared/games/prize-path/board-text';
import { maxPictureBytes, pictureFormat } from '@shared/games/prize-path/screenshot/picture';
import { readScreenshot } from '@shared/games/prize-path/screenshot/read';
import { UserError } from '@shared/failure';
import { readWholeFile } from '../disk/whole-file';
import { decodeText } from '../text/decode-text';
import { decodePicture } from './decode-picture';

export interface BoardFile {
  readonly board: Board;
  readonly doubtful: readonly number[];
  readonly skippedLines: readonly number[];
}

function boardFromBytes(bytes: Buffer): BoardFile {
  if (pictureFormat(bytes)) return { ...readScreenshot(decodePicture(bytes)), skippedLines: [] };
  const decoded = bytes.length > maxBoardTextBytes ? undefined : decodeText(bytes);
  if (!decoded || decoded.isBinary)
    throw new UserError('bad-input', 'It is not a PNG, a JPEG or a short text file of digits.');
  return { ...parseBoard(decoded.text), doubtful: [] };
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
