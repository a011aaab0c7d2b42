import type { Locator } from '@playwright/test';
import { quarters } from './media';

/** The nearest of the four colours in each quarter of an <img>, in reading order. Empty until it has loaded. */
export function quartersOf(image: Locator) {
  return image.evaluate((element: HTMLImageElement, colours) => {
    if (!element.complete || element.naturalWidth === 0) return '';
    const context = new OffscreenCanvas(40, 40).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.drawImage(element, 0, 0, 40, 40);
    const nameAt = (x: number, y: number) => {
      const { data } = context.getImageData(x, y, 1, 1);
      return Object.entries(colours).find(([, rgb]) =>
        rgb.every((value, at) => Math.abs(value - Number(data[at])) < 80),
      )?.[0];
    };
    return [nameAt(10, 10), nameAt(30, 10), nameAt(10, 30), nameAt(30, 30)].join(' ');
  }, quarters);
}
