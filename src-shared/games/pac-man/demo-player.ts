// At each new tile it heads for the nearest prize, unless that way is a trap. It finds out by playing the rules
// on a copy of the game: a way is safe if some route from it is still alive a good many tiles later.
import { opposites, type Direction, type Point } from '../grid/direction';
import { distanceAt, distanceField, type DistanceField } from '../grid/distance-field';
import { Button, noInput, type DemoPlayer, type Input } from '../rules';
import { fruitSpot, neighbour, samePoint, screenGrid, tileOf } from './geometry';
import { pacManRules } from './rules';
import { boardOf, ghostsOf, hasFood, mazeIn, playerOf, type State } from './state';

const horizonTiles = 18;
/** For each first move, so that no tick takes long. */
const mostTilesTried = 150;
/** Ticks of fright that make it worth walking one more tile after a ghost. */
const frightTicksPerTile = 20;
const fruitDetourTiles = 20;

const holding = (direction: Direction): Input => ({ pads: [Button[direction], 0] });

/** Copies what a chase changes; `structuredClone` would take longer than the search. */
function copyOf(state: State): State {
  const { round } = state;
  const { blinky, pinky, inky, clyde } = round.ghosts;
  const board = boardOf(state);
  const ownBoard = { ...board, food: [...board.food], dotsCounted: { ...board.dotsCounted } };
  return {
    ...state,
    turn: 0,
    attack: state.attack && { ...state.attack },
    players: [{ ...playerOf(state), board: ownBoard }],
    round: {
      ...round,
      pacMan: { ...round.pacMan },
      random: { ...round.random },
      ghosts: { blinky: { ...blinky }, pinky: { ...pinky }, inky: { ...inky }, clyde: { ...clyde } },
    },
  };
}

function distancesToPrize(state: State): DistanceField {
  const { round } = state;
  const maze = mazeIn(state);
  const fieldTo = (goals: Point[]) => distanceField(screenGrid, goals, (x, y) => maze.isOpen({ x, y }));
  const prey = ghostsOf(state).filter(({ isFrightened, activity }) => isFrightened && activity === 'roaming');
  const detours: [Point[], number][] = [
    [prey.map(tileOf), round.frightTicksLeft / frightTicksPerTile],
    [round.fruitTicksLeft > 0 ? [tileOf(fruitSpot)] : [], fruitDetourTiles],
  ];
  for (const [goals, mostTiles] of detours) {
    const field = goals.length > 0 ? fieldTo(goals) : undefined;
    if (field && distanceAt(field, tileOf(round.pacMan)) <= mostTiles) return field;
  }
  return fieldTo(maze.corridors.filter((tile) => hasFood(boardOf(state), tile)));
}

/** Towards the prize first; between equals, not back. */
function exitsByPromise(state: State, prizes: DistanceField): Direction[] {
  const { pacMan } = state.round;
  const tile = tileOf(pacMan);
  const cost = (exit: Direction) =>
    distanceAt(prizes, neighbour(tile, exit)) + (exit === opposites[pacMan.direction] ? 0.5 : 0);
  return mazeIn(state)
    .exits(tile)
    .toSorted((one, other) => cost(one) - cost(other));
}

/** How many tiles, up to the horizon, he can last if he starts this way and never turns back. */
function tilesSurvived(start: State, firstMove: Direction, prizes: DistanceField): number {
  let tilesTried = 0;
  const search = (state: State, direction: Direction, tiles: number): number => {
    const from = tileOf(state.round.pacMan);
    const input = holding(direction);
    do pacManRules.step(state, input);
    while (state.phase === 'playing' && samePoint(tileOf(state.round.pacMan), from));
    while (state.phase === 'ghost-eaten') pacManRules.step(state, input);
    if (state.phase === 'caught' || ++tilesTried > mostTilesTried) return tiles;
    if (state.phase === 'cleared' || tiles + 1 === horizonTiles) return horizonTiles;
    const exits = exitsByPromise(state, prizes).filter((exit) => exit !== opposites[direction]);
    let best = tiles;
    for (const exit of exits)
      if (best < horizonTiles)
        best = Math.max(best, search(exits.length > 1 ? copyOf(state) : state, exit, tiles + 1));
    return best;
  };
  return search(copyOf(start), firstMove, 0);
}

function chooseDirection(state: State): Direction {
  const prizes = distancesToPrize(state);
  let best = { direction: state.round.pacMan.direction, tiles: -1 };
  for (const direction of exitsByPromise(state, prizes)) {
    const tiles = tilesSurvived(state, direction, prizes);
    if (tiles === horizonTiles) return direction;
    if (tiles > best.tiles) best = { direction, tiles };
  }
  return best.direction;
}

export function createDemoPlayer(): DemoPlayer<State> {
  let decidedAt: Point | undefined;
  let input = noInput;
  return (state) => {
    const tile = tileOf(state.round.pacMan);
    if (state.phase === 'playing' && !(decidedAt && samePoint(tile, decidedAt))) {
      decidedAt = tile;
      input = holding(chooseDirection(state));
    } else if (state.phase === 'ready') decidedAt = undefined;
    return input;
  };
}
