// What the readers of Internet mail and of Outlook's files both give.
import type { TextBuilder } from '../extracted-text';
import { htmlText } from '../html-text';

export interface Attachment {
  readonly name: string;
  /** By which the message's HTML refers to a picture. */
  readonly id?: string;
  content(): Buffer;
}

export interface Message {
  readonly headers: readonly (readonly [name: string, value: string])[];
  /** Most messages say the same in both forms. */
  readonly text: string;
  readonly html: string;
  readonly attachments: readonly Attachment[];
  readonly isEncrypted: boolean;
}

/** A sender may put anything in a name, and it is to stand as one part of a path. */
export function asFileName(name: string): string {
  return name
    .replace(/[\p{Cc}/\\]+/gu, ' ')
    .replace(/^[. ]+$/, '')
    .trim();
}

const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The plain text, and whatever only the HTML says. */
export function bodyOf({ text, html }: Message): {
  readonly text: string;
  readonly links: readonly string[];
} {
  const page = htmlText(html);
  const plain = squeezed(text);
  const isNew = (line: string) => !plain.includes(squeezed(line));
  return { text: [text, ...page.text.split('\n').filter(isNew)].join('\n'), links: page.links.filter(isNew) };
}

export function addMessage(message: Message, output: TextBuilder): void {
  const { text, links } = bodyOf(message);
  // Mail programs wrap lines wherever they reach the margin.
  output.flows = true;
  for (const [name, value] of message.headers) if (value) output.add('header', `${name}: ${squeezed(value)}`);
  output.add('body', text);
  for (const link of links) output.add('link', link);
  for (const { name } of message.attachments) output.add('attachment', name);
  output.hasAttachments = message.attachments.length > 0;
  if (message.isEncrypted) output.flaw = 'it is encrypted, so only its headers were searched';
}
