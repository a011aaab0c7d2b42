// The child's side of changing a zip: the names that its entries go by, and whether a password fits.
import { UserError } from '@shared/failure';
import type { EntryFacts } from './entry';
import { EntryNames } from './entry-names';
import type { Opening } from './placed';
import { readArchive } from './read';

export interface Outlined extends Omit<EntryFacts, 'path' | 'sameAs'> {
  /** Missing for an entry that has no place. */
  readonly inner?: string;
}

type OnRead = (bytes: number) => void;

/** Changes when the entry does, whatever else happens to its archive. */
export const stampOfEntry = ({ sizeBytes, modifiedMs, checksum }: Omit<Outlined, 'kind'>) =>
  `${sizeBytes} ${modifiedMs} ${checksum}`;

/** One for each record of the directory, in its order. */
export async function* outline({ file, settings }: Opening, onRead: OnRead): AsyncGenerator<Outlined> {
  const names = new EntryNames();
  for await (const entry of readArchive(file, { ...settings[file], onRead })) {
    const { kind, sizeBytes, modifiedMs, mode, isEncrypted, checksum } = entry;
    yield { inner: names.give(entry)?.name, kind, sizeBytes, modifiedMs, mode, isEncrypted, checksum };
  }
}

/** Reads the entry of that number to its end. Gives the password in the bytes that it was encrypted with. */
export async function tryPassword(
  { file, settings, index }: Opening & { index: number },
  onRead: OnRead,
): Promise<Uint8Array> {
  let spelling: Uint8Array | undefined;
  let toSkip = index;
  const onSpelling = (bytes: Uint8Array) => (spelling = bytes);
  for await (const entry of readArchive(file, { ...settings[file], onRead, onSpelling })) {
    if (toSkip-- > 0) continue;
    for await (const chunk of entry.content()) onRead(chunk.length);
    if (spelling) return spelling;
    break;
  }
  throw new UserError('busy', 'It has changed meanwhile.');
}
