/** `isGrowing` stripes the bar while its total is not final. */
export function ProgressBar({
  label,
  fraction,
  isGrowing,
}: {
  label: string;
  fraction: number;
  isGrowing?: boolean;
}) {
  return (
    <div
      className="progress"
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.floor(fraction * 100)}
      data-growing={isGrowing || undefined}
    >
      <div style={{ width: `${fraction * 100}%` }} />
    </div>
  );
}
