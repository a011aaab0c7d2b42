import type { Side } from '@shared/sync/comparison';
import type { Tally, Totals } from '@shared/sync/plan';
import { formatBytes, formatCount, plural, printable } from '@shared/text/format';
import { describeOverwriting } from '@shared/transfer/phrases';
import { platform, request } from '../app/ipc';
import { confirm } from '../ui/questions';
import type { Compared } from './use-comparison';

const amount = ({ count, bytes }: Tally) => `${plural(count, 'item')} (${formatBytes(bytes)})`;

export async function confirmSync(
  roots: Record<Side, string>,
  compared: Compared,
  totals: Totals,
): Promise<boolean> {
  const { trash, overwrites, overwritesNewer, problems } = totals;
  const sides = ['right', 'left'] as const;
  const emptySide = sides.find(
    (side) => compared.equalCount === 0 && !compared.differences.some((item) => item[side]),
  );
  const receiving = overwrites > 0 ? sides.filter((side) => totals[side].count > 0) : [];
  const outlooks = await Promise.all(receiving.map((side) => request('transfer:backup-at', roots[side])));
  const outlook = outlooks.find(({ keepsOld }) => !keepsOld) ?? { keepsOld: true };
  const lines = [
    ...sides.map(
      (side) => totals[side].count > 0 && `Copy ${amount(totals[side])} to ${printable(roots[side])}.`,
    ),
    trash.count > 0 && `Move ${amount(trash)} to the trash.`,
    problems > 0 && `Skip ${plural(problems, 'item')} that could not be compared.`,
  ];
  const warnings = [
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
