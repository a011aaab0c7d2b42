import { twoDigits } from '@shared/text/format';

/** "1:05" */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(Math.floor(seconds % 60))}`;
}
