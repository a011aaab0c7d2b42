// A plan gives each difference a direction: the side that is to become like the other. Whether that is a copy, an
// overwrite or a removal follows from what the two sides have.
import { type Comparison, type Difference, type Side, otherSide } from './comparison';

/** Undefined leaves the difference as it is. */
export type Direction = Side | undefined;
export type Plan = readonly Direction[];

export const syncModes = [
  'update-right',
  'update-left',
  'both',
  'mirror-right',
  'mirror-left',
  'none',
] as const;
export type SyncMode = (typeof syncModes)[number];

/** To replace is to trash something of another kind, and then copy. */
export type Effect = 'none' | 'copy' | 'overwrite' | 'replace' | 'trash';

export function effectOf(difference: Difference, to: Direction): Effect {
  if (!to || difference.problem !== undefined) return 'none';
  const [incoming, existing] = [difference[otherSide(to)], difference[to]];
  if (!incoming) return 'trash';
  if (incoming.kind === 'special') return 'none';
  if (!existing) return 'copy';
  return incoming.kind === existing.kind ? 'overwrite' : 'replace';
}

export const brings = (effect: Effect) => effect !== 'none' && effect !== 'trash';
export const removes = (effect: Effect) => effect === 'trash' || effect === 'replace';

/**
 * Makes the folders agree with their contents: one is made when anything is to be copied into it, and goes only
 * when all that it holds does.
 */
export function settle(differences: readonly Difference[], wanted: Plan): Plan {
  const plan = differences.map((difference, row) =>
    effectOf(difference, wanted[row]) === 'none' ? undefined : wanted[row],
  );
  for (let row = differences.length - 1; row >= 0; row--) {
    const folder = differences[row] as Difference;
    if (folder.below === 0 && !folder.isPartial) continue;
    const home: Side = folder.left?.kind === 'folder' ? 'left' : 'right';
    let isEmptied = !folder.isPartial;
    for (let child = row + 1; child <= row + folder.below; child += 1 + (differences[child]?.below ?? 0)) {
      if (plan[child] !== home) isEmptied = false;
      if (plan[child] === otherSide(home)) plan[row] = otherSide(home);
    }
    if (plan[row] === home && !isEmptied) plan[row] = undefined;
  }
  return plan;
}

function updateDirection({ left, right, newer }: Difference): Direction {
  if (left && right) return newer && otherSide(newer);
  return left ? 'right' : 'left';
}

export function planFor(differences: readonly Difference[], mode: SyncMode): Plan {
  const only = mode.endsWith('left') ? 'left' : 'right';
  let clashEnd = -1;
  const wanted = differences.map((difference, row): Direction => {
    if (mode === 'none') return undefined;
    if (mode.startsWith('mirror')) return only;
    // Filling a folder whose name a file has on the other side would cost that file, and an update removes nothing.
    if (difference.left && difference.right) clashEnd = Math.max(clashEnd, row + difference.below);
    const direction = row <= clashEnd && !difference.newer ? undefined : updateDirection(difference);
    return mode === 'both' || direction === only ? direction : undefined;
  });
  return settle(differences, wanted);
}

/** Gives each of `rows`, with all that is inside it, the direction that `choose` picks for it. */
export function redirect(
  differences: readonly Difference[],
  plan: Plan,
  rows: readonly number[],
  choose: (difference: Difference, now: Direction) => Direction,
): Plan {
  const wanted = [...plan];
  let end = 0;
  for (const row of rows) {
    const difference = differences[row];
    if (!difference || row < end) continue;
    end = row + 1 + difference.below;
    wanted.fill(choose(difference, plan[row]), row, end);
  }
  return settle(differences, wanted);
}

/** Steps through what can be done, starting with the copy. */
export function nextDirection(difference: Difference, now: Direction): Direction {
  const order = difference.left ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const possible = order.filter((side) => effectOf(difference, side) !== 'none');
  return possible[now ? possible.indexOf(now) + 1 : 0];
}

/** The form in which a plan crosses between processes. */
export const lettersOf = (plan: Plan): string => plan.map((direction) => direction?.[0] ?? '-').join('');

export function planFromLetters(letters: string): Plan {
  return Array.from(letters, (letter) => (letter === 'l' ? 'left' : letter === 'r' ? 'right' : undefined));
}

export interface Tally {
  count: number;
  bytes: number;
}

export function totalsOf(differences: readonly Difference[], plan: Plan) {
  const tally = (): Tally => ({ count: 0, bytes: 0 });
  const totals = {
    left: tally(),
    right: tally(),
    trash: tally(),
    untouched: 0,
    problems: 0,
    overwrites: 0,
    overwritesNewer: 0,
  };
  const add = (to: Tally, bytes = 0) => {
    to.count++;
    to.bytes += bytes;
  };
  for (const [row, difference] of differences.entries()) {
    const to = plan[row];
    const effect = effectOf(difference, to);
    if (difference.problem !== undefined) totals.problems++;
    else if (effect === 'none') totals.untouched++;
    if (!to) continue;
    if (brings(effect)) add(totals[to], difference[otherSide(to)]?.sizeBytes);
    if (removes(effect)) add(totals.trash, difference[to]?.sizeBytes);
    if (effect === 'overwrite') totals.overwrites++;
    if (effect === 'overwrite' && difference.newer === to) totals.overwritesNewer++;
  }
  return totals;
}

export type Totals = ReturnType<typeof totalsOf>;

/** The side on which nothing at all was found, as when its disk is not mounted. */
export function emptySideOf({ differences, equalCount }: Pick<Comparison, 'differences' | 'equalCount'>) {
  return (['right', 'left'] as const).find(
    (side) => equalCount === 0 && !differences.some((item) => item[side]),
  );
}
