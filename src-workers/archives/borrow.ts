import { UserError } from '@shared/failure';
import { formatBytes } from '@shared/text/format';
import { diskError, systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { select } from './extraction';
import { type Opening, blaming } from './placed';

export interface Borrowing extends Opening {
  readonly inner: string;
  /** The copy to make. Whoever asks removes it, however this ends. */
  readonly target: string;
  readonly limitBytes: number;
  /** Past the limit the copy is cut short, instead of refused. */
  readonly mayCut: boolean;
}

/** Copies one file out, read-only, for a viewer. Gives whether it was cut short. */
export async function borrow(
  borrowing: Borrowing,
  onRead: (bytes: number) => void,
  followsLink = true,
): Promise<boolean> {
  const { inner, target, limitBytes, mayCut } = borrowing;
  const tooLarge = new UserError(
    'too-large',
    `It is larger than ${formatBytes(limitBytes)}. Copy it out with F5.`,
  );
  for await (const { entry, sameAs, archive, ...place } of select(
    { ...borrowing, chosen: [inner] },
    onRead,
  )) {
    if (sameAs !== undefined && followsLink) return borrow({ ...borrowing, inner: sameAs }, onRead, false);
    if (entry.kind !== 'file' || (place.inner ?? inner) !== inner)
      throw new UserError(
        'bad-input',
        `It is ${entry.kind === 'link' ? 'a link' : 'not a file'}, and has no content of its own.`,
      );
    if (!mayCut && (entry.sizeBytes ?? 0) > limitBytes) throw tooLarge;
    let descriptor: number | undefined;
    try {
      descriptor = fs.openSync(native(target), 'wx', 0o400);
      let sizeBytes = 0;
      for await (const chunk of entry.content()) {
        if (mayCut && sizeBytes >= limitBytes) return true;
        if ((sizeBytes += chunk.length) > limitBytes && !mayCut) throw tooLarge;
        fs.writeFileSync(descriptor, chunk);
      }
    } catch (error) {
      throw systemCode(error) === undefined ? blaming(error, archive) : diskError(error, 'write', target);
    } finally {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    }
  }
  return false;
}
