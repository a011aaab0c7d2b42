// Outlook's .msg: a message, an appointment or a contact, stored as properties in a compound file.
import { decompressRTF } from '@kenjiuno/decompressrtf';
import msgReader, { type FieldsData } from '@kenjiuno/msgreader';
import iconv from 'iconv-lite';
import { asBuffer } from '../../text/codec';
import { decodeText } from '../../text/decode-text';
import { memorySource } from '../byte-source';
import { TextBuilder } from '../extracted-text';
import { read as readRtf } from '../formats/rtf';
import { damaged } from '../unreadable';
import { type Message, asFileName } from './message';
import { decodeHeader, readMime } from './mime';

/** The library is CommonJS, whose default export is reached differently when bundled and when not. */
const MsgReader = (msgReader as unknown as { default?: typeof msgReader }).default ?? msgReader;

/** What appointments and contacts show beside their text. */
const detailLabels = {
  apptLocation: 'Location',
  companyName: 'Company',
  departmentName: 'Department',
  title: 'Job title',
  email1EmailAddress: 'E-mail',
  businessTelephoneNumber: 'Business phone',
  homeTelephoneNumber: 'Home phone',
  mobileTelephoneNumber: 'Mobile phone',
  postalAddress: 'Address',
} as const;

/** Mail travels in these code pages, while Outlook stores its strings in Windows's own for the same language. */
const storedCodePages: Readonly<Record<number, number>> = {
  20127: 1252,
  20866: 1251,
  21866: 1251,
  28591: 1252,
  28592: 1250,
  28595: 1251,
  50220: 932,
  50221: 932,
  50222: 932,
  51932: 932,
  51949: 949,
};

function open(bytes: Buffer, ansiEncoding: string) {
  const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  reader.parserConfig = { ansiEncoding };
  const broken = damaged('it is not a whole message');
  let fields: FieldsData;
  try {
    fields = reader.getFileData();
  } catch (cause) {
    throw Object.assign(broken, { cause });
  }
  if (fields.error || !(fields.messageClass ?? fields.subject ?? fields.body)) throw broken;
  return { reader, fields };
}

/** Of the strings in a file that is not in Unicode. `fields` has them as Latin-1, which keeps their bytes. */
function storedEncoding({
  messageCodepage,
  internetCodepage = 0,
  subject = '',
  body = '',
}: FieldsData): string {
  const page = messageCodepage ?? storedCodePages[internetCodepage] ?? internetCodepage;
  if (page < 2000 && iconv.encodingExists(`cp${page}`)) return `cp${page}`;
  return decodeText(Buffer.from(`${subject}\n${body}`, 'latin1')).encoding;
}

function htmlOf({ bodyHtml = '', html, internetCodepage }: FieldsData): string {
  if (!html) return bodyHtml;
  const page = `cp${internetCodepage}`;
  return iconv.encodingExists(page) ? iconv.decode(asBuffer(html), page) : decodeText(html).text;
}

async function richTextOf({ compressedRtf }: FieldsData): Promise<string> {
  if (!compressedRtf) return '';
  const output = new TextBuilder();
  const source = memorySource(Buffer.from(decompressRTF(Array.from(compressedRtf))));
  await readRtf({ source, output, checkpoint() {} });
  return output.finish().text.toString();
}

const person = (name = '', address = '') =>
  name && address && name !== address ? `${name} <${address}>` : name || address;

function headersOf(fields: FieldsData): Message['headers'] {
  const recipients = (kind: string) =>
    (fields.recipients ?? [])
      .filter(({ recipType = 'to' }) => recipType === kind)
      .map(({ name, smtpAddress, email }) => person(name, smtpAddress ?? email))
      .join(', ');
  const shown: Message['headers'] = [
    ['From', person(fields.senderName, fields.senderSmtpAddress ?? fields.senderEmail)],
    ['To', recipients('to')],
    ['Cc', recipients('cc')],
    ['Bcc', recipients('bcc')],
    ['Date', fields.clientSubmitTime ?? fields.messageDeliveryTime ?? ''],
    ['Subject', fields.subject ?? ''],
    ...Object.entries(detailLabels).map(
      ([key, label]) => [label, fields[key as keyof typeof detailLabels] ?? ''] as const,
    ),
  ];
  const isShown = (name: string) =>
    shown.some(([label, value]) => value && label.toLowerCase() === name.toLowerCase());
  const travelled = [...(fields.headers ?? '').matchAll(/^([!-9;-~]+):(.*(?:\r?\n[ \t].*)*)/gm)]
    .map(([, name = '', value = '']) => [name, decodeHeader(value)] as const)
    .filter(([name]) => !isShown(name));
  return [...shown, ...travelled];
}

export async function readOutlook(bytes: Buffer): Promise<Message> {
  const { reader, fields } = open(bytes, storedEncoding(open(bytes, 'latin1').fields));
  const headers = headersOf(fields);
  const attachments = (fields.attachments ?? [])
    // One that is only a link, or an embedded object, has no bytes of its own.
    .filter(({ dataId, innerMsgContent }) => dataId !== undefined || innerMsgContent)
    .map((attachment, index) => {
      const name =
        asFileName(attachment.fileName ?? attachment.fileNameShort ?? attachment.name ?? '') ||
        `part ${index + 1}`;
      return {
        name: attachment.innerMsgContent ? `${name.replace(/\.msg$/i, '')}.msg` : name,
        id: attachment.pidContentId,
        content: () => asBuffer(reader.getAttachment(attachment).content),
      };
    });
  const kind = fields.messageClass ?? '';
  // A signed message is kept as it came, in its one attachment.
  if (/SMIME\.MultipartSigned$/i.test(kind) && attachments[0])
    return { ...(await readMime(attachments[0].content())), headers };
  const html = htmlOf(fields);
  const text = fields.body || (html ? '' : await richTextOf(fields));
  return { headers, text, html, attachments, isEncrypted: /SMIME$|rpmsg/i.test(kind) && !text && !html };
}
