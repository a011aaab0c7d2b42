import { isHorizontal, vectors, type Direction } from '../grid/direction';
import { centreOf, neighbour, screenWidth, tileOf } from './geometry';
import type { Maze } from './maze';
import type { Actor, PacMan } from './state';

/** At this speed an actor moves exactly one pixel a tick. */
const onePixelPercent = 80;

/** How many whole pixels the actor moves in this tick. */
export function earnPixels(actor: Actor, speedPercent: number): number {
  const earned = actor.carry + speedPercent;
  actor.carry = earned % onePixelPercent;
  return Math.floor(earned / onePixelPercent);
}

export function movePixel(actor: Actor, direction: Direction): void {
  actor.direction = direction;
  actor.x = (actor.x + vectors[direction].x + screenWidth) % screenWidth;
  actor.y += vectors[direction].y;
}

/**
 * Pac-Man may turn anywhere within a junction's tile. Until he is back on the corridor's centre line he moves
 * on both axes at once, which is how cornering gains on the ghosts.
 */
export function walkPixel(pacMan: PacMan, maze: Maze): void {
  const tile = tileOf(pacMan);
  const centre = centreOf(tile);
  if (maze.isOpen(neighbour(tile, pacMan.wanted))) pacMan.direction = pacMan.wanted;
  const { direction } = pacMan;
  const [along, across] = isHorizontal(direction) ? (['x', 'y'] as const) : (['y', 'x'] as const);
  pacMan[across] += Math.sign(centre[across] - pacMan[across]);
  if (pacMan[along] === centre[along] && !maze.isOpen(neighbour(tile, direction))) return;
  movePixel(pacMan, direction);
  pacMan.pixelsWalked++;
}
