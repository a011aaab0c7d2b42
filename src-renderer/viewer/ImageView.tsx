import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { UserError } from '@shared/failure';
import { type LookUser, type Size, needsDecoding } from '@shared/looks/look';
import { formatCount } from '@shared/text/format';
import { imagePixelLimit } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { Loading } from '../ui/states';
import { useActions } from '../commands/actions';
import type { ContentProps } from './content';
import { PageControls, ZoomControls, zoomActions } from './controls';
import { useSize } from './use-size';

const zoomSteps = [0.02, 0.05, 0.1, 0.25, 0.33, 0.5, 0.67, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 32];
const marginPixels = 24;

interface Picture extends Size {
  readonly url: string;
  readonly pageCount: number;
}

/** An <img> runs no script and fetches nothing, whatever an SVG asks for. */
async function loadPicture(
  path: string,
  type: string | undefined,
  user: LookUser,
  page: number,
): Promise<Picture> {
  const decoded = needsDecoding(type) ? await request('looks:picture', { path, user, page }) : undefined;
  const bytes = decoded?.bitmap ?? (await request('viewer:image', path));
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: decoded ? 'image/bmp' : type }));
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  const { width = image.naturalWidth, height = image.naturalHeight, pageCount = 1 } = decoded ?? {};
  if (isLoaded && width * height <= imagePixelLimit) return { url: image.src, width, height, pageCount };
  URL.revokeObjectURL(image.src);
  const reason = isLoaded
    ? `it has more than ${formatCount(imagePixelLimit)} pixels`
    : 'the image is damaged';
  throw new UserError(
    'bad-input',
    `Could not draw ${path}: ${reason}. It can still be shown as text or hex.`,
  );
}

type ImageViewProps = Pick<ContentProps, 'file' | 'status' | 'onError'> & { user: LookUser };

export function ImageView({ file: { path, imageType, stamp }, status, user, onError }: ImageViewProps) {
  const area = useRef<HTMLDivElement>(null);
  const centre = useRef({ x: 0.5, y: 0.5 });
  const room = useSize(area);
  const [image, setImage] = useState<Picture>();
  const [page, setPage] = useState(0);
  const [zoom, setZoom] = useState<number>();

  useEffect(() => {
    let isWanted = true;
    const loading = loadPicture(path, imageType, user, page).then(
      (loaded) => (isWanted && setImage(loaded), loaded),
      (error: unknown) => void (isWanted && onError(error)),
    );
    return () => {
      isWanted = false;
      void loading.then((loaded) => loaded && URL.revokeObjectURL(loaded.url));
    };
  }, [path, imageType, stamp, user, page, onError]);

  const [width, height] = [image?.width || 300, image?.height || 150];
  const fitting = Math.max(
    0,
    Math.min(1, (room.width - marginPixels) / width, (room.height - marginPixels) / height),
  );
  const scale = zoom ?? fitting;

  function zoomTo(next: number | undefined) {
    if (!area.current) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = area.current;
    centre.current = {
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
    setZoom(next);
  }
  // oxlint-disable-next-line react/refs -- zoomTo is only called by the actions
  const zooming = zoomActions(zoomSteps, scale, zoom, zoomTo);
  const pageCount = image?.pageCount ?? 1;
  const showPage = (next: number) => next >= 0 && next < pageCount && setPage(next);
  const paging = {
    'viewer.next-page': () => showPage(page + 1),
    'viewer.previous-page': () => showPage(page - 1),
  };
  useActions(user === 'viewer' ? { ...zooming, ...(pageCount > 1 && paging) } : {});

  useLayoutEffect(() => {
    if (!area.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = area.current;
    const { x, y } = centre.current;
    area.current.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }, [zoom]);

  const controls = image && (
    <>
      <PageControls page={page} pageCount={pageCount} onPage={showPage} />
      {formatCount(width)} × {formatCount(height)} ·{' '}
      <ZoomControls scale={scale} isFitting={zoom === undefined} actions={zooming} />
    </>
  );

  return (
    <div className="viewer-content">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- dragging pans, as the arrow keys do */}
      <div
        ref={area}
        className="image-view"
        role="region"
        aria-label="Image"
        tabIndex={0}
        data-content
        onDoubleClick={zooming['viewer.fit']}
        onWheel={(event) =>
          event.ctrlKey && zooming[event.deltaY < 0 ? 'viewer.zoom-in' : 'viewer.zoom-out']()
        }
        onMouseMove={(event) =>
          event.buttons === 1 && area.current?.scrollBy(-event.movementX, -event.movementY)
        }
      >
        {image ? (
          <img
            src={image.url}
            alt={path}
            draggable={false}
            style={{
              width: width * scale,
              height: height * scale,
              imageRendering: scale >= 2 ? 'pixelated' : 'auto',
            }}
          />
        ) : (
          <Loading />
        )}
      </div>
      {status && createPortal(controls, status)}
    </div>
  );
}
