import { readDrawing, readIllustrations } from '../drawing-text';
import type { FormatReader } from '../format';
import { Package } from '../package';
import { damaged } from '../unreadable';

/** In the order of the show, which need not be that of their names. */
async function slidesOf(document: Package): Promise<string[]> {
  const main = await document.mainPart('ppt/presentation.xml');
  const parts = new Map((await document.relationsOf(main)).map(({ id, part }) => [id, part]));
  const slides: string[] = [];
  await document.visit(main, {
    open(name, attribute) {
      if (name === 'extLst') return 'skip';
      if (name !== 'sldId') return undefined;
      const part = parts.get(attribute(':id'));
      if (part === undefined) throw damaged(`slide ${slides.length + 1} is missing`);
      return void slides.push(part);
    },
  });
  return slides;
}

export const read: FormatReader = async (reading) => {
  const { output } = reading;
  const document = new Package(reading);
  const backgrounds = new Set<string>();
  for (const [index, slide] of (await slidesOf(document)).entries()) {
    const place = `slide ${index + 1}`;
    await readDrawing(document, slide, (text) => output.add(place, text));
    const relations = await document.relationsOf(slide);
    await readIllustrations(document, relations, (kind, label) => output.add(`${place}, ${kind}`, label));
    for (const { type, part } of relations.filter((relation) => document.has(relation.part))) {
      const add = (kind: string) => (text: string) => output.add(`${place}, ${kind}`, text);
      if (type === 'notesSlide') await readDrawing(document, part, add('notes'), (kind) => kind === 'body');
      if (type === 'comments') await readDrawing(document, part, add('comment'));
      if (type === 'slideLayout') backgrounds.add(part);
    }
  }
  // What is typed on a master shows on its slides. Its placeholders only say "Click to add a title".
  const labels = new Set<string>();
  for (const part of backgrounds) {
    await readDrawing(
      document,
      part,
      (text) => labels.add(text),
      () => false,
    );
    for (const relation of await document.relationsOf(part))
      if (relation.type === 'slideMaster' && document.has(relation.part)) backgrounds.add(relation.part);
  }
  for (const label of labels) output.add('slide master', label);
  document.refuseIfImageOnly();
};
