// Plain text in UTF-32. The search reads units of one or two bytes, so this rare encoding is extracted instead.
import iconv from 'iconv-lite';
import type { FormatReader } from '../format';
import { wholeFile } from '../whole-document';

export const read: FormatReader = async ({ source, output }) => {
  const lines = iconv.decode(wholeFile(source), 'utf-32').split(/\r\n|\r|\n/);
  lines.forEach((line, index) => output.add(`line ${index + 1}`, line));
};
