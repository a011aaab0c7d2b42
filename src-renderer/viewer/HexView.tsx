import { type KeyboardEvent, type MouseEvent, useEffect, useImperativeHandle, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { UserError } from '@shared/failure';
import { formatBytes, formatCount, plural } from '@shared/text/format';
import { pageBytes } from '@shared/viewer/viewing';
import { keyName } from '../commands/key-names';
import { request } from '../app/ipc';
import { askForDestination } from './ask-destination';
import type { ContentProps } from './content';
import { PositionBar } from './PositionBar';
import { useSize } from './use-size';

const rowPixels = 19;
const characterPixels = 7.5;
const blockBytes = 16_384;
const copyLimitBytes = 1_000_000;

interface Selection {
  readonly anchor: number;
  readonly head: number;
  /** A search goes on after it, not from it. */
  readonly isHit?: boolean;
}

const hex = (value: number, digits: number) => value.toString(16).toUpperCase().padStart(digits, '0');
const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));

/** The block that holds `offset`, and its neighbours. */
function useBytes({ file, onError }: Pick<ContentProps, 'file' | 'onError'>, offset: number) {
  const { path, encoding, stamp } = file;
  const first = Math.max(0, Math.floor(offset / blockBytes) - 1) * blockBytes;
  const [loaded, setLoaded] = useState<{ first: number; bytes: Uint8Array; glyphs: string }>();
  useEffect(() => {
    let isWanted = true;
    request('viewer:bytes', { path, encoding, offset: first, length: 3 * blockBytes }).then(
      (reply) => isWanted && setLoaded({ first, ...reply }),
      (error: unknown) => isWanted && onError(error),
    );
    return () => void (isWanted = false);
  }, [path, encoding, stamp, first, onError]);
  return loaded;
}

