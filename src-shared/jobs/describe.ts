import { formatBytes, formatCount, formatDuration, plural } from '../text/format';
import { type JobSnapshot, isOnlyCounting } from './job';

/** The figures beside a progress bar, in the window and in a terminal. */
export function describeProgress({
  kind,
  progress,
  status,
  bytesPerSecond,
  secondsLeft,
}: JobSnapshot): string {
  const { bytesDone, bytesTotal, filesDone, filesTotal, totalIsFinal } = progress;
  if (isOnlyCounting(progress)) return `${plural(filesDone, 'file')} so far`;
  const parts: string[] = [];
  if (bytesTotal > 0)
    parts.push(`${formatBytes(bytesDone)} of ${formatBytes(bytesTotal)}${totalIsFinal ? '' : ' so far'}`);
  if (status === 'running') {
    if (bytesPerSecond > 0) parts.push(`${formatBytes(bytesPerSecond)}/s`);
    if (!totalIsFinal) parts.push('still counting');
    else if (secondsLeft !== undefined) parts.push(`${formatDuration(Math.ceil(secondsLeft) * 1000)} left`);
  }
  // An analysis counts steps of its own in the file counters.
  if (filesTotal > 0 && kind !== 'analyse')
    parts.push(`${formatCount(filesDone)} of ${plural(filesTotal, 'file')}`);
  return parts.join(' · ');
}
