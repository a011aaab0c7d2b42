export interface MenuEntry {
  readonly label: string;
  /** Shown on the right: a key, a size. */
  readonly hint?: string;
  readonly isDisabled?: boolean;
  readonly isChecked?: boolean;
  readonly run?: () => unknown;
  /** Makes it a submenu. */
  readonly items?: readonly MenuItem[];
}

/** '-' is a separator. */
export type MenuItem = MenuEntry | '-';

export type MenuAnchor = Element | { readonly x: number; readonly y: number };

export const anchorById = (id: string): MenuAnchor => document.getElementById(id) ?? { x: 0, y: 0 };

/** Opens a menu under an element or at a point, and runs what is chosen. Its library loads on first use. */
export async function showMenu(label: string, items: readonly MenuItem[], anchor: MenuAnchor): Promise<void> {
  const { chooseFromMenu } = await import('./PopupMenu');
  await (await chooseFromMenu(label, items, anchor))?.run?.();
}
