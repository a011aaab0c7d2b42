import { isHorizontal, opposites, vectors, type Point } from '../grid/direction';
import { distanceAt } from '../grid/distance-field';
import { centreOf, neighbour, samePoint, tileIndex, tileOf } from './geometry';
import { mazeIn, type Ghost, type State } from './state';
import { homewardTurn, huntingTurn, targetOf } from './targeting';

/** The tile whose centre the ghost reaches next. */
function nextCentreTile(ghost: Ghost): Point {
  const tile = tileOf(ghost);
  const axis = isHorizontal(ghost.direction) ? 'x' : 'y';
  const isPast = (ghost[axis] - centreOf(tile)[axis]) * vectors[ghost.direction][axis] >= 0;
  return isPast ? neighbour(tile, ghost.direction) : tile;
}

function homewardRoute(state: State, ghost: Ghost): Point[] {
  const maze = mazeIn(state);
  let tile = samePoint(ghost, centreOf(tileOf(ghost))) ? tileOf(ghost) : nextCentreTile(ghost);
  const route = [tile];
  while (distanceAt(maze.wayHome, tile) > 0) route.push((tile = neighbour(tile, homewardTurn(maze, tile))));
  return route;
}

/**
 * The tiles that a ghost will pass if its target stays where it is: up to the target, or until it starts
 * to circle. A frightened ghost has no route, nor has one in the house.
 */
export function routeOf(state: State, ghost: Ghost): Point[] {
  if (ghost.activity === 'returning') return homewardRoute(state, ghost);
  if (ghost.activity !== 'roaming' || ghost.isFrightened) return [];
  const maze = mazeIn(state);
  const target = targetOf(state, ghost);
  let tile = nextCentreTile(ghost);
  let heading = ghost.mustReverse ? opposites[ghost.direction] : ghost.plannedTurn;
  const route = [tile];
  const turnsTaken = new Set<string>();
  while (!samePoint(tile, target) && !turnsTaken.has(`${tileIndex(tile)} ${heading}`)) {
    turnsTaken.add(`${tileIndex(tile)} ${heading}`);
    route.push((tile = neighbour(tile, heading)));
    heading = huntingTurn(maze, tile, heading, target);
  }
  return route;
}
