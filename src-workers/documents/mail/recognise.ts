// Tells mail by its first lines. It loads no library, because search threads run it.

const inspectedBytes = 1024;
const mailName = /\.(eml|emlx|mht|mhtml|nws)$/i;
const mailboxName = /(^|[\\/.])(mbox|mbx)$/i;
/** Notes and patches may begin like mail, but people read them as text, by line number. */
const textName = /\.(txt|md|rst|log|patch|diff)$/i;

const field = /^[!-9;-~]+:/;
/** What mail programs write, and a person who types a memo does not. */
const machineField = /^(received|return-path|delivered-to|message-id|x-mozilla-status|x-gm-thrid):/im;
/** The line before each message of a mailbox. Thunderbird may leave out the sender and the time. */
export const envelopeLine = /^From (\S+ .*\d:\d\d.*|- *)?\r?\n/;
/** The fixed date by which git marks a patch. */
const gitEnvelope = /^From \w+ Mon Sep 17 00:00:00 2001/;

/** How much stands before the first header: a byte order mark, empty lines, or the length that Apple Mail notes. */
export function preambleBytes(head: Buffer): number {
  return /^(\xef\xbb\xbf)?(\d+ *\n)?[\r\n]*/.exec(head.toString('latin1', 0, 64))?.[0].length ?? 0;
}

/** A first look that is cheap enough for every file: does it start with "Name:" or "From ", or have mail's name? */
export function mayBeMail(bytes: Buffer, start: number, name: string): boolean {
  let at = start;
  while (at < start + 64 && (bytes[at] ?? 0) > 0x20 && bytes[at] !== 0x3a) at++;
  if (bytes[at] === 0x3a || (at === start + 4 && bytes[start] === 0x46)) return true;
  return (bytes[start] ?? 0) <= 0x39 && (name.endsWith('l') || name.endsWith('x')) && mailName.test(name);
}

export function mailFormat(head: Buffer, name: string): 'mail' | 'mbox' | undefined {
  if (textName.test(name)) return undefined;
  const start = head.toString('latin1', preambleBytes(head), inspectedBytes);
  const envelope = envelopeLine.exec(start)?.[0] ?? '';
  const [fields = ''] = start.slice(envelope.length).split(/\n\r?\n/, 1);
  if (!field.test(fields)) return undefined;
  if (mailName.test(name)) return 'mail';
  if (envelope) return mailboxName.test(name) || !gitEnvelope.test(envelope) ? 'mbox' : undefined;
  const isMime = /^mime-version:/im.test(fields) && /^(from|subject):/im.test(fields);
  const hasOnlyFields = fields
    .split('\n')
    .slice(0, -1)
    .every((line) => /^[ \t]/.test(line) || field.test(line));
  const hasRoute = machineField.test(fields) && /^[\w-]+:.*@/m.test(fields);
  return hasOnlyFields && (isMime || hasRoute) ? 'mail' : undefined;
}
