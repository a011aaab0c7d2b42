// What the campaigns' endings share. All is drawn from the ticks since the ending began.
import { textWidth } from '@shared/games/arcade/font';
import { createRandom, nextInteger, pick } from '@shared/games/random';
import type { Brush } from './brush';
import type { Picture } from './pixel-art';

export interface Epilogue {
  /** Pages of up to three lines. */
  readonly story: readonly (readonly string[])[];
  readonly cast: readonly { readonly picture: Picture; readonly name: string }[];
  readonly colour: string;
}

const pageTicks = 270;
const ticksPerLetter = 2;
const castTicks = 360;
const fireworkTicks = 70;
const fireworkColours = ['#ffe08a', '#ff7ab8', '#6fe0ff', '#8dff9c', '#ffffff'];

/** How far a movement from tick `start` to tick `end` has got, from 0 to 1. */
export function progress(tick: number, start: number, end: number): number {
  return Math.max(0, Math.min(1, (tick - start) / (end - start)));
}

function paintPage(brush: Brush, lines: readonly string[], ticks: number, middleX: number, y: number): void {
  let letters = Math.floor(ticks / ticksPerLetter);
  const alpha = 1 - progress(ticks, pageTicks - 20, pageTicks);
  lines.forEach((line, index) => {
    brush.text(line.slice(0, Math.max(0, letters)), middleX - textWidth(line) / 2, y + 13 * index, {
      alpha,
      hasShadow: true,
    });
    letters -= line.length;
  });
}

/** Tells the story, calls the cast and closes, in a band 48 pixels high across the screen. */
export function paintEpilogue(
  brush: Brush,
  { story, cast, colour }: Epilogue,
  ticks: number,
  width: number,
  y: number,
): void {
  const page = story[Math.floor(ticks / pageTicks)];
  if (page) return paintPage(brush, page, ticks % pageTicks, width / 2, y + 4);
  const since = ticks - story.length * pageTicks;
  const style = { align: 'centre', hasShadow: true } as const;
  if (since >= castTicks) {
    const alpha = progress(since, castTicks, castTicks + 40);
    brush.text('The end', width / 2, y + 4, { ...style, scale: 3, colour, alpha });
    return brush.text('Thank you for playing', width / 2, y + 34, { ...style, alpha });
  }
  cast.forEach(({ picture, name }, index) => {
    const x = (width * (index + 1)) / (cast.length + 1);
    const alpha = progress(since, 35 * index, 35 * index + 15) - progress(since, castTicks - 20, castTicks);
    brush.sprite(picture, x, y + 16, { isCentred: true, scale: 2, alpha });
    brush.text(name, x, y + 38, { ...style, colour, alpha });
  });
}

/** Three at a time, somewhere in the top `height` pixels. */
export function paintFireworks(brush: Brush, ticks: number, width: number, height: number): void {
  for (let rocket = 0; rocket < 3; rocket++) {
    const own = ticks + (rocket * fireworkTicks) / 3;
    const random = createRandom(3 * Math.floor(own / fireworkTicks) + rocket);
    const [x, y] = [20 + nextInteger(random, width - 40), 20 + nextInteger(random, height - 40)];
    const colour = pick(random, fireworkColours);
    const age = (own % fireworkTicks) / fireworkTicks;
    for (let spark = 0; spark < 24; spark++) {
      const radius = (spark % 2 ? 24 : 14) * (1 - (1 - age) ** 3);
      const angle = (spark * Math.PI) / 12;
      const size = age < 0.5 ? 2 : 1;
      brush.rectangle(
        colour,
        x + radius * Math.cos(angle),
        y + radius * Math.sin(angle) + 10 * age ** 2,
        size,
        size,
        1 - age ** 3,
      );
    }
  }
}
