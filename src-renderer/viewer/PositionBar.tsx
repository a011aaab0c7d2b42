const steps = 100_000;

/** A scroll bar for content that is too tall for the browser's own. */
export function PositionBar({ fraction, onMove }: { fraction: number; onMove: (fraction: number) => void }) {
  return (
    <input
      type="range"
      className="position-bar"
      aria-label="Position in the file"
      aria-orientation="vertical"
      aria-valuetext={`${Math.floor(fraction * 100)}%`}
      tabIndex={-1}
      max={steps}
      value={Math.round(fraction * steps)}
      onChange={(event) => onMove(event.target.valueAsNumber / steps)}
      onPointerUp={(event) =>
        event.currentTarget.parentElement?.querySelector<HTMLElement>('[data-content]')?.focus()
      }
    />
  );
}
