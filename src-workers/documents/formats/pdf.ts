import type { FormatReader } from '../format';
import { paragraphsOf } from '../pdf-paragraphs';
import { linesOf } from '../pdf-words';
import { Pdf } from '../pdfium';
import { damaged, imageOnly } from '../unreadable';
import { refuseIfTooLarge } from '../whole-document';

export const read: FormatReader = async ({ source, output, checkpoint }) => {
  refuseIfTooLarge(source.sizeBytes);
  output.flows = true;
  let firstBadPage: number | undefined;
  await Pdf.open(source, async (pdf) => {
    const { pageCount } = pdf;
    if (pageCount === 0) throw damaged('it has no pages');
    for (let number = 1; number <= pageCount; number++) {
      const isRead = pdf.readPage(number - 1, (characters, annotations) => {
        for (const { text, variant } of paragraphsOf(linesOf(characters)))
          output.add(`page ${number}`, text, variant);
        for (const { kind, text } of annotations)
          output.add(`page ${number}, ${kind}`, text.replaceAll('\r', '\n'));
      });
      if (!isRead) firstBadPage ??= number;
      await checkpoint(number / pageCount);
    }
  });
  if (firstBadPage) throw damaged(`page ${firstBadPage} cannot be read`);
  if (output.isEmpty) throw imageOnly();
};
