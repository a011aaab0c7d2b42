import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import {
  type Picture,
  checkPictureSize,
  damagedPicture,
  pictureFormat,
} from '@shared/games/prize-path/screenshot/picture';

/** Some phones append data of their own after a screenshot's last chunk, which pngjs would refuse. */
function withoutTrailer(png: Buffer): Buffer {
  const chunkFrameBytes = 12;
  let offset = 8;
  while (png.toString('latin1', offset + 4, offset + 8) !== 'IEND')
    offset += png.readUInt32BE(offset) + chunkFrameBytes;
  return png.subarray(0, offset + chunkFrameBytes);
}

/** Decodes a PNG or a JPEG where there is no browser to do it. Throws a UserError. */
export function decodePicture(bytes: Buffer): Picture {
  checkPictureSize(bytes);
  try {
    return pictureFormat(bytes) === 'png'
      ? PNG.sync.read(withoutTrailer(bytes))
      : jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 });
  } catch {
    throw damagedPicture();
  }
}
