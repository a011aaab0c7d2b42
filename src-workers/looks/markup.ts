import { type Markup, lookLimits } from '@shared/looks/look';
import { treeOf } from '@shared/looks/markup';
import { formatCount } from '@shared/text/format';
import { Unreadable } from '../documents/unreadable';

/** The tree of a file's HTML, within the limit. `addressOf` may give a picture another address. */
export function markupOf(html: string, addressOf = (address: string) => address): Markup[] {
  let count = 0;
  return treeOf(html, (attributes) => {
    if (++count > lookLimits.markupElements)
      throw new Unreadable(`it has more than ${formatCount(lookLimits.markupElements)} elements`);
    return { ...attributes, src: attributes.src && addressOf(attributes.src) };
  });
}
