import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { UserError } from '@shared/failure';
import { formatCount } from '@shared/text/format';
import { request } from '../app/ipc';
import { IconButton } from '../ui/Button';
import { Loading } from '../ui/states';
import { useActions } from './commands';
import type { ContentProps } from './content';
import { useSize } from './use-size';

const zoomSteps = [0.02, 0.05, 0.1, 0.25, 0.33, 0.5, 0.67, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 32];
const pixelLimit = 250_000_000;
const marginPixels = 24;

/** An <img> runs no script and fetches nothing, whatever an SVG asks for. */
async function loadImage(path: string, type: string | undefined): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await request('viewer:image', path)], { type }));
  const isLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  if (isLoaded && image.naturalWidth * image.naturalHeight <= pixelLimit) return image;
  URL.revokeObjectURL(image.src);
  const reason = isLoaded ? `it has more than ${formatCount(pixelLimit)} pixels` : 'the image is damaged';
  throw new UserError(
    'bad-input',
    `Could not draw ${path}: ${reason}. It can still be shown as text or hex.`,
  );
}

type ImageViewProps = Pick<ContentProps, 'file' | 'status' | 'onError'> & { hasCommands: boolean };

export function ImageView({
  file: { path, imageType, stamp },
  status,
  hasCommands,
  onError,
}: ImageViewProps) {
  const area = useRef<HTMLDivElement>(null);
  const centre = useRef({ x: 0.5, y: 0.5 });
  const room = useSize(area);
  const [image, setImage] = useState<HTMLImageElement>();
  const [zoom, setZoom] = useState<number>();

  useEffect(() => {
    let isWanted = true;
    const loading = loadImage(path, imageType).then(
      (loaded) => (isWanted && setImage(loaded), loaded),
      (error: unknown) => void (isWanted && onError(error)),
    );
    return () => {
      isWanted = false;
      void loading.then((loaded) => loaded && URL.revokeObjectURL(loaded.src));
    };
  }, [path, imageType, stamp, onError]);

  const [width, height] = [image?.naturalWidth || 300, image?.naturalHeight || 150];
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
  const zoomIn = () => zoomTo(zoomSteps.find((step) => step > scale) ?? scale);
  const zoomOut = () => zoomTo(zoomSteps.findLast((step) => step < scale) ?? scale);
  const toggleFit = () => zoomTo(zoom === undefined ? 1 : undefined);
  useActions(
    hasCommands ? { 'viewer.zoom-in': zoomIn, 'viewer.zoom-out': zoomOut, 'viewer.fit': toggleFit } : {},
  );

  useLayoutEffect(() => {
    if (!area.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = area.current;
    const { x, y } = centre.current;
    area.current.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
  }, [zoom]);

  const controls = image && (
    <>
      {formatCount(width)} × {formatCount(height)} · {Math.round(scale * 100)}%
      <IconButton label="Zoom out" icon={ZoomOut} onClick={zoomOut} />
      <IconButton label="Zoom in" icon={ZoomIn} onClick={zoomIn} />
      <IconButton
        label="Fit the window"
        icon={Maximize}
        aria-pressed={zoom === undefined}
        onClick={toggleFit}
      />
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
        onDoubleClick={toggleFit}
        onWheel={(event) => event.ctrlKey && (event.deltaY < 0 ? zoomIn() : zoomOut())}
        onMouseMove={(event) =>
          event.buttons === 1 && area.current?.scrollBy(-event.movementX, -event.movementY)
        }
      >
        {image ? (
          <img
            src={image.src}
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
