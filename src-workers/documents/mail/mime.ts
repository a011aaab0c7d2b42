// Internet mail, and the web pages that are saved in its format.
import { isUtf8 } from 'node:buffer';
import PostalMime, { type Email, decodeWords } from 'postal-mime';
import { decode } from '../../text/codec';
import { decodeText } from '../../text/decode-text';
import { type Message, asFileName } from './message';
import { envelopeLine, preambleBytes } from './recognise';

/** Node 20's decoder, which the library uses, leaves the quotes and the euro sign of Windows-1252 as control codes. */
function withWindowsSigns(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (codes) => decode(Buffer.from(codes, 'latin1'), 'windows-1252'));
}

export const decodeHeader = (value: string) => withWindowsSigns(decodeWords(value));

function withoutWrapping(bytes: Buffer): Buffer {
  const start = preambleBytes(bytes);
  // Apple Mail notes the message's length, and puts data of its own after it.
  const length = Number(/^\d+(?= *\n)/.exec(bytes.toString('latin1', 0, start))?.[0] ?? Infinity);
  const message = bytes.subarray(start, start + length);
  return message.subarray(envelopeLine.exec(message.toString('latin1', 0, 1024))?.[0].length ?? 0);
}

const parse = (bytes: Buffer) => PostalMime.parse(bytes, { forceRfc822Attachments: true });

function attachmentName({ filename, mimeType }: Email['attachments'][number], index: number): string {
  const name = asFileName(withWindowsSigns(filename ?? ''));
  if (mimeType === 'message/rfc822') return `${name.replace(/\.eml$/i, '') || `message ${index + 1}`}.eml`;
  const ending = /\/(?:x-)?([a-z\d]{2,8})$/.exec(mimeType)?.[1]?.replace('plain', 'txt') ?? 'bin';
  return name || `part ${index + 1}.${ending}`;
}

export async function readMime(file: Buffer): Promise<Message> {
  // The old Mac OS ended lines with CR alone.
  const bytes = withoutWrapping(
    file.includes(0x0a) ? file : Buffer.from(file.map((byte) => (byte === 0x0d ? 0x0a : byte))),
  );
  const mail = await parse(bytes);
  const texts = ({ text = '', html = '', headers }: Email) => [
    text,
    html,
    ...headers.map(({ value }) => value),
  ];
  const isGarbled = (text: string) => text.includes('\uFFFD');
  // Older programs send 8-bit text without naming its encoding, and the library takes that for UTF-8.
  const guessed =
    texts(mail).some(isGarbled) && !isUtf8(bytes)
      ? texts(await parse(Buffer.from(decodeText(bytes).text)))
      : [];
  const [text = '', html = '', ...values] = texts(mail).map((each, index) =>
    isGarbled(each) ? (guessed[index] ?? each) : each,
  );
  const type = mail.headers.find(({ key }) => key === 'content-type')?.value ?? '';
  return {
    headers: mail.headers.map(({ originalKey }, index) => [originalKey, decodeHeader(values[index] ?? '')]),
    text: withWindowsSigns(text),
    html: withWindowsSigns(html),
    attachments: mail.attachments.map((attachment, index) => ({
      name: attachmentName(attachment, index),
      id: attachment.contentId?.replace(/^<|>$/g, ''),
      content: () => Buffer.from(attachment.content as ArrayBuffer),
    })),
    isEncrypted:
      /multipart\/encrypted|pkcs7-mime(?!.*signed-data)/is.test(type) ||
      text.startsWith('-----BEGIN PGP MESSAGE'),
  };
}
