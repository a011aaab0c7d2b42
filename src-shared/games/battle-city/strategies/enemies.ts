/** The three enemy strategies. All drive the same tanks at the same speeds; only their decisions differ. */
import { directions, opposites, type Direction } from '../../grid/direction';
import { nextInteger, pick } from '../../random';
import { canFire } from '../shells';
import type { Command, State, Tank } from '../state';
import { activePlayerTanks, centreOf, pixelOf } from '../tanks';
import { cheapestPlan, type Plan } from './goals';
import {
  clearShot,
  firstWall,
  follow,
  incomingShell,
  isAtJunction,
  lineUp,
  obstacleTowards,
  openDirections,
} from './senses';

/** How long a tank waits behind another, and how long it stands for any reason, before it tries elsewhere. */
const queueTicks = 12;
const patienceTicks = 130;

function oneIn(state: State, chances: number): boolean {
  return nextInteger(state.random, chances) === 0;
}

function strayShot(state: State): boolean {
  return oneIn(state, 32);
}

function reconsider(state: State, tank: Tank): Plan | undefined {
  const plan = cheapestPlan(state, tank);
  tank.goal = plan?.goal ?? null;
  return plan;
}

/** Turns back only out of a dead end. */
function pickRoamDirection(state: State, tank: Tank): Direction {
  const open = openDirections(state, tank);
  const onwards = open.filter((direction) => direction !== opposites[tank.facing]);
  return pick(state.random, [onwards, open].find((choices) => choices.length > 0) ?? directions);
}

function startRoaming(state: State, tank: Tank, ticks: number): void {
  tank.roamTicks = ticks + nextInteger(state.random, ticks);
  tank.roamDirection = pickRoamDirection(state, tank);
}

function roam(state: State, tank: Tank): Direction {
  tank.roamTicks--;
  const isBlocked = tank.stillTicks > 0 && oneIn(state, 4);
  if (isBlocked || (isAtJunction(tank) && oneIn(state, 8)))
    tank.roamDirection = pickRoamDirection(state, tank);
  return tank.roamDirection;
}

function aimAtTarget(tank: Tank, plan: Plan): Direction | undefined {
  return plan.targets.flatMap((target) => lineUp(tank, centreOf(pixelOf(target))) ?? [])[0]?.direction;
}

/** Follows the plan, and steps aside when that would mean standing in a jam. */
function travel(state: State, tank: Tank, plan: Plan | undefined): Direction {
  if (tank.roamTicks > 0) return roam(state, tank);
  const direction = plan && (follow(plan.field, tank) ?? aimAtTarget(tank, plan));
  const isQueueing =
    direction && tank.stillTicks > queueTicks && obstacleTowards(state, tank, direction) === 'tank';
  if (direction && !isQueueing && tank.stillTicks < patienceTicks) return direction;
  startRoaming(state, tank, 32);
  return tank.roamDirection;
}

/** Easy: forgets its route for long spells, and never aims. */
export function drifter(state: State, tank: Tank): Command {
  const plan = reconsider(state, tank);
  if (tank.roamTicks === 0 && isAtJunction(tank) && tank.stillTicks === 0 && oneIn(state, 3)) {
    startRoaming(state, tank, 150);
  }
  return { direction: travel(state, tank, plan), fire: strayShot(state) };
}

/** Normal: keeps to its route but for short sorties, and is quick to fire on a player's tank straight ahead. */
export function raider(state: State, tank: Tank): Command {
  const plan = reconsider(state, tank);
  if (tank.roamTicks === 0 && isAtJunction(tank) && tank.stillTicks === 0 && oneIn(state, 8)) {
    startRoaming(state, tank, 70);
  }
  const direction = travel(state, tank, plan);
  const hasTarget = clearShot(state, tank, activePlayerTanks(state))?.direction === direction;
  return { direction, fire: hasTarget ? oneIn(state, 6) : strayShot(state) };
}

/** Hard: never strays, cuts through brick to save time, turns on players' tanks at its side and shoots shells down. */
export function hunter(state: State, tank: Tank): Command {
  const plan = reconsider(state, tank);
  if (canFire(state, tank) && tank.stillTicks < patienceTicks) {
    const threat = incomingShell(state, tank, 48) ?? clearShot(state, tank, activePlayerTanks(state));
    // The chance stands in for a reaction time, without which no one could win a duel.
    if (threat && oneIn(state, 5)) return { direction: threat.direction, fire: true };
  }
  const direction = travel(state, tank, plan);
  const wall = firstWall(state, tank, direction);
  const isWorthShooting = wall.isHome || (wall.isBrick && wall.distancePixels <= 24);
  return { direction, fire: isWorthShooting && oneIn(state, 12) };
}
