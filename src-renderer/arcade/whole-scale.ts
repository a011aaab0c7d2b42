import { useLayoutEffect, useState } from 'react';

/**
 * Measures an element and gives the largest size, in CSS pixels, at which a picture fits it with every one of its
 * pixels a whole number of the screen's own. Below 2× it fills the space instead, since 1× is too small to play.
 */
export function useWholeScale(width: number, height: number) {
  const [area, setArea] = useState<HTMLElement | null>(null);
  const [scale, setScale] = useState(0);
  useLayoutEffect(() => {
    if (!area) return undefined;
    const measure = () => {
      const fit = Math.min(area.clientWidth / width, area.clientHeight / height) * devicePixelRatio;
      if (fit > 0) setScale((fit < 2 ? fit : Math.floor(fit)) / devicePixelRatio);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(area);
    return () => observer.disconnect();
  }, [area, width, height]);
  return [setArea, { width: width * scale, height: height * scale }] as const;
}
