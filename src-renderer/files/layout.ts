// Where a list puts its rows: one to a line, or as tiles side by side.
import { partId, type Side } from './panes';
import type { Tab } from './tab';

export const rowHeightPx = 24;
const tile = { leastWidthPx: 128, heightPx: 152 };

export interface Layout {
  readonly perLine: number;
  readonly lineHeightPx: number;
}

/** `widthPx` is infinite until the list has been measured. */
export function layoutOf({ showsThumbnails }: Tab, widthPx: number): Layout {
  if (!showsThumbnails) return { perLine: 1, lineHeightPx: rowHeightPx };
  const perLine = Number.isFinite(widthPx) ? Math.max(1, Math.floor(widthPx / tile.leastWidthPx)) : 1;
  return { perLine, lineHeightPx: tile.heightPx };
}

/** As the pane on `side` is drawn now. */
export function drawnLayout(side: Side): Layout {
  const { perLine = 1, lineHeight = rowHeightPx } =
    document.getElementById(partId(side, 'list'))?.dataset ?? {};
  return { perLine: Number(perLine), lineHeightPx: Number(lineHeight) };
}
