import { dropPickup } from './pickups';
import { award } from './score';
import type { Event, State, Tank } from './state';
import { centreOf, enemyTraits } from './tanks';

const partnerStunTicks = 267;
const returnTicks = 60;
const jammedGunTicks = 90;

/** Applies a hit by the player in `bySeat`, or by an enemy. Returns what saved the tank, if it survived. */
export function damage(
  state: State,
  tank: Tank,
  bySeat: number | null,
  events: Event[],
): 'shield' | 'armour' | null {
  if (tank.shieldTicks > 0) return 'shield';
  if (tank.seat !== null && bySeat !== null) {
    // Not renewed while it lasts, so that a partner cannot be held for ever.
    tank.stunTicks ||= partnerStunTicks;
    return 'armour';
  }
  if (tank.isCarrier) dropPickup(state, events);
  tank.isCarrier = false;
  // Otherwise a heavy tank wins nearly every duel, and the late stages, which are full of them, are a wall.
  if (state.mode) tank.reloadTicks = jammedGunTicks;
  if (--tank.hitsLeft > 0) return 'armour';

  state.tanks = state.tanks.filter((other) => other !== tank);
  const points = tank.kind === 'keeper' ? 0 : enemyTraits[tank.kind].points;
  events.push({ type: 'destroyed', at: centreOf(tank), kind: tank.kind, points });
  const player = state.players[tank.seat ?? bySeat ?? -1];
  if (!player) return null;
  if (tank.kind === 'keeper') {
    if (state.mode !== 'practice') player.lives--;
    player.pearls = 0;
    player.returnTicks = returnTicks;
  } else {
    player.kills[tank.kind]++;
    award(player, points, events);
  }
  return null;
}
