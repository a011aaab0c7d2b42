import type { Point } from '../grid/direction';
import { distanceAt } from '../grid/distance-field';
import { pressureOf, strategyFor } from './pressure';
import { routesTo } from './routes';
import { enemyCount, enemyEntries, enemyQueue, playerEntries } from './stage';
import type { State } from './state';
import { addTank, overlap, pixelOf } from './tanks';
import { allTiles } from './terrain';

const enemyEntryTicks = 56;
const playerEntryTicks = 32;
const entryShieldTicks = 192;
const carrierNumbers = [4, 11, 18];

function isVacant(state: State, tile: Point): boolean {
  return !state.tanks.some((tank) => overlap(tank, pixelOf(tile)));
}

export function enterEnemy(state: State): void {
  if (state.nextEntryTicks > 0) state.nextEntryTicks--;
  if (state.nextEntryTicks > 0 || state.enemiesEntered >= enemyCount(state.stage)) return;
  const pressure = pressureOf(state);
  if (state.tanks.filter((tank) => tank.seat === null).length >= pressure.mostOnField) return;

  const turn = state.enemiesEntered % enemyEntries.length;
  const entry = [...enemyEntries.slice(turn), ...enemyEntries.slice(0, turn)].find((tile) =>
    isVacant(state, tile),
  );
  const kind = enemyQueue(state.stage)[state.enemiesEntered];
  if (!entry || !kind) return;
  const strategy = strategyFor(pressure, state.enemiesEntered);
  const isCarrier = carrierNumbers.includes(++state.enemiesEntered);
  if (isCarrier) state.pickup = null;
  addTank(state, {
    kind,
    seat: null,
    strategy,
    ...pixelOf(entry),
    isCarrier,
    entryTicks: enemyEntryTicks,
  });
  state.nextEntryTicks = pressure.entryTicks;
}

/** A player's tank whose entry is taken comes in at the nearest vacant place. */
export function enterPlayers(state: State): void {
  for (const [seat, player] of state.players.entries()) {
    if (player.lives <= 0 || state.tanks.some((tank) => tank.seat === seat)) continue;
    if (player.returnTicks > 0 && --player.returnTicks > 0) continue;
    const { open } = routesTo(state.terrain, playerEntries.slice(seat, seat + 1));
    const [place] = allTiles
      .filter((tile) => distanceAt(open, tile) < Infinity && isVacant(state, tile))
      .sort((a, b) => distanceAt(open, a) - distanceAt(open, b));
    if (!place) continue;
    addTank(state, {
      kind: 'keeper',
      seat,
      strategy: player.strategy,
      ...pixelOf(place),
      entryTicks: playerEntryTicks,
      shieldTicks: entryShieldTicks,
    });
  }
}
