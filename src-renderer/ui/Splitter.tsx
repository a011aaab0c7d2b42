const smallestShare = 0.2;
const keyStep = 0.02;

/** Sits between two children of a flex row. `share` is the left one's part of the row, from 0 to 1. */
export function Splitter({
  label,
  share,
  onChange,
}: {
  label: string;
  share: number;
  onChange: (share: number) => void;
}) {
  const move = (wanted: number) => onChange(Math.min(1 - smallestShare, Math.max(smallestShare, wanted)));
  return (
    <div
      className="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={Math.round(share * 100)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const row = event.currentTarget.parentElement?.getBoundingClientRect();
        if (row) move((event.clientX - row.left) / row.width);
      }}
      onDoubleClick={() => move(0.5)}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
        event.preventDefault();
        move(share + (event.key === 'ArrowLeft' ? -keyStep : keyStep));
      }}
    />
  );
}
