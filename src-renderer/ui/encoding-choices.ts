// The encodings in their groups, for drop-down lists and for menus.
import { encodingGroups } from '@shared/text/encoding-groups';
import { type Encoding, encodingLabels } from '@shared/text/encodings';
import type { MenuEntry, MenuItem } from './menu';

export const encodingOptions = Object.entries(encodingGroups).flatMap(([group, names]) =>
  names.map((name) => [name, encodingLabels[name], group] as const),
);

/**
 * Unicode and the group of `current`, where the right one most likely is, are at hand, and the other groups are
 * submenus. An encoding for which `entryOf` gives nothing is left out.
 */
export function encodingItems(
  current: Encoding | undefined,
  entryOf: (name: Encoding) => Omit<MenuEntry, 'label'> | undefined,
): MenuItem[] {
  const atHand: MenuItem[] = [];
  const submenus: MenuItem[] = [];
  for (const [label, names] of Object.entries(encodingGroups)) {
    const items = names.flatMap((name) => {
      const entry = entryOf(name);
      return entry ? [{ label: encodingLabels[name], isChecked: name === current, ...entry }] : [];
    });
    if (names.some((name) => name === 'utf-8' || name === current)) atHand.push(...items, '-');
    else submenus.push({ label, items });
  }
  return [...atHand, ...submenus];
}
