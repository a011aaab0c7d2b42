import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import {
  type Picture,
  checkPictureSize,
  damagedPicture,
  pictureFormat,
} from '@shared/games/prize-path/screenshot/picture';

/** Decodes a PNG or a JPEG where there is no browser to do it. Throws a UserError. */
export function decodePicture(bytes: Buffer): Picture {
  checkPictureSize(bytes);
  try {
    return pictureFormat(bytes) === 'png'
      ? PNG.sync.read(bytes)
      : jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 });
  } catch {
    throw damagedPicture();
  }
}
