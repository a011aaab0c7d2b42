// How a ball flies. Its box is swept along its path, so no speed can carry it through anything: it stops at the
// first surface, is reflected there, and spends the rest of the tick on its new course.
import { ticksPerSecond } from '../rules';
import { bricksNear, cellBox } from './bricks';
import { type Ball, type Box, ballSize, boxAround, clamp, field, shiftedBossBox } from './state';

export interface Obstacles {
  readonly bricks: string;
  readonly hasBoss: boolean;
  readonly bossShift?: number;
  readonly vaus?: Box;
}

/** A number is the cell of a brick. */
export type Surface = number | 'side' | 'ceiling' | 'boss' | 'vaus';

interface Contact {
  readonly surface: Surface;
  readonly box: Box;
  /** As a share of the move. */
  readonly time: number;
  readonly isSideways: boolean;
  /** How much of the ball's edge lies against the face. */
  readonly overlap: number;
}

const tolerance = 1e-7;
const maxContactsPerTick = 8;
const far = 10_000;
const walls: readonly (readonly [Surface, Box])[] = [
  ['side', { left: -far, top: -far, right: field.wall, bottom: far }],
  ['side', { left: field.width - field.wall, top: -far, right: far, bottom: far }],
  ['ceiling', { left: -far, top: -far, right: far, bottom: field.wall }],
];

/** Rounded, since engines may differ in a sine's last bit, and a replay must not. */
export function sine(degrees: number): number {
  return Math.round(Math.sin((degrees * Math.PI) / 180) * 1e6) / 1e6;
}

/** Units a tick. */
function velocityOf({ heading, speed }: Ball): { dx: number; dy: number } {
  return { dx: (sine(heading) * speed) / ticksPerSecond, dy: (sine(heading - 90) * speed) / ticksPerSecond };
}

function normalised(heading: number): number {
  return heading > 180 ? heading - 360 : heading <= -180 ? heading + 360 : heading;
}

export function isFalling({ heading }: Ball): boolean {
  return Math.abs(heading) > 90;
}

const flattestDegrees = 75;

/** Turns a heading, but never so flat that the ball would take ages to come down. */
export function turned(heading: number, degrees: number): number {
  const wanted = normalised(heading + degrees);
  const fromUp = Math.abs(wanted);
  const allowed =
    Math.abs(heading) > 90 ? Math.max(fromUp, 180 - flattestDegrees) : Math.min(fromUp, flattestDegrees);
  return Math.sign(wanted) * allowed;
}

/** The heading off the Vaus, for a ball that lands `offset` right of its centre. */
export function reboundHeading(offset: number, width: number): number {
  return Math.sign(offset) * clamp((Math.abs(offset) / width) * 120, 23, 57);
}

/** When a span moving by `delta` begins and ends overlapping another. */
function overlapTimes(low: number, high: number, delta: number, otherLow: number, otherHigh: number) {
  if (delta > 0) return [(otherLow - high) / delta, (otherHigh - low) / delta] as const;
  if (delta < 0) return [(otherHigh - low) / delta, (otherLow - high) / delta] as const;
  return high > otherLow + tolerance && low < otherHigh - tolerance
    ? ([-far, far] as const)
    : ([far, -far] as const);
}

function contactWith(ball: Box, dx: number, dy: number, surface: Surface, box: Box): Contact | undefined {
  const [enterX, leaveX] = overlapTimes(ball.left, ball.right, dx, box.left, box.right);
  const [enterY, leaveY] = overlapTimes(ball.top, ball.bottom, dy, box.top, box.bottom);
  const time = Math.max(enterX, enterY);
  if (time < -tolerance || time > 1 || time >= Math.min(leaveX, leaveY) - tolerance) return undefined;
  const isSideways = enterX > enterY;
  const overlap = isSideways
    ? Math.min(ball.bottom + dy * time, box.bottom) - Math.max(ball.top + dy * time, box.top)
    : Math.min(ball.right + dx * time, box.right) - Math.max(ball.left + dx * time, box.left);
  return { surface, box, time: Math.max(0, time), isSideways, overlap };
}

/** The earliest contact. Of several at one instant, the primary one is that which the ball overlaps most. */
function firstContact(
  ball: Ball,
  dx: number,
  dy: number,
  { bricks, hasBoss, bossShift, vaus }: Obstacles,
): Contact | undefined {
  const box = boxAround(ball, ballSize);
  let first: Contact | undefined;
  function consider(surface: Surface, obstacle: Box): void {
    const contact = contactWith(box, dx, dy, surface, obstacle);
    if (!contact) return;
    const lead = first ? first.time - contact.time : 1;
    if (lead > tolerance || (lead >= -tolerance && contact.overlap > (first?.overlap ?? 0))) first = contact;
  }
  const path = boxAround(
    { x: ball.x + dx / 2, y: ball.y + dy / 2 },
    { width: ballSize.width + Math.abs(dx), height: ballSize.height + Math.abs(dy) },
  );
  for (const cell of bricksNear(bricks, path)) consider(cell, cellBox(cell));
  for (const [surface, wall] of walls) consider(surface, wall);
  if (hasBoss) consider('boss', shiftedBossBox(bossShift));
  if (vaus && dy > 0) consider('vaus', vaus);
  return first;
}

/**
 * Moves a ball for one tick. `touch` is called after each reflection, and may change the ball or what `obstacles`
 * gives; holding the ball ends its flight.
 */
export function fly(ball: Ball, obstacles: () => Obstacles, touch: (surface: Surface) => void): void {
  let share = 1;
  for (let contacts = 0; contacts < maxContactsPerTick && ball.heldAt === null; contacts++) {
    const velocity = velocityOf(ball);
    const [dx, dy] = [velocity.dx * share, velocity.dy * share];
    const contact = firstContact(ball, dx, dy, obstacles());
    ball.x += dx * (contact?.time ?? 1);
    ball.y += dy * (contact?.time ?? 1);
    if (!contact) return;
    // Set exactly against the face, so that rounding never leaves the ball inside.
    if (contact.isSideways)
      ball.x = dx > 0 ? contact.box.left - ballSize.width / 2 : contact.box.right + ballSize.width / 2;
    else ball.y = dy > 0 ? contact.box.top - ballSize.height / 2 : contact.box.bottom + ballSize.height / 2;
    ball.heading = normalised((contact.isSideways ? 0 : 180) - ball.heading);
    touch(contact.surface);
    share *= 1 - contact.time;
    if (share < 1e-4) return;
  }
}
