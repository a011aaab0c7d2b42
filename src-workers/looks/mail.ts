import { type Article, type Markup, type MarkupElement, lookLimits } from '@shared/looks/look';
import { formatBytes, formatDateTime } from '@shared/text/format';
import type { ByteSource } from '../documents/byte-source';
import { isCompound } from '../documents/compound-file';
import type { Message } from '../documents/mail/message';
import { readMime } from '../documents/mail/mime';
import { tooLarge } from '../documents/unreadable';
import { markupOf } from './markup';

const shownHeaders = ['From', 'Reply-To', 'To', 'Cc', 'Bcc', 'Date', 'Location'];
const maxInlineBytes = 20_000_000;

const element = (tag: MarkupElement['tag'], ...children: Markup[]): MarkupElement => ({ tag, children });

function headOf({ headers, attachments }: Message): Markup[] {
  const valueOf = (wanted: string) => {
    const value = headers.find(([name]) => name.toLowerCase() === wanted.toLowerCase())?.[1].trim() ?? '';
    return wanted === 'Date' && Date.parse(value) ? formatDateTime(Date.parse(value)) : value;
  };
  const attached = attachments.map((each) => `${each.name} (${formatBytes(each.content().length)})`);
  const fields = [...shownHeaders.map((name) => [name, valueOf(name)]), ['Attached', attached.join(', ')]];
  return [
    element('h1', valueOf('Subject') || '(No subject)'),
    element(
      'dl',
      ...fields.flatMap(([name = '', value]) => (value ? [element('dt', name), element('dd', value)] : [])),
    ),
  ];
}

export async function readMail(source: ByteSource): Promise<Article> {
  if (source.sizeBytes > lookLimits.mailBytes) throw tooLarge('it', lookLimits.mailBytes);
  const bytes = source.read(0, source.sizeBytes);
  const read = isCompound(bytes) ? (await import('../documents/mail/outlook')).readOutlook : readMime;
  const message = await read(bytes);
  let inlineBytes = 0;
  function addressOf(address: string): string {
    const picture = message.attachments
      .find(({ id }) => id !== undefined && `cid:${id}` === address)
      ?.content();
    if (!picture || (inlineBytes += picture.length) > maxInlineBytes) return address;
    // A picture's own first bytes tell the window its kind.
    return `data:image/png;base64,${picture.toString('base64')}`;
  }
  return {
    head: headOf(message),
    body: message.html.trim() ? markupOf(message.html, addressOf) : [element('pre', message.text)],
    notice: message.isEncrypted ? 'This message is encrypted, so only its headers can be read.' : undefined,
  };
}
