import { can } from '@shared/places/place';
import { noUndo } from '@shared/servers/address';
import type { Side } from '@shared/sync/comparison';
import { type Plan, type Tally, type Totals, emptySideOf, totalsOf } from '@shared/sync/plan';
import { describeHidden } from '@shared/sync/words';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { describeOverwriting } from '@shared/transfer/phrases';
import { platform, request } from '../app/ipc';
import { confirm } from '../ui/questions';
import type { Compared } from './use-comparison';

const amount = ({ count, bytes }: Tally) => `${plural(count, 'item')} (${formatBytes(bytes)})`;

export async function confirmSync(
  roots: Record<Side, string>,
  compared: Compared,
  plan: Plan,
  totals: Totals,
): Promise<boolean> {
  const { trash, overwrites, overwritesNewer, problems } = totals;
  const sides = ['right', 'left'] as const;
  const emptySide = emptySideOf(compared);
  const receiving = overwrites > 0 ? sides.filter((side) => totals[side].count > 0) : [];
  const outlooks = await Promise.all(receiving.map((side) => request('transfer:backup-at', roots[side])));
  const outlook = outlooks.find(({ keepsOld }) => !keepsOld) ?? { keepsOld: true };
  const lines = [
    ...sides.map(
      (side) => totals[side].count > 0 && `Copy ${amount(totals[side])} to ${printable(roots[side])}.`,
    ),
    ...sides.map((side) => {
      const gone = compared.places
        ? totalsOf(
            compared.differences,
            plan.map((to) => (to === side ? to : undefined)),
          ).trash
        : side === 'right' && trash;
      if (!gone || gone.count === 0) return false;
      return can(compared.places?.[side], 'address')
        ? `Move ${amount(gone)} to the trash.`
        : `Delete ${amount(gone)} from ${printable(roots[side])}.`;
    }),
    problems > 0 && `Skip ${plural(problems, 'item')} that could not be compared.`,
    ...describeHidden(compared.hidden).map((words) => `Leave out ${words}.`),
  ];
  const warnings = [
    sides.some((side) => compared.places?.[side] === 'server' && plan.includes(side)) && noUndo,
    overwrites > 0 &&
      `${plural(overwrites, 'file')} will be overwritten${overwritesNewer > 0 ? `, ${formatCount(overwritesNewer)} by an older one` : ''}. ${printable(describeOverwriting(outlook, platform))}`,
    emptySide &&
      trash.count > 0 &&
      `No file was found in ${printable(roots[emptySide])}. Is its disk connected?`,
  ];
  const message = (
    <div className="sync-summary">
      {lines.map((line) => line && <p key={line}>{line}</p>)}
      {warnings.map(
        (line) =>
          line && (
            <p key={line} className="sync-warning">
              {line}
            </p>
          ),
      )}
    </div>
  );
  return confirm(
    'Sync the folders?',
    message,
    'Sync',
    trash.count + overwritesNewer > 0 ? 'danger' : 'primary',
  );
}
