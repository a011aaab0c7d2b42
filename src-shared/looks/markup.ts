// Cuts HTML down to a tree of known elements. Scripts, styles, frames and all but a few attributes are left behind.
import { Parser } from 'htmlparser2';
import { type Markup, type MarkupElement, markupTags } from './look';

const maxDepth = 100;
const unseen = new Set('script style template title xml svg iframe object select textarea'.split(' '));
const blocks = new Set(
  'section article aside header footer nav main address figure figcaption center details summary form'.split(
    ' ',
  ),
);
/** Only elements can stand directly inside these. */
const withoutText = new Set(['table', 'thead', 'tbody', 'tfoot', 'tr', 'ul', 'ol', 'dl']);

type Attributes = Readonly<Record<string, string | undefined>>;

function elementOf(name: string, attributes: Attributes): MarkupElement {
  const tag = markupTags.find((known) => known === name) ?? (blocks.has(name) ? 'div' : 'span');
  const count = (text?: string) => (/^\d{1,6}$/.test(text ?? '') ? Number(text) : undefined);
  const side =
    name === 'center' ? name : (attributes.align ?? /text-align: *(\w+)/.exec(attributes.style ?? '')?.[1]);
  return {
    tag,
    children: [],
    address: tag === 'img' ? attributes.src : tag === 'a' ? attributes.href : undefined,
    label: tag === 'code' ? /language-(\S+)/.exec(attributes.class ?? '')?.[1] : attributes.alt,
    align: (['left', 'center', 'right'] as const).find((known) => known === side?.toLowerCase()),
    start: count(attributes.start),
    colSpan: count(attributes.colspan),
    rowSpan: count(attributes.rowspan),
  };
}

/** `adjust` sees each element's attributes first. It may change them, or throw to give up. */
export function treeOf(html: string, adjust = (attributes: Attributes) => attributes): Markup[] {
  const root: MarkupElement = { tag: 'div', children: [] };
  /** Undefined inside what is not shown. */
  const open: (MarkupElement | undefined)[] = [root];
  const parser = new Parser({
    onopentag(name, attributes) {
      const parent = open.at(-1);
      const isHidden = unseen.has(name) || /display: *none/i.test(attributes.style ?? '');
      if (!parent || isHidden) return void open.push(undefined);
      if (open.length > maxDepth || /^(html|body|head|meta|link|col|colgroup)$/.test(name))
        return void open.push(parent);
      const element = elementOf(name, adjust(attributes));
      parent.children.push(element);
      open.push(element);
    },
    ontext(text) {
      const parent = open.at(-1);
      if (!parent || (withoutText.has(parent.tag) && text.trim() === '')) return;
      const last = parent.children.at(-1);
      if (typeof last === 'string') parent.children.splice(-1, 1, last + text);
      else parent.children.push(text);
    },
    onclosetag: () => void (open.length > 1 && open.pop()),
  });
  parser.end(html);
  return root.children;
}
