// Tells a gradebook, a workbook and a text table apart by their content, and reads them.
import { gradebookFormat } from '@shared/grades/file-format';
import { gradebookExtension, limits } from '@shared/grades/gradebook';
import { type Table, badSheet } from '@shared/grades/import/table';
import { surveySheet } from '@shared/grades/import/understand';
import type { GradesFile, SheetFile, Source } from '@shared/ipc/channels/grades';
import { UserError } from '@shared/failure';
import { parseStored } from '@shared/stored-format';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWholeFile } from '../disk/whole-file';
import { serveParent } from '../serve-parent';
import { decode } from '../text/codec';
import { detect } from '../text/detect';
import { parseDelimited, separatorNames } from './read-delimited';
import { openWorkbook } from './read-xlsx';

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

function readWorkbook(bytes: Buffer, wanted: string | undefined): SheetFile {
  const all = openWorkbook(bytes);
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
    const file: SheetFile = { type: 'sheet', table: read(), origin: { format: 'xlsx', sheet: name, sheets } };
    if (chosen.length === 1 || holdsGrades(file.table)) return file;
    if (!first?.table.length) first = file;
  }
  if (first) return first;
  throw badSheet(`It has no sheet “${wanted}”. Its sheets are: ${sheets.slice(0, 20).join(', ')}.`);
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

function readContent(bytes: Buffer, source: Source): GradesFile {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '504b0304') return readWorkbook(bytes, source.sheet);
  if (signature === 'd0cf11e0')
    throw badSheet(
      'It is an old .xls workbook, or has a password. Save it as .xlsx or CSV, without a password.',
    );
  const detected = detect(bytes);
  if (detected.isBinary && !source.encoding) throw badSheet('It is not a CSV, TSV, .xlsx or gradebook file.');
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
    return readContent(bytes, source);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(error.code, `Could not read ${source.path}. ${error.message}`, source.path);
  }
});
