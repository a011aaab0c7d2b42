// A container is a document or an archive: a file whose text has to be got out of it first.
import type { Query } from '@shared/find/query';
import { type Mask, parseMask } from '@shared/masks/mask';
import { archiveFormat } from '../../archives/recognise';
import type { ByteSource } from '../../documents/byte-source';
import {
  type DocumentFormat,
  type Signature,
  formatByName,
  formatOf,
  signatureOf,
} from '../../documents/recognise';
import { unreadFormat } from '../../documents/unread-formats';

export type ContainerKind = DocumentFormat | 'archive';
export type Reach = Pick<Query, 'documents' | 'archives'>;

/** How much of a file's start is needed to tell. */
export const headBytes = 1024;

/** Undefined for a file that is searched as it is. `source` is needed only with a `signature`. */
export function containerKind(
  { documents, archives }: Reach,
  name: string,
  head: Buffer,
  signed: { readonly signature: Signature; readonly source: ByteSource } | undefined,
): ContainerKind | undefined {
  const format = signed && formatOf(signed.signature, signed.source, name);
  if (format) return documents ? format : undefined;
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
    const mayOpen = query.archives && query.text !== '' && archiveName.test(name);
    return mayOpen && !mask.matchesFile(name) && !mask.excludesFile(name);
  }

  /** Whether a search that meets this file reads it. */
  reaches(name: string): boolean {
    return this.mask.matchesFile(name) || this.onlyOpens(name);
  }

  /** What to do with an entry. Everything in an archive whose own name is selected is wanted, unless excluded. */
  verdict(outerName: string, inside: readonly string[]): 'wanted' | 'opened' | 'unwanted' {
    const { query, mask } = this;
    const parts = inside.at(-1)?.split('/') ?? [];
    if (!query.hidden && parts.some((part) => part.startsWith('.'))) return 'unwanted';
    const name = parts.pop() ?? '';
    if (mask.excludesFile(name) || parts.some((part) => mask.skipsFolder(part))) return 'unwanted';
    const names = [outerName, ...inside.map((path) => path.slice(path.lastIndexOf('/') + 1))];
    if (names.some((each) => mask.matchesFile(each))) return 'wanted';
    return this.onlyOpens(name) ? 'opened' : 'unwanted';
  }
}
