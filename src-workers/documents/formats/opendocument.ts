// odt, ods, odp and odg share one vocabulary, so one reader serves them all.
import { cellName } from '../cells';
import { type TextBuilder, checkTextLength } from '../extracted-text';
import { Flow } from '../flow';
import type { FormatReader } from '../format';
import { Package } from '../package';
import { passwordProtected } from '../unreadable';
import type { Attribute, XmlVisitor } from '../xml';

/** Tracked deletions, note numbers, descriptions of pictures, pronunciation guides and embedded bytes. */
const unseen = new Set(['tracked-changes', 'note-citation', 'desc', 'ruby-text', 'binary-data', 'number']);
const marginName = /^(header|footer)(-left|-first)?$/;
const isParagraph = (name: string) => name === 'p' || name === 'h';
const isCell = (name: string) => name === 'table-cell' || name === 'covered-table-cell';
const countOf = (value: string | undefined) => Math.max(1, Math.floor(Number(value)) || 1);

interface Paragraphs {
  open(): void;
  write(text: string): void;
  close(): void;
}

/** Adds what is the same in every kind of document, the text within paragraphs, to what `structure` does. */
function withParagraphs(paragraphs: Paragraphs, structure: XmlVisitor): XmlVisitor {
  /** For each open element, whether text directly inside it is shown. */
  const showsText: boolean[] = [];
  return {
    open(name, attribute, parent) {
      if (unseen.has(name) || structure.open?.(name, attribute, parent) === 'skip') return 'skip';
      if (isParagraph(name)) paragraphs.open();
      if (name === 's') paragraphs.write(' '.repeat(Math.min(100, countOf(attribute('c')))));
      if (name === 'tab') paragraphs.write('\t');
      if (name === 'line-break') paragraphs.write('\n');
      const isAnchored = /^(frame|note|annotation|custom-shape|g|rect|ellipse|line)$/.test(name);
      return void showsText.push(isParagraph(name) || (!isAnchored && showsText.at(-1) === true));
    },
    text: (text) => void (showsText.at(-1) && paragraphs.write(text.replace(/[ \t\r\n]+/g, ' '))),
    close(name) {
      showsText.pop();
      if (isParagraph(name)) paragraphs.close();
      structure.close?.(name);
    },
  };
}

/** For sheets and slides, where a paragraph's place is known as soon as it ends. */
function paragraphsTo(add: (paragraph: string) => void): Paragraphs {
  const opened: string[] = [];
  return {
    open: () => opened.push(''),
    write: (text) => opened.length > 0 && opened.push(`${opened.pop()}${text}`),
    close: () => add(opened.pop() ?? ''),
  };
}

function textVisitor(flow: Flow): XmlVisitor {
  const outerPlaces: (string | undefined)[] = [];
  const counts = new Map<string, number>();
  const numbered = (kind: string) => `${kind} ${counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind)}`;
  const pageStarters = new Set<string | undefined>();
  let style: string | undefined;
  function asideOf(name: string, attribute: Attribute): string | undefined {
    if (name === 'note') return numbered(attribute('note-class') ?? 'footnote');
    if (name === 'annotation') return numbered('comment');
    if (name === 'text-box' || name === 'custom-shape') return flow.place ?? 'text box';
    return marginName.exec(name)?.[1] ?? flow.place;
  }
  return withParagraphs(flow, {
    open(name, attribute) {
      if (marginName.test(name) && attribute('display') === 'false') return 'skip';
      if (name === 'style') style = attribute('name');
      const startsPage =
        name === 'style' ? attribute('master-page-name') : attribute('break-before') === 'page';
      if (startsPage) pageStarters.add(style);
      const hasPageStyle =
        (isParagraph(name) || name === 'table') && pageStarters.has(attribute('style-name') ?? '');
      if (name === 'soft-page-break' || hasPageStyle) flow.breakPage('happened');
      if (name === 'table-row' || isCell(name)) flow.markTable(isCell(name) ? 'cell' : 'row');
      outerPlaces.push(flow.place);
      return void (flow.place = asideOf(name, attribute));
    },
    close(name) {
      flow.place = outerPlaces.pop();
      if (name === 'table-row') flow.markTable('row-end');
    },
  });
}

