// Plain text in an encoding that the search cannot read as bytes, such as UTF-32, is extracted instead.
import { decodeAs } from '../../text/encoding-names';
import type { FormatReader } from '../format';
import { wholeFile } from '../whole-document';

export const readerOf =
  (encoding: string): FormatReader =>
  async ({ source, output }) => {
    const lines = decodeAs(wholeFile(source), encoding).split(/\r\n|\r|\n/);
    if (lines.at(-1) === '') lines.pop();
    lines.forEach((line, index) => output.addLine(`line ${index + 1}`, line));
  };
