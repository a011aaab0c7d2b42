import { opposites } from '../grid/direction';
import { speedsIn } from './attack';
import { centreOf, doorstep, neighbour, samePoint, tileOf } from './geometry';
import { bobPixel, enterPixel, leavePixel } from './house';
import { elroyBoostPercent } from './levels';
import { earnPixels, movePixel } from './movement';
import { ghostsOf, isEyes, mazeIn, type Ghost, type PacManEvent, type State } from './state';
import { elroyStage, frightenedTurn, homewardTurn, huntingTurn, targetOf } from './targeting';

const eyesPercent = 160;
const housePercent = 40;
/** A warning flash is lit for this long, then dark for as long. */
const flashTicks = 14;
const mostFlashes = 5;

function speedPercent(state: State, ghost: Ghost): number {
  if (isEyes(ghost)) return eyesPercent;
  if (ghost.activity !== 'roaming') return housePercent;
  const speed = speedsIn(state);
  if (mazeIn(state).isTunnel(tileOf(ghost))) return speed.tunnel;
  if (ghost.isFrightened) return speed.frightened;
  return speed.ghost + (ghost.name === 'blinky' ? elroyStage(state) * elroyBoostPercent : 0);
}

/** At each tile's centre a ghost makes the turn it chose a tile ago, and chooses the next. */
function roamPixel(state: State, ghost: Ghost): void {
  movePixel(ghost, ghost.direction);
  const tile = tileOf(ghost);
  if (!samePoint(ghost, centreOf(tile))) return;
  ghost.direction = ghost.mustReverse ? opposites[ghost.direction] : ghost.plannedTurn;
  ghost.mustReverse = false;
  const next = neighbour(tile, ghost.direction);
  ghost.plannedTurn = ghost.isFrightened
    ? frightenedTurn(mazeIn(state), next, ghost.direction, state.round.random)
    : huntingTurn(mazeIn(state), next, ghost.direction, targetOf(state, ghost));
}

function returnPixel(state: State, ghost: Ghost): void {
  const tile = tileOf(ghost);
  movePixel(ghost, samePoint(ghost, centreOf(tile)) ? homewardTurn(mazeIn(state), tile) : ghost.direction);
  if (samePoint(ghost, doorstep)) ghost.activity = 'entering';
}

function stepOutside(ghost: Ghost): void {
  ghost.activity = 'roaming';
  ghost.direction = ghost.plannedTurn = ghost.mustReverse ? 'right' : 'left';
  ghost.mustReverse = false;
}

export function moveGhost(state: State, ghost: Ghost, events: PacManEvent[]): void {
  for (let pixels = earnPixels(ghost, speedPercent(state, ghost)); pixels > 0; pixels--) {
    switch (ghost.activity) {
      case 'waiting':
        bobPixel(ghost);
        break;
      case 'leaving':
        if (leavePixel(ghost)) stepOutside(ghost);
        break;
      case 'roaming':
        roamPixel(state, ghost);
        break;
      case 'returning':
        returnPixel(state, ghost);
        break;
      case 'entering':
        if (!enterPixel(ghost)) break;
        ghost.activity = ghost.name === 'blinky' ? 'leaving' : 'waiting';
        events.push({ type: 'ghost-revived', name: ghost.name });
        return;
    }
  }
}

/** Those outside turn round at the next tile; those inside will leave to the right. Eyes take no notice. */
export function orderReversal(state: State): void {
  for (const ghost of ghostsOf(state)) if (!isEyes(ghost)) ghost.mustReverse = true;
}

/** Whether frightened ghosts are white just now. A fright of one second has room for only three flashes. */
export function isFlashingWhite({ round }: State): boolean {
  const beatsLeft = Math.floor((round.frightTicksLeft - 1) / flashTicks);
  return round.frightTicksLeft > 0 && beatsLeft < 2 * mostFlashes && beatsLeft % 2 === 0;
}
