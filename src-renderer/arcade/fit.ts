import { useLayoutEffect, useState } from 'react';

/**
 * Measures an element and gives the largest size, in CSS pixels, at which a picture fits it. With `isWhole`, each of
 * the picture's pixels is a whole number of the screen's own, from 2× up.
 */
export function useFit(width: number, height: number, isWhole = false) {
  const [area, setArea] = useState<HTMLElement | null>(null);
  const [scale, setScale] = useState(0);
  useLayoutEffect(() => {
    if (!area) return undefined;
    const measure = () => {
      const fit = Math.min(area.clientWidth / width, area.clientHeight / height) * devicePixelRatio;
      if (fit > 0) setScale((isWhole && fit >= 2 ? Math.floor(fit) : fit) / devicePixelRatio);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    return () => observer.disconnect();
  }, [area, width, height, isWhole]);
  return [setArea, { width: width * scale, height: height * scale }] as const;
}
