import { readIllustrations, withoutFallbacks } from '../drawing-text';
import { embeddedText } from '../embedded-text';
import { Flow } from '../flow';
import type { FormatReader } from '../format';
import { Package } from '../package';
import type { Attribute, XmlVisitor } from '../xml';

/** Tracked deletions, earlier formatting and pronunciation guides. */
const unseen = new Set(['del', 'moveFrom', 'rPrChange', 'pPrChange', 'rt']);
const characters = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', '\n'],
  ['cr', '\n'],
  ['noBreakHyphen', '-'],
]);
const asides = ['footnotes', 'endnotes', 'comments', 'header', 'footer'];

const isOn = (attribute: Attribute) => !/^(0|false|off)$/.test(attribute('val') ?? '');

/** `embedded` has the text of each part that is shown in place of an element, by the id of its relation. */
function wordVisitor(flow: Flow, embedded?: ReadonlyMap<string | undefined, string>): XmlVisitor {
  const outerPlaces: (string | undefined)[] = [];
  let [isHidden, noteCount, endsSection] = [false, 0, false];
  const visitor: XmlVisitor = {
    open(name, attribute, parent) {
      if (unseen.has(name)) return 'skip';
      if (parent === 'r' && characters.has(name)) {
        flow.write(characters.get(name) ?? '');
        if (attribute('type') === 'page') flow.breakPage('asked');
      }
      switch (name) {
        case 'p':
          return flow.open();
        case 'altChunk':
          for (const line of embedded?.get(attribute(':id'))?.split('\n') ?? []) {
            flow.open();
            flow.write(line);
            flow.close();
          }
          return 'skip';
        case 'r':
          return void (isHidden = false);
        case 'vanish':
          return void (isHidden = isOn(attribute));
        case 'lastRenderedPageBreak':
          return flow.breakPage('happened');
        case 'pageBreakBefore':
          return isOn(attribute) ? flow.breakPage('happened') : undefined;
        case 'sectPr':
          return void (endsSection = parent === 'pPr');
        case 'type':
          return void (endsSection &&= attribute('val') !== 'continuous');
        case 'tr':
          return flow.markTable('row');
        case 'tc':
          return flow.markTable('cell');
        case 'txbxContent':
          outerPlaces.push(flow.place);
          return void (flow.place ??= 'text box');
        case 'footnote':
        case 'endnote':
        case 'comment':
          // The rule above the notes is stored as a note too.
          if ((attribute('type') ?? 'normal') !== 'normal') return 'skip';
          return void (flow.place = `${name} ${++noteCount}`);
        default:
          return undefined;
      }
    },
    text: (text, parent) => void (parent === 't' && !isHidden && flow.write(text.replace(/[\r\n]/g, ' '))),
    close(name) {
      if (name === 'tr') flow.markTable('row-end');
      if (name === 'txbxContent') flow.place = outerPlaces.pop();
      if (name !== 'p') return;
      flow.close();
      if (endsSection) flow.breakPage('happened');
      endsSection = false;
    },
  };
  return withoutFallbacks(visitor, () => flow.length);
}

export const read: FormatReader = async (reading) => {
  const document = new Package(reading);
  const flow = new Flow();
  const main = await document.mainPart('word/document.xml');
  const relations = await document.relationsOf(main);
  const embedded = new Map<string | undefined, string>();
  for (const { id, type, part } of relations)
    if (/^aFChunk$/i.test(type) && document.has(part))
      embedded.set(id, await embeddedText(part, document.bytes(part), read, reading.checkpoint));
  await document.visit(main, wordVisitor(flow, embedded));

  for (const kind of asides) {
    // Word's own names serve where a program has not listed its parts.
    const usualName = new RegExp(`^word/${kind}\\d*\\.xml$`);
    const listed = relations.flatMap(({ type, part }) => (type === kind && document.has(part) ? part : []));
    for (const part of listed.length > 0 ? listed : document.names.filter((name) => usualName.test(name))) {
      flow.place = kind;
      await document.visit(part, wordVisitor(flow));
    }
  }

  const properties = document.has('docProps/app.xml') ? await document.text('docProps/app.xml') : '';
  flow.finish(reading.output, Number(/<(?:\w+:)?Pages>(\d+)/.exec(properties)?.[1] ?? 0));
  await readIllustrations(document, relations, (kind, label) => reading.output.add(kind, label));
  document.refuseIfImageOnly();
};
