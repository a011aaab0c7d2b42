import type { FormatReader } from '../format';
import { htmlText } from '../html-text';
import { Package, resolvePart } from '../package';
import { Unreadable, damaged } from '../unreadable';

const maxHeadingLength = 40;

/** The book's files, in reading order. */
async function spineOf(book: Package): Promise<string[]> {
  let index: string | undefined;
  await book.visit('META-INF/container.xml', {
    open: (name, attribute) => void (name === 'rootfile' && (index ??= attribute('full-path'))),
  });
  if (index === undefined) throw damaged('it has no list of contents');
  const folder = index;
  const items = new Map<string | undefined, string>();
  const order: (string | undefined)[] = [];
  await book.visit(index, {
    open(name, attribute) {
      if (name === 'itemref') order.push(attribute('idref'));
      if (name === 'item' && !/^image\/(?!svg)/.test(attribute('media-type') ?? ''))
        items.set(attribute('id'), resolvePart(folder, attribute('href') ?? ''));
    },
  });
  return [...new Set(order.flatMap((id) => items.get(id) ?? []))];
}

/** Fonts are often scrambled in books that anyone can read, so only encrypted text counts. */
async function refuseIfLocked(book: Package, spine: readonly string[]): Promise<void> {
  if (!book.has('META-INF/encryption.xml')) return;
  await book.visit('META-INF/encryption.xml', {
    open(name, attribute) {
      if (name === 'CipherReference' && spine.includes(resolvePart('', attribute('URI') ?? '')))
        throw new Unreadable('it is protected by DRM or a password');
    },
  });
}

export const read: FormatReader = async (reading) => {
  const book = new Package(reading);
  const spine = await spineOf(book);
  await refuseIfLocked(book, spine);
  for (const [index, part] of spine.entries()) {
    const { text, firstHeading = '' } = htmlText(await book.text(part));
    const heading =
      firstHeading.length > maxHeadingLength ? `${firstHeading.slice(0, maxHeadingLength)}…` : firstHeading;
    reading.output.add(`section ${index + 1}${heading && `, ${heading}`}`, text);
  }
  book.refuseIfImageOnly();
};
