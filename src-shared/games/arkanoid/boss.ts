import { phaseOf } from './boss-phases';
import { cellBox, empty, grid } from './bricks';
import {
  type Boss,
  type Box,
  type Event,
  type Point,
  type State,
  addPoints,
  ballSize,
  bossShotSize,
  boxAround,
  field,
  overlaps,
  shiftedBossBox,
  vausBox,
  vausTop,
} from './state';

const mouthY = 258;
const bossHitPoints = 1000;
const farthestShift = 160;
const shieldRow = 14;

/** A ball's sweep finds only what lies ahead of it, so nothing may appear or move where a ball is. */
function touchesBall({ balls }: State, box: Box): boolean {
  return balls.some((ball) => overlaps(boxAround(ball, ballSize), box));
}

function raiseShield(state: State, shield: string): void {
  const first = shieldRow * grid.columns;
  const row = shield
    .split('')
    .map((symbol, column) => (touchesBall(state, cellBox(first + column)) ? empty : symbol));
  state.bricks = state.bricks.slice(0, first) + row.join('') + state.bricks.slice(first + grid.columns);
}

export function hitBoss(state: State, { x, y }: Point, events: Event[]): void {
  const { boss } = state;
  if (!boss || boss.health === 0) return;
  const before = phaseOf(boss);
  boss.health--;
  events.push({ kind: 'boss-hit', x, y });
  addPoints(state, bossHitPoints, events);
  const phase = phaseOf(boss);
  if (phase === before) return;
  Object.assign(boss, { fireTicks: 0, shots: [] });
  if (phase.shield) raiseShield(state, phase.shield);
  events.push({ kind: 'boss-enraged' });
}

function swayBoss(state: State, boss: Boss): void {
  const { sway } = boss;
  if (!sway) return;
  const shift = sway.shift + sway.side * phaseOf(boss).swayUnitsPerTick;
  if (Math.abs(shift) > farthestShift) sway.side = shift > 0 ? -1 : 1;
  else if (!touchesBall(state, shiftedBossBox(shift))) sway.shift = shift;
}

function fire(state: State, boss: Boss, events: Event[]): void {
  const { restTicks, ticksBetweenSalvos, salvos, shotUnitsPerTick } = phaseOf(boss);
  const salvo = salvos[(++boss.fireTicks - restTicks) / ticksBetweenSalvos];
  boss.fireTicks %= restTicks + (salvos.length - 1) * ticksBetweenSalvos;
  if (!salvo) return;
  const mouth = { x: field.width / 2 + (boss.sway?.shift ?? 0), y: mouthY };
  for (const offset of salvo) {
    const [across, down] = [state.vaus.x + offset - mouth.x, vausTop - mouth.y];
    const share = shotUnitsPerTick / Math.sqrt(across * across + down * down);
    boss.shots.push({ ...mouth, dx: across * share, dy: down * share });
  }
  events.push({ kind: 'boss-fired' });
}

/** Returns whether a shot has struck the Vaus. */
export function moveBoss(state: State, events: Event[]): boolean {
  const { boss } = state;
  if (!boss || state.isServing) return false;
  swayBoss(state, boss);
  fire(state, boss, events);
  for (const shot of boss.shots) {
    shot.x += shot.dx;
    shot.y += shot.dy;
  }
  boss.shots = boss.shots.filter((shot) => shot.y < field.height);
  return boss.shots.some((shot) => overlaps(boxAround(shot, bossShotSize), vausBox(state)));
}
