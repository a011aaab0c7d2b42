// Text in the shapes, charts and diagrams that Word, Excel and PowerPoint share.
import type { Package, Relation } from './package';
import type { XmlVisitor } from './xml';

/** Office stores newer features twice, the second time for older programs. That copy counts only if the first has no text. */
export function withoutFallbacks(visitor: XmlVisitor, textLength: () => number): XmlVisitor {
  const starts: number[] = [];
  return {
    ...visitor,
    open(name, attribute, parent) {
      if (name === 'AlternateContent') starts.push(textLength());
      const isSecondCopy = (name === 'Fallback' || name === 'Choice') && textLength() !== starts.at(-1);
      return isSecondCopy ? 'skip' : visitor.open?.(name, attribute, parent);
    },
    close(name) {
      if (name === 'AlternateContent') starts.pop();
      visitor.close?.(name);
    },
  };
}

/** Gives `add` each paragraph of a part. `showsPlaceholder` is asked about each shape that stands for something. */
export function readDrawing(
  document: Package,
  part: string,
  add: (paragraph: string) => void,
  showsPlaceholder: (type: string) => boolean = () => true,
): Promise<void> {
  let [paragraph, length, isShown] = ['', 0, true];
  const visitor: XmlVisitor = {
    open(name, attribute) {
      if (name === 'br') paragraph += '\n';
      if (name === 'ph') isShown = showsPlaceholder(attribute('type') ?? 'body');
    },
    text(text, parent) {
      // `text` is the body of an old-style comment, and `v` in a chart is a label or a number.
      if (parent === 't' || parent === 'text' || (parent === 'v' && Number.isNaN(Number(text)))) {
        paragraph += text;
        length += text.length;
      }
    },
    close(name) {
      if (name === 'sp' || name === 'pic') isShown = true;
      if (name !== 'p' && name !== 'text' && name !== 'v') return;
      if (isShown) add(paragraph);
      paragraph = '';
    },
  };
  return document.visit(
    part,
    withoutFallbacks(visitor, () => length),
  );
}

/** The labels of the charts and diagrams among `relations`, each once. */
export async function readIllustrations(
  document: Package,
  relations: readonly Relation[],
  add: (kind: 'chart' | 'diagram', label: string) => void,
): Promise<void> {
  for (const { type, part } of relations) {
    if ((type !== 'chart' && type !== 'diagramData') || !document.has(part)) continue;
    const labels = new Set<string>();
    await readDrawing(document, part, (label) => labels.add(label));
    for (const label of labels) add(type === 'chart' ? 'chart' : 'diagram', label);
  }
}

/** The text boxes, charts and diagrams on the sheet whose `relations` these are. */
export async function readSheetDrawings(
  document: Package,
  relations: readonly Relation[],
  add: (kind: string, text: string) => void,
): Promise<void> {
  for (const { type, part } of relations) {
    if (type !== 'drawing' || !document.has(part)) continue;
    await readDrawing(document, part, (text) => add('text box', text));
    await readIllustrations(document, await document.relationsOf(part), add);
  }
}
