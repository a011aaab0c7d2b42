import { isHorizontal, moved, vectors, type Point } from '../grid/direction';
import { damage } from './damage';
import type { Event, Shell, State, Tank } from './state';
import { centreOf, gunOf, pixelOf, tankPixels } from './tanks';
import {
  fieldPixels,
  Ground,
  isRingTile,
  baseTile,
  pieceAt,
  piecePixels,
  setPiece,
  setTile,
  stopsShells,
  tilePixels,
} from './terrain';

export const hitReachPixels = 10;
export const cancelReachPixels = 6;
/** Keeps a held fire key from emptying the gun into a wall every tick. */
const reloadTicks = 12;

export function canFire(state: State, tank: Tank): boolean {
  if (tank.reloadTicks > 0) return false;
  return state.shells.filter((shell) => shell.ownerId === tank.id).length < gunOf(state, tank).shellsInFlight;
}

export function fire(state: State, tank: Tank, events: Event[]): void {
  if (!canFire(state, tank)) return;
  const { speed, cutsRock } = gunOf(state, tank);
  const at = moved(centreOf(tank), tank.facing, tankPixels / 2 - 1);
  state.shells.push({ ownerId: tank.id, seat: tank.seat, ...at, direction: tank.facing, speed, cutsRock });
  tank.reloadTicks = reloadTicks;
  events.push({ type: 'fired', at, byPlayer: tank.seat !== null });
}

/** The two halves, of two pieces each, of the 16 px strip across a shell's path. */
function stripHalves(shell: Shell): Point[][] {
  const isAcross = isHorizontal(shell.direction);
  const depth = Math.floor((isAcross ? shell.x : shell.y) / piecePixels);
  const middle = 2 * Math.round((isAcross ? shell.y : shell.x) / tilePixels);
  const piece = (offset: number) =>
    isAcross ? { x: depth, y: middle + offset } : { x: middle + offset, y: depth };
  return [
    [piece(-2), piece(-1)],
    [piece(0), piece(1)],
  ];
}

function destroyBase(state: State, events: Event[]): void {
  // Once the last enemy is gone, a shell still in the air cannot take the victory back.
  if (!state.isLighthouseLit || state.phase !== 'battle') return;
  state.isLighthouseLit = false;
  events.push({ type: 'destroyed', at: centreOf(pixelOf(baseTile)), kind: 'lighthouse', points: 0 });
}

function strikeTerrain(state: State, shell: Shell, events: Event[]): boolean {
  const { terrain } = state;
  let struck: 'brick' | 'steel' | undefined;
  for (const half of stripHalves(shell)) {
    const contact = half.find(({ x, y }) => stopsShells(pieceAt(terrain, x, y)));
    if (!contact) continue;
    const ground = pieceAt(terrain, contact.x, contact.y);
    const tile = { x: contact.x >> 1, y: contact.y >> 1 };
    struck = ground === Ground.brick ? 'brick' : (struck ?? 'steel');
    if (ground === Ground.base) destroyBase(state, events);
    else if (ground === Ground.brick) {
      const deeper = shell.cutsRock ? half.map((piece) => moved(piece, shell.direction)) : [];
      for (const { x, y } of [...half, ...deeper]) {
        if (pieceAt(terrain, x, y) === Ground.brick) setPiece(terrain, x, y, Ground.sand);
      }
      if (shell.seat === null && isRingTile(tile.x, tile.y)) events.push({ type: 'alarm' });
    } else if (shell.cutsRock) setTile(terrain, tile.x, tile.y, Ground.sand);
  }
  if (struck) events.push(impact(shell, struck));
  return struck !== undefined;
}

function impact(shell: Shell, on: Extract<Event, { type: 'impact' }>['on']): Event {
  return { type: 'impact', at: { x: shell.x, y: shell.y }, on, byPlayer: shell.seat !== null };
}

export function isWithin(a: Point, b: Point, reachPixels: number): boolean {
  return Math.abs(a.x - b.x) < reachPixels && Math.abs(a.y - b.y) < reachPixels;
}

function strikeBorder(shell: Shell, events: Event[]): boolean {
  if (shell.x >= 0 && shell.x < fieldPixels && shell.y >= 0 && shell.y < fieldPixels) return false;
  events.push(impact(shell, 'steel'));
  return true;
}

function strikeTank(state: State, shell: Shell, events: Event[]): boolean {
  const target = state.tanks.find(
    (tank) =>
      tank.seat !== shell.seat && tank.entryTicks === 0 && isWithin(shell, centreOf(tank), hitReachPixels),
  );
  if (!target) return false;
  const survivedBy = damage(state, target, shell.seat, events);
  if (survivedBy) events.push(impact(shell, survivedBy));
  return true;
}

/** No shell flies more than one piece a tick, and two close by less than their reach, so none passes through. */
export function flyShells(state: State, events: Event[]): void {
  const spent = new Set<Shell>();
  for (const shell of state.shells) {
    shell.x += vectors[shell.direction].x * shell.speed;
    shell.y += vectors[shell.direction].y * shell.speed;
  }
  for (const shell of state.shells) {
    if (spent.has(shell)) continue;
    const met = state.shells.find(
      (other) => other.seat !== shell.seat && !spent.has(other) && isWithin(shell, other, cancelReachPixels),
    );
    if (met) {
      spent.add(met);
      events.push(impact(shell, 'shell'));
    }
    if (
      met ||
      strikeBorder(shell, events) ||
      strikeTerrain(state, shell, events) ||
      strikeTank(state, shell, events)
    ) {
      spent.add(shell);
    }
  }
  if (spent.size > 0) state.shells = state.shells.filter((shell) => !spent.has(shell));
}
