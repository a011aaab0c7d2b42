import type { Side } from './comparison';

export interface DateRule {
  /** FAT keeps dates in steps of 2 s. */
  readonly toleranceSeconds: number;
  /** FAT also keeps local time, so its dates move by an hour with daylight saving. */
  readonly ignoresHour: boolean;
}

const hourMs = 3_600_000;

/** Many programs copy dates to the millisecond only, so less than that is never a difference. */
export function newerOf(leftMs: number, rightMs: number, rule: DateRule): Side | undefined {
  const gapMs = Math.abs(leftMs - rightMs);
  const isClose = (ms: number) => ms < 1 || ms <= rule.toleranceSeconds * 1000;
  if (isClose(gapMs) || (rule.ignoresHour && isClose(Math.abs(gapMs - hourMs)))) return undefined;
  return leftMs > rightMs ? 'left' : 'right';
}

/** exFAT has the finest of the coarse steps. Between two finer dates, a gap is not the disk's doing. */
export function mayBeRounded(timeMs: number): boolean {
  return timeMs % 10 === 0;
}
