import {
  type Event,
  type Point,
  type State,
  addPoints,
  bossShotSize,
  boxAround,
  field,
  overlaps,
  vausBox,
  vausTop,
} from './state';

const bossMouth: Point = { x: field.width / 2, y: 258 };
const bossHitPoints = 1000;
const shotUnitsPerTick = 5;
const shotsPerVolley = 5;
/** 400 ms */
const ticksBetweenShots = 24;
/** A cycle is the rest, then the volley. */
export const bossRestTicks = 120;
const cycleTicks = bossRestTicks + (shotsPerVolley - 1) * ticksBetweenShots;

export function hitBoss(state: State, { x, y }: Point, events: Event[]): void {
  if (!state.boss || state.boss.health === 0) return;
  state.boss.health--;
  events.push({ kind: 'boss-hit', x, y });
  addPoints(state, bossHitPoints, events);
}

/** Returns whether a shot has struck the Vaus. */
export function moveBoss(state: State, events: Event[]): boolean {
  const { boss } = state;
  if (!boss || state.isServing) return false;
  const volleyTicks = ++boss.fireTicks - bossRestTicks;
  boss.fireTicks %= cycleTicks;
  if (volleyTicks >= 0 && volleyTicks % ticksBetweenShots === 0) {
    const [across, down] = [state.vaus.x - bossMouth.x, vausTop - bossMouth.y];
    const share = shotUnitsPerTick / Math.sqrt(across * across + down * down);
    boss.shots.push({ ...bossMouth, dx: across * share, dy: down * share });
    events.push({ kind: 'boss-fired' });
  }
  for (const shot of boss.shots) {
    shot.x += shot.dx;
    shot.y += shot.dy;
  }
  boss.shots = boss.shots.filter((shot) => shot.y < field.height);
  return boss.shots.some((shot) => overlaps(boxAround(shot, bossShotSize), vausBox(state)));
}
