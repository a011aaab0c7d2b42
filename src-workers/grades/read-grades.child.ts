// Tells a gradebook, a workbook and a text table apart by their content, and reads them.
import { gradebookFormat } from '@shared/grades/file-format';
import { gradebookExtension, limits } from '@shared/grades/gradebook';
import { type Table, badSheet, checkTableSize } from '@shared/grades/import/table';
import { surveySheet } from '@shared/grades/import/understand';
import type { GradesFile, SheetFile, Source } from '@shared/ipc/channels/grades';
import { UserError } from '@shared/failure';
import { parseStored } from '@shared/stored-format';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWholeFile } from '../disk/whole-file';
import { serveParent } from '../serve-parent';
import { decode } from '../text/codec';
import { detectWhole } from './detect-whole';
import { parseDelimited, separatorNames } from './read-delimited';
import { openWorkbook } from './read-xlsx';
import type { Worksheet } from './worksheet';

const searchedSheets = 10;

function holdsGrades(table: Table): boolean {
  try {
    return surveySheet(table)
      .read()
      .book.students.some(({ grades }) => grades.some(Boolean));
  } catch (error) {
    // A sheet of grades that is too large is still the one that was meant.
    if (error instanceof UserError) return error.code === 'too-large';
    throw error;
  }
}

function chooseSheet(all: readonly Worksheet[], wanted: string | undefined): SheetFile {
  const sheets = all.map(({ name }) => name);
  const chosen =
    wanted === undefined
      ? all.slice(0, searchedSheets)
      : [
          all.find(({ name }) => name.toLowerCase() === wanted.toLowerCase()) ??
            all[Number(wanted) - 1] ??
            [],
        ].flat();
  let first: SheetFile | undefined;
  for (const { name, read } of chosen) {
    const file: SheetFile = {
      type: 'sheet',
      table: read(),
      origin: { format: 'workbook', sheet: name, sheets },
    };
    if (chosen.length === 1 || holdsGrades(file.table)) return file;
    if (!first?.table.length) first = file;
  }
  if (first) return first;
  throw badSheet(`It has no sheet “${wanted}”. Its sheets are: ${sheets.slice(0, 20).join(', ')}.`);
}

function readWorkbook(all: readonly Worksheet[], { sheet, allSheets }: Source): SheetFile {
  const file = chooseSheet(all, sheet);
  if (!allSheets) return file;
  let cells = 0;
  const worksheets = all.map(({ name, read }) => {
    const table = read();
    checkTableSize('cells', (cells += table.reduce((count, row) => count + row.length + 1, 0)));
    return { name, table };
  });
  return { ...file, worksheets };
}

function readGradebook(text: string, path: string): GradesFile {
  const parsed = parseStored(gradebookFormat, text);
  if (parsed.kind === 'newer')
    throw badSheet(
      `It was saved by a newer Twindeck (format version ${parsed.version}). Upgrade to open it.`,
    );
  if (parsed.kind === 'damaged') throw badSheet(`It is not a whole gradebook: ${parsed.reason}.`);
  return {
    type: 'gradebook',
    book: parsed.value,
    file: { path, modifiedMs: fs.statSync(native(path)).mtimeMs },
  };
}

async function readContent(bytes: Buffer, source: Source): Promise<GradesFile> {
  const signature = bytes.toString('hex', 0, 4);
  const isZip = signature === '504b0304';
  // The name of a zip's entry is stored as it is, and no .xlsx has this one.
  const isOpenDocument = isZip && bytes.includes('META-INF/manifest.xml');
  if (isOpenDocument || signature === 'd0cf11e0')
    return readWorkbook((await import('./read-xls-ods')).openXlsOrOds(bytes), source);
  if (isZip) return readWorkbook(openWorkbook(bytes), source);
  const detected = detectWhole(bytes);
  if (detected.isBinary && !source.encoding)
    throw badSheet('It is not a CSV, TSV, .xlsx, .xls, .ods or gradebook file.');
  const encoding = source.encoding ?? detected.encoding;
  const text = decode(bytes, encoding);
  if (source.path.toLowerCase().endsWith(`.${gradebookExtension}`) || /^\s*\{\s*"/.test(text))
    return readGradebook(text, source.path);
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(text))
    throw badSheet('It is a web page or XML. Open it in a spreadsheet, and save it as .xlsx or CSV.');
  const { table, separator } = parseDelimited(text);
  return { type: 'sheet', table, origin: { format: 'text', encoding, separator: separatorNames[separator] } };
}

serveParent(async (source: Source) => {
  const bytes = await readWholeFile(source.path, limits.fileBytes);
  try {
    return await readContent(bytes, source);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(error.code, `Could not read ${source.path}. ${error.message}`, source.path);
  }
});
