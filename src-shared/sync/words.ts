import { formatCount } from '../text/format';
import { kindWords } from '../transfer/phrases';
import type { Difference, Hidden } from './comparison';
import type { SyncMode } from './plan';

/** How the two sides differ, in a few words. */
export function describeDifference({ left, right, newer, problem }: Difference): string {
  if (problem !== undefined) return problem;
  if (!left || !right) return `Only on the ${left ? 'left' : 'right'}`;
  if (left.kind !== right.kind)
    return `The left is ${kindWords[left.kind]}, the right ${kindWords[right.kind]}`;
  return newer ? `The ${newer} is newer` : 'They differ, but neither is newer';
}

/** "3 equal, 2 hidden by the mask". */
export function describeUnlisted({ equalCount, hidden }: { equalCount: number; hidden: Hidden }): string {
  return [`${formatCount(equalCount)} equal`, ...describeHidden(hidden)].join(', ');
}

export function describeHidden({ mask, gitignore }: Hidden): string[] {
  return [
    ...(mask > 0 ? [`${formatCount(mask)} hidden by the mask`] : []),
    ...(gitignore > 0 ? [`${formatCount(gitignore)} hidden by .gitignore`] : []),
  ];
}

export const modeLabels: Readonly<Record<SyncMode, string>> = {
  both: 'Update both ways',
  'update-right': 'Update the right',
  'update-left': 'Update the left',
  'mirror-right': 'Mirror left to right',
  'mirror-left': 'Mirror right to left',
  none: 'Only what I choose',
};
