/**
 * The tank that the computer drives: the ally, and the player of the title screen's demo. It only reads the state
 * and draws no random numbers, so its commands can be recorded and replayed like anyone's.
 */
import { directions, moved, type Direction } from '../../grid/direction';
import { cheaperRoute, routesTo, routesToAttack, type Route } from '../routes';
import { canFire, hitReachPixels, isWithin } from '../shells';
import { idle, type Command, type State, type Tank } from '../state';
import { activeEnemies, activePlayerTanks, centreOf, speedOf, tileOf } from '../tanks';
import { baseTile, stopsShells, tileUnder } from '../terrain';
import {
  clearShot,
  firstWall,
  follow,
  incomingShell,
  lineUp,
  obstacleTowards,
  openDirections,
  placeAfterTurn,
  type Sighting,
} from './senses';

const breachCostTiles = 6;
const rangeTiles = 8;
const dangerTiles = 14;
const errandTiles = 22;
const foresightTicks = 24;
const patienceTicks = 120;

function tilesFromBase(tank: Tank): number {
  const { x, y } = tileOf(tank);
  return Math.abs(x - baseTile.x) + Math.abs(y - baseTile.y);
}

/** Fires towards home only when the target is too close to miss, and never through a partner. */
function isSafe(state: State, tank: Tank, { direction, distancePixels }: Sighting): boolean {
  if (distancePixels > 28 && firstWall(state, tank, direction).isHome) return false;
  return !activePlayerTanks(state).some((partner) => {
    const sighting = partner === tank ? undefined : lineUp(tank, centreOf(partner));
    return sighting?.direction === direction && sighting.distancePixels < distancePixels + 16;
  });
}

function shootAt(tank: Tank, { direction }: Sighting): Command {
  return { direction: tank.facing === direction ? null : direction, fire: true };
}

function chooseRoute(state: State, tank: Tank): Route | undefined {
  const from = tileOf(tank);
  const enemies = activeEnemies(state).sort((a, b) => tilesFromBase(a) - tilesFromBase(b));
  const isCalm = !enemies[0] || state.freezeTicks > 0 || tilesFromBase(enemies[0]) > dangerTiles;
  if (state.pickup && isCalm) {
    const routes = routesTo(state.terrain, [tileOf(state.pickup)]);
    const errandFor = (playerTank: Tank) => cheaperRoute(routes, tileOf(playerTank), breachCostTiles);
    const errand = errandFor(tank);
    const isPartnerNearer = activePlayerTanks(state).some(
      (playerTank) => errandFor(playerTank).cost < errand.cost,
    );
    if (errand.cost < errandTiles && !isPartnerNearer) return errand;
  }
  for (const enemy of enemies) {
    const routes = routesToAttack(state.terrain, [tileOf(enemy)], rangeTiles, false);
    const route = cheaperRoute(routes, from, breachCostTiles);
    if (route.cost < Infinity) return route;
  }
  return undefined;
}

/** Tries each open way in turn, a while at a time. */
function sidestep(state: State, tank: Tank): Direction | null {
  const open = openDirections(state, tank);
  return open[(state.phaseTicks >> 5) % open.length] ?? null;
}

/** Whether a shell now in the air will hit the tank soon if it drives that way, or stands. */
function isDoomed(state: State, tank: Tank, direction: Direction | null): boolean {
  const speed = direction && !obstacleTowards(state, tank, direction, 4) ? speedOf(tank) : 0;
  const start = centreOf(direction ? placeAfterTurn(tank, direction) : tank);
  return state.shells.some((shell) => {
    if (shell.seat !== null) return false;
    for (let ticks = 2; ticks <= foresightTicks; ticks += 2) {
      const place = moved(shell, shell.direction, shell.speed * ticks);
      if (stopsShells(tileUnder(state.terrain, place))) return false;
      if (isWithin(place, moved(start, direction ?? 'up', speed * ticks), hitReachPixels + 1)) return true;
    }
    return false;
  });
}

function attack(state: State, tank: Tank): Command {
  if (tank.stillTicks > patienceTicks) return { direction: sidestep(state, tank), fire: false };
  const target = clearShot(state, tank, activeEnemies(state));
  if (target && isSafe(state, tank, target)) return shootAt(tank, target);
  const route = chooseRoute(state, tank);
  if (!route) return idle;
  const direction = follow(route.field, tank);
  if (!direction) return { direction: tank.stillTicks > 20 ? sidestep(state, tank) : null, fire: false };
  const obstacle = obstacleTowards(state, tank, direction);
  if (obstacle === 'tank' && tank.stillTicks > 10) return { direction: sidestep(state, tank), fire: false };
  return { direction, fire: obstacle === 'wall' && !firstWall(state, tank, direction).isHome };
}

export function guard(state: State, tank: Tank): Command {
  const shell = canFire(state, tank) && incomingShell(state, tank, 64);
  if (shell && isSafe(state, tank, shell)) return shootAt(tank, shell);
  const command = attack(state, tank);
  if (tank.shieldTicks > foresightTicks || !isDoomed(state, tank, command.direction)) return command;
  const escape = [null, tank.facing, ...directions].find((direction) => !isDoomed(state, tank, direction));
  return escape === undefined ? command : { direction: escape, fire: false };
}

/** What the demo player presses for `seat`. */
export function demoCommand(state: State, seat = 0): Command {
  const tank = activePlayerTanks(state).find((playerTank) => playerTank.seat === seat);
  return tank ? guard(state, tank) : idle;
}
