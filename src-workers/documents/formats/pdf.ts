import type { FormatReader } from '../format';
import { addScan } from '../ocr/scan-text';
import { paragraphsOf } from '../pdf-paragraphs';
import { linesOf } from '../pdf-words';
import { Pdf } from '../pdfium';
import { damaged, imageOnly } from '../unreadable';
import { refuseIfTooLarge } from '../whole-document';

export const read: FormatReader = async ({ source, output, checkpoint, readScan }) => {
  refuseIfTooLarge(source.sizeBytes);
  output.flows = true;
  let firstBadPage: number | undefined;
  await Pdf.open(source, async (pdf) => {
    const { pageCount } = pdf;
    if (pageCount === 0) throw damaged('it has no pages');
    for (let number = 1; number <= pageCount; number++) {
      const place = `page ${number}`;
      const page = pdf.readPage(number - 1, (characters, annotations, isScan) => ({
        paragraphs: [...paragraphsOf(linesOf(characters))],
        annotations,
        isScan,
      }));
      if (!page) firstBadPage ??= number;
      const { paragraphs = [], annotations = [], isScan = false } = page ?? {};
      for (const { text, variant } of paragraphs) output.add(place, text, variant);
      output.hasScans ||= isScan;
      if (isScan && readScan) {
        const scan = await readScan(pdf.drawPage(number - 1), number - 1, pageCount);
        addScan(output, place, scan, paragraphs.map(({ text }) => text).join(''));
      }
      for (const { kind, text } of annotations) output.add(`${place}, ${kind}`, text.replaceAll('\r', '\n'));
      await checkpoint(number / pageCount);
    }
  });
  if (firstBadPage) throw damaged(`page ${firstBadPage} cannot be read`);
  if (!output.isEmpty) return;
  if (!output.hasScans) throw imageOnly();
  output.flaw ??= readScan ? 'no text was recognised on its pages' : imageOnly().message;
};
