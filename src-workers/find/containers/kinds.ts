// A container is a document or an archive: a file whose text has to be got out of it first.
import { maxMarkupBytes } from '@shared/documents/limits';
import type { Query } from '@shared/find/query';
import { type Mask, parseMask } from '@shared/masks/mask';
import { formatBytes } from '@shared/text/format';
import { archiveFormat } from '../../archives/recognise';
import type { ByteSource } from '../../documents/byte-source';
import { mayBeMail } from '../../documents/mail/recognise';
import { markupOf } from '../../documents/markup';
import { pictureFormat } from '../../documents/pictures';
import {
  type DocumentFormat,
  type Signature,
  formatByName,
  formatOf,
  isDecoded,
  signatureOf,
} from '../../documents/recognise';
import { unreadFormat } from '../../documents/unread-formats';
import { iso2022Of } from '../../text/iso-2022';

export type ContainerKind = DocumentFormat | 'archive';
/** Without `text`, it is for showing a file. */
export type Reach = Pick<
  Query,
  'documents' | 'archives' | 'ocr' | 'decodedAs' | 'and' | 'not' | 'isForReplace'
> &
  Partial<Pick<Query, 'text'>>;

/** How much of a file's start is needed to tell. */
export const headBytes = 65_536;

const isEastAsian = (text: string) => /[\u3000-\ud7af\uff00-\uffef]/.test(text);

/** A file's signature, counting those that only some searches open. */
export function signatureFor(reach: Reach, head: Buffer, name: string): Signature | undefined {
  const signature =
    signatureOf(head, name) ?? (reach.ocr && pictureFormat(head, name) ? 'picture' : undefined);
  if (reach.decodedAs && (signature ? isDecoded(signature) : !archiveFormat(head, name)))
    return `text in ${reach.decodedAs}`;
  const shifted = !signature && readsIso2022(reach) && iso2022Of(head);
  return shifted ? `text in ${shifted}` : signature;
}

/** A text without Japanese or Korean is found in ISO-2022 as it is, so its search does not look for that. */
export const readsIso2022 = ({ text, and = [], not = [] }: Reach): boolean =>
  text === undefined || isEastAsian(text) || and.some(isEastAsian) || not.some(isEastAsian);

/** Of all containers, only PDF, RTF and mail can be ASCII throughout. The file starts at `start`. */
export const mayBePlainContainer = (bytes: Buffer, start: number, name: string): boolean =>
  bytes[start] === 0x25 || bytes[start] === 0x7b || mayBeMail(bytes, start, name);

/** Undefined for a file that is searched as it is. `source` is needed only with a `signature`. */
export function containerKind(
  { documents, archives, decodedAs }: Reach,
  name: string,
  head: Buffer,
  signed: { readonly signature: Signature; readonly source: ByteSource } | undefined,
): ContainerKind | undefined {
  const format = signed && formatOf(signed.signature, signed.source, name);
  if (format) return documents || (decodedAs && isDecoded(format)) ? format : undefined;
  return archives && archiveFormat(head, name) ? 'archive' : undefined;
}

/** For a binary file that turned out to be no container: why searching its bytes may not be enough. */
export function unreadReason({ documents, archives }: Reach, name: string, head: Buffer): string | undefined {
  const unread = unreadFormat(head, name);
  if (unread)
    return (unread.isArchive ? archives : documents)
      ? `it is ${unread.what}, which Twindeck cannot read, so only its raw bytes were searched`
      : undefined;
  const signature = signatureOf(head, name);
  return documents && formatByName(name) && (!signature || signature === 'compound')
    ? 'it is damaged, or is not the kind of document that its name says'
    : undefined;
}

const isShown = ({ documents, isForReplace }: Reach, name: string) =>
  documents && !isForReplace && markupOf(name) !== undefined;

/** The largest file of this name that is searched in one piece, where others are searched in parts of `partBytes`. */
export function maxWholeBytes(reach: Reach, name: string, partBytes: number): number {
  return isShown(reach, name) ? maxMarkupBytes : partBytes;
}

/** For a text file that is searched in parts: why that may not be enough. */
export function unshownReason(reach: Reach, name: string): string | undefined {
  return isShown(reach, name)
    ? `it is larger than ${formatBytes(maxMarkupBytes)}, so only its source was searched, and not what that shows`
    : undefined;
}

const archiveName = /\.(zip|z01|001|jar|tar|7z|rar|cab|iso|t?(gz|xz|zst)|t?bz2?|mbox|mbx|emlx?|msg)$/i;

/** A mask selects inside archives too, so `*.txt` has to open a zip. */
export class ArchiveMask {
  private readonly mask: Mask;

  constructor(private readonly query: Query) {
    this.mask = parseMask(query.mask, 'find', query.ignoreAccents);
  }

  /** Whether a file is wanted only for what may be in it. */
  onlyOpens(name: string): boolean {
    const { query, mask } = this;
    const isByName = query.text === '';
    const mayOpen = query.archives && (!isByName || query.archiveNames) && archiveName.test(name);
    return mayOpen && (isByName || !mask.matchesFile(name)) && !mask.excludesFile(name);
  }

  /** Whether a search by name lists the entry at this path in its archive. */
  lists(path: string, isFolder: boolean): boolean {
    const { query, mask } = this;
    const parts = path.split('/');
    if (!query.hidden && parts.some((part) => part.startsWith('.'))) return false;
    const name = (isFolder ? parts.at(-1) : parts.pop()) ?? '';
    if (parts.some((part) => mask.skipsFolder(part))) return false;
    return isFolder ? mask.matchesFolder(name) : mask.matchesFile(name);
  }

  /** Whether a search that meets this file reads it. */
  reaches(name: string): boolean {
    return this.mask.matchesFile(name) || this.onlyOpens(name);
  }

  /** What to do with an entry. Everything in an archive whose own name is selected is wanted, unless excluded. */
  verdict(outerName: string | undefined, inside: readonly string[]): 'wanted' | 'opened' | 'unwanted' {
    const { query, mask } = this;
    const parts = inside.at(-1)?.split('/') ?? [];
    if (!query.hidden && parts.some((part) => part.startsWith('.'))) return 'unwanted';
    const name = parts.pop() ?? '';
    if (mask.excludesFile(name) || parts.some((part) => mask.skipsFolder(part))) return 'unwanted';
    const names = [
      ...(outerName === undefined ? [] : [outerName]),
      ...inside.map((path) => path.slice(path.lastIndexOf('/') + 1)),
    ];
    if (query.text !== '' && names.some((each) => mask.matchesFile(each))) return 'wanted';
    return this.onlyOpens(name) ? 'opened' : 'unwanted';
  }
}
