import { useLayoutEffect, useRef } from 'react';
import { type Picture, penOf } from './pixel-art';

/** A decorative picture in the page. Without `scale`, CSS sizes it. */
export function PixelImage({ picture, scale }: { picture: Picture; scale?: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    pen.clearRect(0, 0, picture.width, picture.height);
    pen.drawImage(picture, 0, 0);
  }, [picture]);
  const { width, height } = picture;
  const style = scale ? { width: width * scale, height: height * scale } : undefined;
  return (
    <canvas ref={canvas} className="pixel-image" width={width} height={height} style={style} aria-hidden />
  );
}
