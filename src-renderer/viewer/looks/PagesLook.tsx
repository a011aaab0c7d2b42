import { useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Size } from '@shared/looks/look';
import { request } from '../../app/ipc';
import { askText } from '../../ui/questions';
import { Loading } from '../../ui/states';
import { showToast } from '../../ui/toasts';
import { useActions } from '../../commands/actions';
import { PageControls, ZoomControls, zoomActions } from '../controls';
import { useSize } from '../use-size';
import { type LookProps, useLoaded } from './look';
import { PdfPage } from './PdfPage';
import { Scroller } from './Scroller';
import { usePageSearch } from './use-page-search';

const pixelsPerPoint = 96 / 72;
const gapPx = 12;
const scrollBarPx = 12;
const zoomSteps = [0.25, 0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];
/** On a wide screen, a page that filled the width would show only a few lines. */
const largestFit = 1.25;

function layOut(sizes: readonly Size[], scale: number) {
  let bottom = gapPx;
  return sizes.map((size) => {
    const pixels = (points: number) => Math.round(points * pixelsPerPoint * scale);
    const place = { top: bottom, width: pixels(size.width), height: pixels(size.height) };
    bottom += place.height + gapPx;
    return place;
  });
}

export function PagesLook(props: LookProps) {
  const { file, user, sought, status } = props;
  const sizes = useLoaded(props, (asked) => request('looks:pages', asked));
  const area = useRef<HTMLDivElement>(null);
  const room = useSize(area);
  const [zoom, setZoom] = useState<number>();
  /** How far down the top of the window is, as a share of all the pages, so that zooming keeps the place. */
  const [scrolledShare, setScrolledShare] = useState(0);

  const widest = sizes?.reduce((most, { width }) => Math.max(most, width * pixelsPerPoint), 1) ?? 1;
  const scale = zoom ?? Math.max(0.05, Math.min(largestFit, (room.width - 2 * gapPx - scrollBarPx) / widest));
  const pages = useMemo(() => layOut(sizes ?? [], scale), [sizes, scale]);
  const fullHeight = (pages.at(-1)?.top ?? 0) + (pages.at(-1)?.height ?? 0) + gapPx;
  const topPx = scrolledShare * fullHeight;
  const pageAt = (px: number) =>
    Math.max(
      0,
      pages.findLastIndex(({ top }) => top <= px),
    );
  const isAtEnd = topPx > 0 && topPx + room.height >= fullHeight - 1;
  const pageInSight = isAtEnd
    ? pages.length - 1
    : pageAt(topPx + Math.min(room.height / 3, pages[0]?.height ?? 0));
  const match = usePageSearch(props, pages.length, pageInSight);

  const noteScroll = () => setScrolledShare((area.current?.scrollTop ?? 0) / fullHeight);
  /** Until the user moves on from a match, that is the place to keep. */
  const isAtMatch = useRef(false);
  const leaveMatch = () => void (isAtMatch.current = false);

  const showMatch = useEffectEvent(() => {
    const [element, page, box] = [area.current, pages[match?.page ?? -1], match?.boxes[0]];
    if (!element || !page || !box) return;
    const left = (element.scrollWidth - page.width) / 2 + box[0] * page.width;
    element.scrollTo(
      left - element.clientWidth / 2,
      page.top + box[1] * page.height - element.clientHeight / 3,
    );
    isAtMatch.current = true;
    noteScroll();
  });
  const keepPlace = useEffectEvent(() => {
    const element = area.current;
    if (match && isAtMatch.current) showMatch();
    else element?.scrollTo((element.scrollWidth - element.clientWidth) / 2, topPx);
  });
  useLayoutEffect(() => keepPlace(), [scale]);
  useLayoutEffect(() => showMatch(), [match]);

  function goTo(page: number): void {
    const top = pages[page]?.top;
    leaveMatch();
    if (top !== undefined) area.current?.scrollTo({ top: top - gapPx });
  }
  async function askForPage(): Promise<void> {
    const label = `Page, from 1 to ${pages.length}`;
    const typed = await askText({ title: 'Go to page', label, action: 'Go' });
    if (typed === undefined) return;
    if (pages[Number(typed) - 1]) goTo(Number(typed) - 1);
    else showToast(`There is no page “${typed}”.`, { tone: 'warning' });
  }
  const zooming = zoomActions(zoomSteps, scale, zoom, setZoom);
  useActions(
    user === 'viewer'
      ? {
          ...zooming,
          'viewer.go-to': askForPage,
          'viewer.next-page': () => goTo(pageInSight + 1),
          'viewer.previous-page': () => goTo(pageInSight - 1),
        }
      : {},
  );

  const [first, last] = [pageAt(topPx - room.height / 2), pageAt(topPx + 1.5 * room.height)];
  const controls = sizes && (
    <>
      <PageControls page={pageInSight} pageCount={pages.length} onPage={goTo} />
      <ZoomControls scale={scale} isFitting={zoom === undefined} actions={zooming} />
    </>
  );
  return (
    <Scroller
      ref={area}
      user={user}
      className="look-pages"
      aria-label="Pages"
      onScroll={noteScroll}
      onWheelCapture={leaveMatch}
      onPointerDownCapture={leaveMatch}
      onKeyDownCapture={leaveMatch}
      onWheel={(event) => event.ctrlKey && zooming[event.deltaY < 0 ? 'viewer.zoom-in' : 'viewer.zoom-out']()}
    >
      {sizes ? (
        <div style={{ height: fullHeight, minWidth: widest * scale + 2 * gapPx }}>
          {pages.slice(first, last + 1).map((place, index) => (
            <PdfPage
              key={first + index}
              {...place}
              file={file}
              user={user}
              page={first + index}
              query={sought?.query}
              current={match?.page === first + index ? match.boxes : undefined}
            />
          ))}
        </div>
      ) : (
        <Loading />
      )}
      {status && createPortal(controls, status)}
    </Scroller>
  );
}
