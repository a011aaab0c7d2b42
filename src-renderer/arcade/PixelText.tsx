import { glyphHeight, textPixels, textWidth } from '@shared/games/arcade/font';

/** One line in the pixel font, in the current text colour. Screen readers get the text itself. */
export function PixelText({ children: text, scale = 2 }: { children: string; scale?: number }) {
  const width = textWidth(text);
  const path = textPixels(text)
    .map(([x, y]) => `M${x} ${y}h1v1h-1z`)
    .join('');
  return (
    <span className="pixel-text">
      <svg
        viewBox={`0 0 ${width} ${glyphHeight}`}
        width={width * scale}
        height={glyphHeight * scale}
        aria-hidden
      >
        <path d={path} />
      </svg>
      <span className="visually-hidden">{text}</span>
    </span>
  );
}
