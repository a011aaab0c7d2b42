import { isAscii, isUtf8 } from 'node:buffer';
import { type Detection, detect, detectionBytes } from '../text/detect';

/** The detector looks at a file's start, but a sheet's only accents may be in its last row. */
export function detectWhole(bytes: Buffer): Detection {
  const atStart = detect(bytes);
  if (atStart.encoding !== 'utf-8' || atStart.isBinary || atStart.markBytes > 0 || isUtf8(bytes))
    return atStart;
  const telling: Buffer[] = [];
  for (let start = 0, size = 0; start < bytes.length && size < detectionBytes;) {
    const end = bytes.indexOf('\n', start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    if (!isAscii(line)) {
      telling.push(line);
      size += line.length;
    }
    start = end;
  }
  return detect(Buffer.concat(telling));
}
