// A docx may hold a page, a message, RTF, plain text or another docx, which Word shows as part of it.
import { decodeText } from '../text/decode-text';
import { memorySource } from './byte-source';
import { TextBuilder } from './extracted-text';
import type { Checkpoint, FormatReader } from './format';
import { read as readRtf } from './formats/rtf';
import { signatureOf } from './recognise';

export async function embeddedText(
  name: string,
  bytes: Buffer,
  readDocx: FormatReader,
  checkpoint: Checkpoint,
): Promise<string> {
  const signature = signatureOf(bytes, name);
  if (signature === 'zip' || signature === 'rtf') {
    const output = new TextBuilder();
    await (signature === 'zip' ? readDocx : readRtf)({ source: memorySource(bytes), output, checkpoint });
    return output.finish().text.toString();
  }
  if (signature === 'mail') {
    const [{ bodyOf }, { readMime }] = await Promise.all([import('./mail/message'), import('./mail/mime')]);
    return bodyOf(await readMime(bytes)).text;
  }
  const { text } = decodeText(bytes);
  return /\.txt$/i.test(name) ? text : (await import('./html-text')).htmlText(text).text;
}
