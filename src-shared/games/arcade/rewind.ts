import { ticksPerSecond } from '../rules';
import type { Run } from './run';

const ticksBetweenSnapshots = 2;
const rewindSeconds = 30;

/** The recent past of a practice run. Its recorded inputs are not wound back, so it has no replay. */
export class Rewind {
  private readonly snapshots: { ticks: number; json: string }[] = [];

  remember({ ticks, state }: Run): void {
    if (ticks % ticksBetweenSnapshots !== 0) return;
    this.snapshots.push({ ticks, json: JSON.stringify(state) });
    if (this.snapshots.length > (rewindSeconds * ticksPerSecond) / ticksBetweenSnapshots)
      this.snapshots.shift();
  }

  stepBack(run: Run): void {
    const snapshot = this.snapshots.pop();
    if (!snapshot) return;
    run.state = JSON.parse(snapshot.json);
    run.ticks = snapshot.ticks;
    run.isReplayWhole = false;
  }
}
