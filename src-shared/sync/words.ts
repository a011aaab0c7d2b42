import { kindWords } from '../transfer/phrases';
import type { Difference } from './comparison';

/** How the two sides differ, in a few words. */
export function describeDifference({ left, right, newer, problem }: Difference): string {
  if (problem !== undefined) return problem;
  if (!left || !right) return `Only on the ${left ? 'left' : 'right'}`;
  if (left.kind !== right.kind)
    return `The left is ${kindWords[left.kind]}, the right ${kindWords[right.kind]}`;
  return newer ? `The ${newer} is newer` : 'They differ, but neither is newer';
}
