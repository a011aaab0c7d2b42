import { Check, ChevronRight } from 'lucide-react';
import {
  Menu,
  MenuItem as Item,
  MenuTrigger,
  Popover,
  Pressable,
  Separator,
  SubmenuTrigger,
} from 'react-aria-components';
import { createPortal } from 'react-dom';
import type { MenuAnchor, MenuEntry, MenuItem } from './menu';
import { showOverlay } from './overlays';

function Items({
  label,
  items,
  onChoose,
}: {
  label: string;
  items: readonly MenuItem[];
  onChoose: (entry: MenuEntry) => void;
}) {
  return (
    <Menu className="menu" aria-label={label} autoFocus="first" shouldFocusWrap>
      {items.map((item, index) => {
        if (item === '-') return <Separator key={index} />;
        const row = (
          <Item
            key={index}
            className="menu-item"
            textValue={item.label}
            isDisabled={item.isDisabled}
            onAction={item.items ? undefined : () => onChoose(item)}
          >
            <span className="menu-tick">
              {item.isChecked && <Check size={14} role="img" aria-label="Ticked:" />}
            </span>
            <span className="truncate">{item.label}</span>
            <span className="menu-hint">{item.hint}</span>
            {item.items && <ChevronRight size={14} aria-hidden />}
          </Item>
        );
        if (!item.items) return row;
        return (
          <SubmenuTrigger key={index} delay={100}>
            {row}
            <Popover offset={2} crossOffset={-5}>
              <Items label={item.label} items={item.items} onChoose={onChoose} />
            </Popover>
          </SubmenuTrigger>
        );
      })}
    </Menu>
  );
}

export async function chooseFromMenu(
  label: string,
  items: readonly MenuItem[],
  anchor: MenuAnchor,
): Promise<MenuEntry | undefined> {
  const { x, y, width, height } =
    anchor instanceof Element ? anchor.getBoundingClientRect() : { width: 0, height: 0, ...anchor };
  const focused = document.activeElement;
  // Everything outside a modal dialog is inert, so a menu opened from one lives inside it.
  const layer = focused?.closest('dialog')?.appendChild(document.createElement('div'));
  layer?.classList.add('menu-layer');
  const container = layer ?? document.body;
  const chosen = await showOverlay<MenuEntry>((close) =>
    createPortal(
      <MenuTrigger isOpen onOpenChange={() => setTimeout(close)}>
        <Pressable>
          <span
            role="button"
            aria-label={label}
            tabIndex={-1}
            style={{ position: 'fixed', left: x, top: y, width, height, pointerEvents: 'none' }}
          />
        </Pressable>
        <Popover
          placement="bottom start"
          offset={2}
          containerPadding={6}
          UNSTABLE_portalContainer={container}
        >
          <Items label={label} items={items} onChoose={close} />
        </Popover>
      </MenuTrigger>,
      container,
    ),
  );
  layer?.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return chosen;
}
