import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { type Pen, penOf } from '../../arcade/pixel-art';
import { gridSize } from '../puzzles/CellGrid';

interface FigureProps {
  /** Its proportions: cells, or the pixels of a picture. */
  readonly columns: number;
  readonly rows: number;
  /** Cells are kept to whole pixels; a picture is not. */
  readonly isPicture?: true;
  /** For a figure with no grid of buttons over it. */
  readonly label?: string;
  /** `size` is the side of one column and row in the screen's own pixels. */
  readonly paint: (pen: Pen, size: number) => void;
  readonly children?: ReactNode;
}

/** A canvas as large as its place allows, sharp at any zoom. */
export function Figure({ columns, rows, isPicture, label, paint, children }: FigureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [widthPixels, setWidthPixels] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setWidthPixels(entry?.devicePixelContentBoxSize[0]?.inlineSize ?? 0),
    );
    if (canvas.current) observer.observe(canvas.current, { box: 'device-pixel-content-box' });
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!canvas.current || widthPixels === 0) return;
    const size = isPicture ? widthPixels / columns : Math.round(widthPixels / columns);
    Object.assign(canvas.current, { width: Math.round(size * columns), height: Math.round(size * rows) });
    paint(penOf(canvas.current), size);
  }, [paint, columns, rows, isPicture, widthPixels]);
  return (
    <div className="prize-figure-place">
      <div className="prize-figure" data-picture={isPicture} style={gridSize(columns, rows)}>
        <canvas ref={canvas} {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })} />
        {children}
      </div>
    </div>
  );
}
