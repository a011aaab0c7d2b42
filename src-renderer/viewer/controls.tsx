// The status line's controls for pictures and pages.
import { ChevronDown, ChevronUp, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { formatCount } from '@shared/text/format';
import { IconButton } from '../ui/Button';

/** `zoom` is undefined while the scale is whatever fits. */
export function zoomActions(
  steps: readonly number[],
  scale: number,
  zoom: number | undefined,
  zoomTo: (zoom: number | undefined) => void,
) {
  return {
    'viewer.zoom-in': () => zoomTo(steps.find((step) => step > scale) ?? scale),
    'viewer.zoom-out': () => zoomTo(steps.findLast((step) => step < scale) ?? scale),
    'viewer.fit': () => zoomTo(zoom === undefined ? 1 : undefined),
  };
}

interface ZoomControlsProps {
  readonly scale: number;
  readonly isFitting: boolean;
  readonly actions: ReturnType<typeof zoomActions>;
}

export function ZoomControls({ scale, isFitting, actions }: ZoomControlsProps) {
  return (
    <>
      {Math.round(scale * 100)}%
      <IconButton label="Zoom out" icon={ZoomOut} onClick={actions['viewer.zoom-out']} />
      <IconButton label="Zoom in" icon={ZoomIn} onClick={actions['viewer.zoom-in']} />
      <IconButton
        label="Fit the window"
        icon={Maximize}
        aria-pressed={isFitting}
        onClick={actions['viewer.fit']}
      />
    </>
  );
}

interface PageControlsProps {
  /** From 0. */
  readonly page: number;
  readonly pageCount: number;
  /** May be given a page that there is not. */
  readonly onPage: (page: number) => void;
}

export function PageControls({ page, pageCount, onPage }: PageControlsProps) {
  if (pageCount < 2) return null;
  return (
    <>
      Page {formatCount(page + 1)} of {formatCount(pageCount)}
      <IconButton label="Previous page" icon={ChevronUp} onClick={() => onPage(page - 1)} />
      <IconButton label="Next page" icon={ChevronDown} onClick={() => onPage(page + 1)} />
    </>
  );
}