function sheetVisitor(output: TextBuilder): XmlVisitor {
  const path: string[] = [];
  let [sheet, row, rowCount, column, columnCount, plain] = ['', 1, 1, 1, 1, ''];
  /** A run of equal rows or cells is stored once, so a row is held until it ends. */
  let cells: { column: number; count: number; text: string; plain: string }[] = [];
  function add(text: string) {
    if (text.trim() === '' || sheet === '') return;
    if (isCell(path.at(-2) ?? '')) cells.push({ column, count: columnCount, text, plain });
    else if (path.includes('annotation'))
      output.add(`${sheet}, cell ${cellName(column, row)}, comment`, text);
    else output.add(`${sheet}, text box`, text);
  }
  function endRow() {
    checkTextLength(
      rowCount * cells.reduce((sum, { count, text }) => sum + count * (text.length + sheet.length), 0),
    );
    for (let down = 0; down < rowCount && cells.length > 0; down++) {
      for (const cell of cells) {
        for (let across = 0; across < cell.count; across++)
          output.add(`${sheet}, cell ${cellName(cell.column + across, row + down)}`, cell.text, cell.plain);
      }
    }
    row += rowCount;
    cells = [];
  }
  return withParagraphs(paragraphsTo(add), {
    open(name, attribute) {
      if (name === 'content-validations') return 'skip';
      if (name === 'table') [sheet, row] = [`sheet ${attribute('name')}`, 1];
      if (name === 'table-row') [column, rowCount] = [1, countOf(attribute('number-rows-repeated'))];
      if (isCell(name)) {
        columnCount = countOf(attribute('number-columns-repeated'));
        plain = attribute('value') ?? attribute('date-value')?.replace('T', ' ') ?? '';
      }
      return void path.push(name);
    },
    close(name) {
      path.pop();
      if (isCell(name)) column += columnCount;
      if (name === 'table-row') endRow();
    },
  });
}

function slideVisitor(output: TextBuilder, unit: string): XmlVisitor {
  const declarations = new Map<string | undefined, string>();
  let [slide, aside] = [0, ''];
  let declared: string | undefined;
  const visitor = withParagraphs(
    paragraphsTo((text) => output.add(`${unit} ${slide}${aside}`, text)),
    {
      open(name, attribute) {
        if (name.endsWith('-decl')) declared = attribute('name');
        if (name === 'notes' || name === 'annotation') aside = name === 'notes' ? ', notes' : ', comment';
        if (name === 'page-number') return 'skip';
        if (name !== 'page') return undefined;
        slide++;
        for (const margin of ['header', 'footer'])
          output.add(`${unit} ${slide}, ${margin}`, declarations.get(attribute(`use-${margin}-name`)) ?? '');
        return undefined;
      },
      close: (name) => void ((name === 'notes' || name === 'annotation') && (aside = '')),
    },
  );
  return {
    ...visitor,
    text: (text, parent) =>
      parent.endsWith('-decl') ? void declarations.set(declared, text) : visitor.text?.(text, parent),
  };
}

/** Headers and footers, and what is typed on a slide master, without the prompts in its placeholders. */
function masterVisitor(flow: Flow): XmlVisitor {
  const visitor = textVisitor(flow);
  return {
    ...visitor,
    open(name, attribute, parent) {
      const isField = /^(page-number|page-count|sheet-name|title|date|time|file-name)$/.test(name);
      const isPrompt = !/^(header|footer|date-time|)$/.test(attribute('class') ?? '');
      if (isField || isPrompt || name === 'notes' || name === 'handout-master') return 'skip';
      if (name === 'master-styles') flow.place = 'slide master';
      return visitor.open?.(name, attribute, parent);
    },
  };
}

export const read: FormatReader = async (reading) => {
  const { output } = reading;
  const document = new Package(reading);
  const optional = async (part: string) => (document.has(part) ? document.text(part) : '');
  if ((await optional('META-INF/manifest.xml')).includes('encryption-data')) throw passwordProtected();

  const flow = new Flow();
  const bodies: Partial<Record<string, () => XmlVisitor>> = {
    spreadsheet: () => sheetVisitor(output),
    presentation: () => slideVisitor(output, 'slide'),
    drawing: () => slideVisitor(output, 'page'),
  };
  let visitor = textVisitor(flow);
  await document.visit('content.xml', {
    open(name, attribute, parent) {
      if (parent === 'body') visitor = bodies[name]?.() ?? visitor;
      return visitor.open?.(name, attribute, parent);
    },
    text: (text, parent) => visitor.text?.(text, parent),
    close: (name) => visitor.close?.(name),
  });
  if (document.has('styles.xml')) await document.visit('styles.xml', masterVisitor(flow));
  flow.finish(output, Number(/:page-count="(\d+)"/.exec(await optional('meta.xml'))?.[1] ?? 0));
  document.refuseIfImageOnly();
};
