const windowMs = 3000;
const shortestSpanMs = 50;

/** A job's running time and recent rate. Its clock stands still while the job does. */
export class Speedometer {
  private earlierMs = 0;
  private runningSince: number | undefined;
  private readonly samples = [{ atMs: 0, bytes: 0 }];

  get elapsedMs(): number {
    return this.earlierMs + (this.runningSince === undefined ? 0 : performance.now() - this.runningSince);
  }

  setRunning(isRunning: boolean): void {
    this.earlierMs = this.elapsedMs;
    this.runningSince = isRunning ? performance.now() : undefined;
  }

  /** The rate over the last few seconds of running. */
  bytesPerSecond(bytes: number): number {
    const { samples, elapsedMs } = this;
    if (elapsedMs > (samples.at(-1)?.atMs ?? 0)) samples.push({ atMs: elapsedMs, bytes });
    while ((samples[1]?.atMs ?? Infinity) < elapsedMs - windowMs) samples.shift();
    const oldest = samples[0];
    if (!oldest || elapsedMs - oldest.atMs < shortestSpanMs) return 0;
    return Math.max(0, ((bytes - oldest.bytes) * 1000) / (elapsedMs - oldest.atMs));
  }
}
