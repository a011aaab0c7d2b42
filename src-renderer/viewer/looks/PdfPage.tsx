import { type CSSProperties, useEffect, useState } from 'react';
import { failureOf } from '@shared/failure';
import type { Box, PageLine, PageMatches, Size } from '@shared/looks/look';
import { printable } from '@shared/text/format';
import type { Query } from '@shared/viewer/viewing';
import { request } from '../../app/ipc';
import type { LookProps } from './look';

let drawing: Promise<unknown> = Promise.resolve();

interface Drawn {
  readonly url?: string;
  readonly lines?: readonly PageLine[];
  readonly problem?: string;
}

interface PdfPageProps extends Pick<LookProps, 'file' | 'user'>, Size {
  readonly page: number;
  readonly top: number;
  readonly query: Query | undefined;
  /** The boxes of the match that the search stands on, if it is on this page. */
  readonly current: readonly Box[] | undefined;
}

const placed = ([left, top, width, height]: Box): CSSProperties => ({
  left: `${100 * left}%`,
  top: `${100 * top}%`,
  width: `${100 * width}%`,
  height: `${100 * height}%`,
});

export function PdfPage({
  file: { path, stamp },
  user,
  page,
  top,
  width,
  height,
  query,
  current,
}: PdfPageProps) {
  const [{ url, lines, problem }, setDrawn] = useState<Drawn>({});
  const [found, setFound] = useState<PageMatches & { query: Query }>();
  const widthPx = Math.max(1, Math.round(width * devicePixelRatio));

  useEffect(() => {
    let isWanted = true;
    // One at a time, so that pages that have scrolled past are never drawn.
    drawing = drawing.then(async () => {
      if (!isWanted) return;
      try {
        const drawn = await request('looks:draw-page', { path, user, page, widthPx });
        const picture = new Blob([drawn.bitmap], { type: 'image/bmp' });
        if (isWanted) setDrawn({ url: URL.createObjectURL(picture), lines: drawn.lines });
      } catch (error) {
        if (isWanted) setDrawn({ problem: failureOf(error).message });
      }
    });
    return () => void (isWanted = false);
  }, [path, stamp, user, page, widthPx]);
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);

  useEffect(() => {
    if (!query || !url) return undefined;
    let isWanted = true;
    request('looks:match-page', { path, user, page, query }).then(
      (matches) => isWanted && setFound({ ...matches, query }),
      (error: unknown) => isWanted && setDrawn({ problem: failureOf(error).message }),
    );
    return () => void (isWanted = false);
  }, [path, user, page, query, url]);

  const others = found?.query === query ? found?.matches.flat() : [];
  return (
    <div className="pdf-page" role="group" aria-label={`Page ${page + 1}`} style={{ top, width, height }}>
      {url && <img src={url} alt="" draggable={false} />}
      {problem && <p role="alert">{printable(problem)}</p>}
      {others?.map((box, index) => (
        <span key={index} className="pdf-mark" style={placed(box)} />
      ))}
      {current?.map((box, index) => (
        <span key={index} className="pdf-mark" data-current style={placed(box)} />
      ))}
      {/* Unseen text over the picture, for selecting and for screen readers. */}
      <svg>
        {lines?.map(({ text, box: [left, boxTop, boxWidth, boxHeight] }, index) => (
          <text
            key={index}
            x={left * width}
            y={(boxTop + 0.8 * boxHeight) * height}
            fontSize={0.85 * Math.min(boxHeight * height, 2 * boxWidth * width)}
            textLength={boxWidth * width}
            lengthAdjust="spacingAndGlyphs"
          >
            {`${text} `}
          </text>
        ))}
      </svg>
    </div>
  );
}
