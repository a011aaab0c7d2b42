import { type Zippable, zipSync } from 'fflate';
import type { Gradebook } from '@shared/grades/gradebook';
import { type ReportOptions, planReport } from '@shared/grades/report/report';
import {
  SharedStrings,
  packageParts,
  printTitles,
  sheetNames,
  workbookXml,
  worksheetPart,
  worksheetXml,
} from './xlsx-parts';

/** `afterSheet` reports progress, and may throw to stop. */
export function writeWorkbook(book: Gradebook, options: ReportOptions, afterSheet = () => {}): Uint8Array {
  const parts: Zippable = {};
  const add = (path: string, xml: string) => (parts[path] = Buffer.from(xml));

  const plan = planReport(book, options);
  const names = sheetNames(plan.map(({ name }) => name));
  const strings = new SharedStrings();
  for (const [path, xml] of Object.entries(packageParts(plan.length, options.language ?? 'en')))
    add(path, xml);
  const repeated = plan.map(({ build }, index) => {
    const sheet = build();
    add(`xl/${worksheetPart(index)}`, worksheetXml(sheet, options.paper, strings));
    afterSheet();
    return printTitles(names[index] ?? '', sheet);
  });
  add('xl/sharedStrings.xml', strings.xml());
  add('xl/workbook.xml', workbookXml(names, repeated));
  return zipSync(parts, { level: 3 });
}
