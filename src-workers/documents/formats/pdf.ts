import type { PDFPageProxy } from 'pdfjs-dist';
import type { TextBuilder } from '../extracted-text';
import type { FormatReader } from '../format';
import { paragraphsOf } from '../pdf-paragraphs';
import { openPdf } from '../pdfjs';
import { Unreadable, damaged, imageOnly, passwordProtected } from '../unreadable';
import { wholeFile } from '../whole-document';

interface Annotation {
  readonly subtype?: string;
  readonly contentsObj?: { readonly str: string };
  readonly fieldType?: string;
  readonly fieldValue?: string | readonly string[] | null;
}

async function readPage(page: PDFPageProxy, output: TextBuilder): Promise<void> {
  const place = `page ${page.pageNumber}`;
  const { items } = await page.getTextContent({ disableNormalization: true });
  for (const { text, variant } of paragraphsOf(items.filter((item) => 'str' in item)))
    output.add(place, text, variant);
  for (const {
    subtype,
    contentsObj,
    fieldType,
    fieldValue,
  } of (await page.getAnnotations()) as Annotation[]) {
    const lines = (text: string) => text.replaceAll('\r', '\n');
    if (fieldType === 'Tx' || fieldType === 'Ch')
      output.add(`${place}, form field`, lines([fieldValue ?? ''].flat().join('\n')));
    // A pop-up repeats its comment, and a link's contents describe it for screen readers.
    else if (!/^(Popup|Link|Widget)$/.test(subtype ?? ''))
      output.add(`${place}, comment`, lines(contentsObj?.str ?? ''));
  }
  page.cleanup();
}

export const read: FormatReader = async ({ source, output, checkpoint }) => {
  const bytes = wholeFile(source);
  const task = await openPdf(bytes);
  output.flows = true;
  let firstBadPage: number | undefined;
  try {
    const pdf = await task.promise;
    for (let number = 1; number <= pdf.numPages; number++) {
      try {
        await readPage(await pdf.getPage(number), output);
      } catch (error) {
        if (error instanceof Unreadable) throw error;
        firstBadPage ??= number;
      }
      await checkpoint(number / pdf.numPages);
    }
  } catch (error) {
    if ((error as Error).name === 'PasswordException') throw passwordProtected();
    throw (error as Error).name === 'InvalidPDFException' ? damaged('its structure is broken') : error;
  } finally {
    await task.destroy();
  }
  if (firstBadPage) throw damaged(`page ${firstBadPage} cannot be read`);
  if (output.isEmpty) throw imageOnly();
};
