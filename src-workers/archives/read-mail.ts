// A message's attachments are its entries, and a mailbox's entries are its messages.
import { maxDocumentBytes } from '@shared/documents/limits';
import { UserError } from '@shared/failure';
import { formatBytes } from '@shared/text/format';
import { reasonOf } from '../disk/errors';
import { type Attachment, asFileName } from '../documents/mail/message';
import { decodeHeader, readMime } from '../documents/mail/mime';
import { envelopeLine, preambleBytes } from '../documents/mail/recognise';
import { Damaged } from '../documents/unreadable';
import { decodeText } from '../text/decode-text';
import { type ChunkCursor, chunkBytes, chunksOf, gather } from './chunks';
import type { Entry, Reading } from './entry';

const maxEnvelopeBytes = 1024;
const maxSubjectLength = 60;

const tooLarge = () =>
  new UserError('too-large', `A message is larger than the limit of ${formatBytes(maxDocumentBytes)}.`);

function damagedMessage(error: unknown): UserError {
  return new UserError(
    'bad-input',
    `It is damaged (${error instanceof Damaged ? error.detail : reasonOf(error)}).`,
  );
}

function entryOf(path: string, bytes: Buffer, { allowance }: Reading): Entry {
  allowance.countEntry();
  allowance.spend(bytes.length);
  return { path, kind: 'file', sizeBytes: bytes.length, content: () => chunksOf(bytes) };
}

function contentOf(attachment: Attachment): Buffer {
  try {
    return attachment.content();
  } catch (error) {
    throw damagedMessage(error);
  }
}

export async function* readAttachments(
  cursor: ChunkCursor,
  format: 'mail' | 'outlook',
  reading: Reading,
): AsyncGenerator<Entry> {
  const bytes = await gather(cursor.rest(), maxDocumentBytes);
  if (!bytes) throw tooLarge();
  const read = format === 'mail' ? readMime : (await import('../documents/mail/outlook')).readOutlook;
  const { attachments } = await read(bytes).catch((error: unknown) => Promise.reject(damagedMessage(error)));
  for (const attachment of attachments) yield entryOf(attachment.name, contentOf(attachment), reading);
}

const envelopeBytesAt = (bytes: Buffer, at: number) =>
  envelopeLine.exec(bytes.toString('latin1', at, at + maxEnvelopeBytes))?.[0].length ?? 0;

/** A line of a body may look like an envelope too, but no header follows it. */
function startsMessage(bytes: Buffer, at: number): boolean {
  const end = at + envelopeBytesAt(bytes, at);
  return end > at && /^[!-9;-~]+:/.test(bytes.toString('latin1', end, end + 100));
}

/** With its envelope. Empty at the end. */
async function nextMessage(cursor: ChunkCursor): Promise<Buffer> {
  for (let length = chunkBytes / 16; length < 2 * maxDocumentBytes; length *= 2) {
    const bytes = await cursor.look(length);
    const sureEnd = bytes.length < length ? bytes.length : length - 2 * maxEnvelopeBytes;
    for (let at = 0; (at = bytes.indexOf('\nFrom ', at) + 1) > 0 && at < sureEnd;)
      if (startsMessage(bytes, at)) return cursor.some(at);
    if (bytes.length < length) return cursor.some(bytes.length);
  }
  throw tooLarge();
}

/** A mailbox puts a ">" before each line of a body that starts like an envelope. */
function unquoted(message: Buffer): Buffer {
  if (!message.includes('>From ')) return message;
  return Buffer.from(message.toString('latin1').replace(/\n>(>*From )/g, '\n$1'), 'latin1');
}

function subjectOf(message: Buffer): string {
  const [headers = ''] = message.toString('latin1', 0, chunkBytes / 4).split(/\n\r?\n/, 1);
  const [, folded = ''] = /^subject:(.*(?:\r?\n[ \t].*)*)/im.exec(headers) ?? [];
  const subject = decodeHeader(decodeText(Buffer.from(folded.replace(/\r?\n/g, ''), 'latin1')).text);
  // Windows allows none of these in the name of a copy.
  return asFileName(
    Array.from(subject.replace(/[:*?"<>|]/g, ''))
      .slice(0, maxSubjectLength)
      .join(''),
  );
}

export async function* readMailbox(cursor: ChunkCursor, reading: Reading): AsyncGenerator<Entry> {
  await cursor.skipTo(preambleBytes(await cursor.look(maxEnvelopeBytes)));
  for (let number = 1, bytes; (bytes = await nextMessage(cursor)).length > 0; number++) {
    const message = unquoted(bytes.subarray(envelopeBytesAt(bytes, 0)));
    yield entryOf(`${`${number} ${subjectOf(message)}`.trim()}.eml`, message, reading);
  }
}
