import { enemyKinds, type State } from './state';

const openingTicks = 30;
const ticksPerCount = 6;
/** A row rests for this many counts before the next begins. */
const countsBetweenRows = 3;
/** A longer row, as after survival, counts several at a time. */
const mostCounts = 20;
const closingTicks = 150;

/** How far the tally has counted, from the time it has been up. */
export function readTally({ players, phaseTicks }: State) {
  let startTicks = openingTicks;
  const rows = enemyKinds.map((kind) => {
    const kills = Math.max(...players.map((player) => player.kills[kind]));
    const stride = Math.max(1, Math.ceil(kills / mostCounts));
    const most = Math.ceil(kills / stride);
    const elapsedTicks = phaseTicks - startTicks;
    const counted = Math.max(0, Math.floor(elapsedTicks / ticksPerCount));
    startTicks += (most + countsBetweenRows) * ticksPerCount;
    return {
      kind,
      isShown: elapsedTicks >= 0,
      isCounting: elapsedTicks % ticksPerCount === 0 && counted >= 1 && counted <= most,
      counts: players.map((player) => Math.min(counted * stride, player.kills[kind])),
    };
  });
  return { rows, totalTicks: startTicks, endTicks: startTicks + closingTicks };
}
