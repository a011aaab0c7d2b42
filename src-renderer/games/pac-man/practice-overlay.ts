// What practice mode reveals: each ghost's target, its route there, and how the target comes about.
import type { Point } from '@shared/games/grid/direction';
import { centreOf, screenHeight, screenWidth, tileOf, tilePixels } from '@shared/games/pac-man/geometry';
import { waveTicks } from '@shared/games/pac-man/levels';
import { routeOf } from '@shared/games/pac-man/route';
import {
  boardOf,
  ghostNames,
  ghostsOf,
  type Ghost,
  type GhostName,
  type State,
} from '@shared/games/pac-man/state';
import { clydeShyTiles, isScattering, targetOf } from '@shared/games/pac-man/targeting';
import { ticksPerSecond } from '@shared/games/rules';
import { drawnOnce, fill, paintPicture, textPicture, type Pen } from '../../arcade/pixel-art';
import { cast } from './ghost-art';
import { mazeHeight, mazeTop } from './layout';

const markerPixels = 9;

/** Pixels drawn and skipped, so that routes differ by more than colour. */
const dashes: Readonly<Record<GhostName, number[]>> = {
  blinky: [],
  pinky: [5, 2],
  inky: [1, 2],
  clyde: [3, 4],
};

/** The corner of its target where each ghost's initial goes, so that none hides Gulp or another initial. */
const markerCorners = { blinky: [1, -1], pinky: [-1, -1], inky: [1, 1], clyde: [-1, 1] } as const;

const markerPicture = drawnOnce((name: GhostName) =>
  paintPicture(markerPixels, markerPixels, (pen) => {
    fill(pen, cast[name].colours.b, 1, 0, markerPixels - 2, markerPixels);
    fill(pen, cast[name].colours.b, 0, 1, markerPixels, markerPixels - 2);
    pen.drawImage(textPicture(cast[name].name.charAt(0), '#000'), 2, 1);
  }),
);

function drawRoute(pen: Pen, ghost: Ghost, route: readonly Point[]): void {
  // Each ghost has a lane of its own, clear of the dots, so that shared stretches show all who use them.
  const lane = [-2.5, 2.5, -4.5, 4.5][ghostNames.indexOf(ghost.name)] ?? 0;
  const points = [ghost, ...route.map(centreOf)].reverse();
  pen.setLineDash(dashes[ghost.name]);
  pen.lineDashOffset = 0.5;
  pen.beginPath();
  points.forEach(({ x, y }, index) => {
    const isThroughTunnel = Math.abs(x - (points[index - 1]?.x ?? x)) > screenWidth / 2;
    if (isThroughTunnel) pen.moveTo(x + lane, y + lane);
    else pen.lineTo(x + lane, y + lane);
  });
  pen.stroke();
}

/** Ogle aims at the far end of a line from Fang; Cowl gives up inside a circle round Gulp. */
function drawReasoning(pen: Pen, state: State, ghost: Ghost): void {
  pen.setLineDash([2, 2]);
  pen.globalAlpha = 0.55;
  pen.beginPath();
  if (ghost.name === 'inky')
    for (const { x, y } of [tileOf(state.round.ghosts.blinky), targetOf(state, ghost)].map(centreOf))
      pen.lineTo(x, y);
  const middle = centreOf(tileOf(state.round.pacMan));
  if (ghost.name === 'clyde') pen.arc(middle.x, middle.y, clydeShyTiles * tilePixels, 0, 2 * Math.PI);
  pen.stroke();
  pen.globalAlpha = 1;
}

/** A target beyond the maze is shown at its edge. */
function drawMarker(pen: Pen, name: GhostName, target: Point): void {
  const within = (centre: number, size: number, limit: number) =>
    Math.max(0, Math.min(Math.floor(centre - size / 2), limit - size));
  const { x, y } = centreOf(target);
  const [sideX, sideY] = markerCorners[name];
  pen.setLineDash([]);
  pen.strokeStyle = cast[name].colours.b;
  pen.strokeRect(
    within(x, tilePixels, screenWidth) + 0.5,
    mazeTop + within(y - mazeTop, tilePixels, mazeHeight) + 0.5,
    7,
    7,
  );
  pen.drawImage(
    markerPicture(name),
    within(x + sideX * markerPixels, markerPixels, screenWidth),
    mazeTop + within(y - mazeTop + sideY * markerPixels, markerPixels, mazeHeight),
  );
}

export function drawPracticeOverlay(pen: Pen, state: State): void {
  pen.clearRect(0, 0, screenWidth, screenHeight);
  const steering = ghostsOf(state)
    .map((ghost) => ({ ghost, route: routeOf(state, ghost) }))
    .filter(({ route }) => route.length > 0);
  for (const { ghost, route } of steering) {
    pen.strokeStyle = cast[ghost.name].colours.b;
    drawRoute(pen, ghost, route);
    if (ghost.activity === 'roaming' && !isScattering(state)) drawReasoning(pen, state, ghost);
  }
  for (const { ghost } of steering) drawMarker(pen, ghost.name, targetOf(state, ghost));
}

/** What the ghosts are doing, and for how many more seconds: 'Scatter 4'. */
export function describeWave(state: State): string {
  const { frightTicksLeft, wave, waveTicks: elapsedTicks } = state.round;
  const seconds = (ticks: number) => Math.ceil(ticks / ticksPerSecond);
  if (frightTicksLeft > 0) return `Fright ${seconds(frightTicksLeft)}`;
  const lengthTicks = waveTicks(boardOf(state).level)[wave];
  if (lengthTicks === undefined) return 'Chase';
  return `${isScattering(state) ? 'Scatter' : 'Chase'} ${seconds(lengthTicks - elapsedTicks)}`;
}
