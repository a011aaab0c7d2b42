import { sidebarSettings } from '../panes';

const widthsPx = { least: 120, most: 480, step: 16 };

const resize = (wantedPx: number) =>
  sidebarSettings.patch({ widthPx: Math.round(Math.max(widthsPx.least, Math.min(wantedPx, widthsPx.most))) });

export function WidthHandle({ widthPx }: { widthPx: number }) {
  return (
    <div
      className="splitter"
      role="separator"
      tabIndex={0}
      aria-label="Sidebar width"
      aria-orientation="vertical"
      aria-valuenow={widthPx}
      aria-valuemin={widthsPx.least}
      aria-valuemax={widthsPx.most}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        const left = currentTarget.parentElement?.getBoundingClientRect().left ?? 0;
        if (currentTarget.hasPointerCapture(pointerId)) resize(clientX - left);
      }}
      onKeyDown={({ key }) => {
        const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (direction) resize(widthPx + direction * widthsPx.step);
      }}
    />
  );
}