export function HexView({ ref, file, start, status, onError }: ContentProps) {
  const { path, encoding, sizeBytes } = file;
  const lastByte = Math.max(0, sizeBytes - 1);
  const area = useRef<HTMLDivElement>(null);
  const wheelPixels = useRef(0);
  const { width, height } = useSize(area);
  const offsetDigits = Math.max(8, hex(lastByte, 0).length);
  const rowBytes = [16, 8].find((count) => (offsetDigits + 8 + 4.2 * count) * characterPixels <= width) ?? 4;
  const rowCount = Math.max(1, Math.floor((height - 8) / rowPixels));
  const lastTopRow = Math.max(0, Math.ceil(sizeBytes / rowBytes) - rowCount);

  const [wantedTop, setTop] = useState(start.offset ?? 0);
  const [chosen, select] = useState<Selection>({ anchor: wantedTop, head: wantedTop });
  const [anchor, head] = [clamp(chosen.anchor, lastByte), clamp(chosen.head, lastByte)];
  const [from, to] = [Math.min(anchor, head), Math.max(anchor, head)];
  const topRow = clamp(Math.floor(wantedTop / rowBytes), lastTopRow);
  const top = topRow * rowBytes;
  const screenBytes = rowCount * rowBytes;
  const isInSight = (offset: number) => offset >= top && offset < top + screenBytes;
  const loaded = useBytes({ file, onError }, top);

  function jumpTo(offset: number, hitLength?: number) {
    const first = clamp(offset, lastByte);
    select({ anchor: first + (hitLength ?? 1) - 1, head: first, isHit: hitLength !== undefined });
    if (!isInSight(first)) setTop(first - screenBytes / 2);
  }

  async function copy(asText: boolean) {
    const length = to - from + 1;
    if (length > copyLimitBytes)
      throw new UserError('too-large', `At most ${formatBytes(copyLimitBytes)} can be copied at a time.`);
    const { bytes, glyphs } = await request('viewer:bytes', { path, encoding, offset: from, length });
    await request('desktop:copy-text', asText ? glyphs : Array.from(bytes, (byte) => hex(byte, 2)).join(' '));
  }

  function onKeyDown(event: KeyboardEvent) {
    const name = keyName(event.nativeEvent)?.replace('Shift+', '') ?? '';
    const moves: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -rowBytes,
      ArrowDown: rowBytes,
      PageUp: -screenBytes,
      PageDown: screenBytes,
      Space: screenBytes,
      Home: -sizeBytes,
      End: sizeBytes,
    };
    const move = moves[name.replace(/^Ctrl\+(?=Home|End)/, '')];
    if (name === 'Ctrl+C') void copy(event.shiftKey);
    else if (name === 'Ctrl+A') select({ anchor: lastByte, head: 0 });
    else if (move === undefined) return;
    else {
      const next = clamp((isInSight(head) ? head : top) + move, lastByte);
      select({ anchor: event.shiftKey ? anchor : next, head: next });
      if (Math.abs(move) === screenBytes) setTop(top + move);
      else if (!isInSight(next)) setTop(next < top ? next : next - screenBytes + rowBytes);
    }
    event.preventDefault();
  }

  function onPointer(event: MouseEvent, extendsSelection: boolean) {
    const offset = Number((event.target as HTMLElement).dataset.offset);
    if (event.buttons === 1 && offset >= 0)
      select({ anchor: extendsSelection ? anchor : offset, head: offset });
  }

  function onWheel(pixels: number) {
    const rows = Math.trunc((wheelPixels.current += pixels) / rowPixels);
    wheelPixels.current -= rows * rowPixels;
    setTop((old) => clamp(clamp(Math.floor(old / rowBytes), lastTopRow) + rows, lastTopRow) * rowBytes);
  }

  useImperativeHandle(ref, () => ({
    offset: async () => (isInSight(head) ? head : top),
    line: () => undefined,
    searchOrigin() {
      const offset = isInSight(from) ? from : top;
      const length = chosen.isHit && isInSight(from) ? to - from + 1 : 0;
      return { page: Math.floor(offset / pageBytes), index: offset % pageBytes, length };
    },
    showHit: async ({ page, index, length }) => jumpTo(page * pageBytes + index, length),
    selectedText: () => '',
    async askWhereToGo() {
      const destination = await askForDestination('offset');
      if (destination)
        jumpTo('at' in destination ? destination.at : Math.floor(destination.fraction * sizeBytes));
    },
  }));

  function cells(rowStart: number, draw: (index: number) => string | undefined) {
    return Array.from({ length: Math.min(rowBytes, sizeBytes - rowStart) }, (_, column) => {
      const offset = rowStart + column;
      const index = offset - (loaded?.first ?? 0);
      const marks = [
        loaded?.bytes[index] === 0 && 'muted',
        offset >= from && offset <= to && 'hex-selected',
        offset === head && 'hex-cursor',
      ];
      return (
        <span key={column} data-offset={offset} className={marks.filter(Boolean).join(' ')}>
          {draw(index)}
        </span>
      );
    });
  }

  const rowStarts = Array.from({ length: rowCount + 1 }, (_, row) => top + row * rowBytes);
  const position = `Offset 0x${hex(from, 0)} (${formatCount(from)})`;

  return (
    <div className="viewer-content">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it scrolls and selects by itself */}
      <div
        ref={area}
        className="hex-view"
        role="document"
        aria-label="File content in hex"
        tabIndex={0}
        data-content
        onKeyDown={onKeyDown}
        onWheel={(event) => onWheel(event.deltaY)}
        onMouseDown={(event) => onPointer(event, event.shiftKey)}
        onMouseMove={(event) => onPointer(event, true)}
      >
        {rowStarts
          .filter((rowStart) => rowStart < sizeBytes)
          .map((rowStart, row) => (
            <div key={row} className="hex-row">
              <span className="muted">{hex(rowStart, offsetDigits)}</span>
              <span className="hex-bytes" style={{ width: `${rowBytes * 3 + rowBytes / 4}ch` }}>
                {cells(rowStart, (index) =>
                  loaded?.bytes[index]?.toString(16).toUpperCase().padStart(2, '0'),
                )}
              </span>
              <span className="hex-glyphs">{cells(rowStart, (index) => loaded?.glyphs[index])}</span>
            </div>
          ))}
      </div>
      {sizeBytes === 0 && <p className="viewer-empty muted">This file is empty.</p>}
      {lastTopRow > 0 && (
        <PositionBar
          fraction={topRow / lastTopRow}
          onMove={(fraction) => setTop(Math.round(fraction * lastTopRow) * rowBytes)}
        />
      )}
      {status &&
        createPortal(from < to ? `${position} · ${plural(to - from + 1, 'byte')}` : position, status)}
    </div>
  );
}
