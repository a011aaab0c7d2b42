import { type HierarchyRectangularNode, hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import { type CSSProperties, type MouseEvent, memo, useMemo, useRef } from 'react';
import { formatBytes, printable } from '@shared/text/format';
import type { UsageRow, UsageView } from '@shared/usage/view';
import { paths } from '../ui/paths';
import { useRoom } from '../ui/virtual-rows';

type Tile = HierarchyRectangularNode<UsageRow>;

const labelPx = { height: 18, width: 44 };
const leastSidePx = 3;
const maxTopTiles = 1000;
/** Neighbours in the list differ most. */
const hues = [255, 150, 60, 330, 200, 105, 25, 295];

export const hueOf = (row: number) => ({ '--hue': hues[row % hues.length] }) as CSSProperties;

const isLabelled = ({ x0, x1, y0, y1 }: Tile) => x1 - x0 >= labelPx.width && y1 - y0 >= labelPx.height;
const hasRoomInside = (tile: Tile) => isLabelled(tile) && tile.y1 - tile.y0 >= 2.5 * labelPx.height;

function layOut({ rows, bytes }: UsageView, widthPx: number, heightPx: number): Tile[] {
  const whole: UsageRow = { name: '', kind: 'folder', bytes, inside: rows.slice(0, maxTopTiles) };
  // What is too small to draw keeps its room, as a bare part of its folder.
  const ownBytes = (row: UsageRow) => (row.inside ?? []).reduce((left, one) => left - one.bytes, row.bytes);
  const root = treemap<UsageRow>()
    .tile(treemapSquarify.ratio(1.3))
    .size([widthPx, heightPx])
    .round(true)
    .paddingInner(1)
    .paddingOuter((tile) => (tile.depth > 0 ? 2 : 0))
    .paddingTop((tile) => (tile.depth > 0 ? labelPx.height : 0))(
    hierarchy(whole, (row) => row.inside).sum(ownBytes),
  );
  const isSeen = (tile: Tile) =>
    Math.min(tile.x1 - tile.x0, tile.y1 - tile.y0) >= (tile.depth === 1 ? 1 : leastSidePx) &&
    tile.ancestors().slice(1, -1).every(hasRoomInside);
  return root.descendants().slice(1).filter(isSeen);
}

/** From the folder on show down to the tile. */
const lineOf = (tile: Tile) =>
  tile
    .ancestors()
    .slice(0, -1)
    .toReversed()
    .map(({ data }) => data);
const frameOf = ({ x0, y0, x1, y1 }: Tile) => ({ left: x0, top: y0, width: x1 - x0, height: y1 - y0 });

const Tiles = memo(function Tiles({ tiles, rows }: { tiles: readonly Tile[]; rows: readonly UsageRow[] }) {
  return tiles.map((tile, index) => {
    const { name, bytes, kind } = tile.data;
    const line = lineOf(tile);
    return (
      <div
        key={index}
        className="usage-tile"
        data-tile={index}
        data-depth={tile.depth}
        data-kind={kind}
        title={`${printable(line.map((row) => row.name).join(paths.separator))}\n${formatBytes(bytes)}`}
        style={{ ...frameOf(tile), ...hueOf(rows.indexOf(line[0] ?? tile.data)) }}
      >
        {isLabelled(tile) && (
          <>
            <span className="truncate">{printable(name)}</span>
            <span>{formatBytes(bytes)}</span>
          </>
        )}
      </div>
    );
  });
});

interface TreemapProps {
  view: UsageView;
  cursor: number;
  marks: ReadonlySet<string>;
  /** Each gets the items that lead from the folder on show down to the tile. */
  onPress: (line: UsageRow[], event: MouseEvent) => void;
  onMenu: (line: UsageRow[], event: MouseEvent) => void;
  onOpen: (line: UsageRow[]) => void;
}

/** Areas stand for sizes. The list beside it has the same for the keyboard and for screen readers. */
export function Treemap({ view, cursor, marks, onPress, onMenu, onOpen }: TreemapProps) {
  const frame = useRef<HTMLDivElement>(null);
  const { widthPx, heightPx } = useRoom(frame, 0);
  const tiles = useMemo(
    () => (heightPx > 0 ? layOut(view, widthPx, heightPx) : []),
    [view, widthPx, heightPx],
  );
  const withLine = (act: TreemapProps['onPress']) => (event: MouseEvent) => {
    event.preventDefault();
    const tile = tiles[Number((event.target as Element).closest<HTMLElement>('[data-tile]')?.dataset.tile)];
    if (tile) act(lineOf(tile), event);
  };
  const isCursor = (tile: Tile) => tile.data === view.rows[cursor];
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the list has the keys
    <div
      ref={frame}
      className="usage-map"
      role="img"
      aria-label="Map of the sizes in the list"
      onMouseDown={withLine(onPress)}
      onContextMenu={withLine(onMenu)}
      onDoubleClick={withLine(onOpen)}
    >
      <Tiles tiles={tiles} rows={view.rows} />
      {tiles
        .filter((tile) => tile.depth === 1 && (isCursor(tile) || marks.has(tile.data.name)))
        .map((tile) => (
          <div
            key={tile.data.name}
            className="usage-outline"
            data-cursor={isCursor(tile) || undefined}
            data-marked={marks.has(tile.data.name) || undefined}
            style={frameOf(tile)}
          />
        ))}
    </div>
  );
}
