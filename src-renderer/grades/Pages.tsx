// The print preview: the PDF's own HTML, flowed through columns the size of a page, so that it breaks alike.
import { useLayoutEffect, useRef, useState } from 'react';
import { reportCss, sheetHtml } from '@shared/grades/report/html';
import { pageSize, pixelsPerInch } from '@shared/grades/report/page-setup';
import type { ReportOptions } from '@shared/grades/report/report';
import type { Sheet } from '@shared/grades/report/sheet';
import { marginInches } from '@shared/grades/report/styles';

const gapPixels = 24;

interface PagesProps {
  sheet: Sheet;
  paper: ReportOptions['paper'];
  /** From 0. */
  page: number;
  isActualSize: boolean;
  onCount: (pages: number) => void;
}

export function Pages({ sheet, paper, page, isActualSize, onCount }: PagesProps) {
  const desk = useRef<HTMLDivElement>(null);
  const flow = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const { width, height, innerWidth, innerHeight } = pageSize(paper, sheet.isLandscape);

  useLayoutEffect(() => {
    const element = desk.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setRoom({ width: element.offsetWidth, height: element.offsetHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const element = flow.current;
    if (!element) return undefined;
    const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    root.innerHTML = `<style>${reportCss}</style>${sheetHtml(sheet, paper)}`;
    // The dialog may not be showing yet, and nothing has a size until it is.
    const frame = requestAnimationFrame(() => onCount(Math.max(1, Math.ceil(element.scrollWidth / width))));
    return () => cancelAnimationFrame(frame);
  }, [sheet, paper, width, onCount]);

  const scale = isActualSize
    ? 1
    : Math.max(0.1, Math.min((room.width - gapPixels) / width, (room.height - gapPixels) / height));
  return (
    <div ref={desk} className="grades-desk" role="region" aria-label="Print preview" tabIndex={0}>
      <div className="grades-paper" style={{ width: width * scale, height: height * scale }}>
        <div
          ref={flow}
          className="grades-flow"
          style={{
            width: innerWidth,
            height: innerHeight,
            columnGap: width - innerWidth,
            transform: `scale(${scale}) translate(${marginInches.side * pixelsPerInch - page * width}px, ${marginInches.top * pixelsPerInch}px)`,
          }}
        />
      </div>
    </div>
  );
}
