import { ticksPerSecond } from '../rules';

/** After a stall the game loses time rather than rushing ahead unseen. */
const longestFrameMs = 100;

/** Turns the times of screen frames, at any rate, into whole ticks. */
export class TickClock {
  private lastMs: number | undefined;
  private owedTicks = 0;

  /** Time that passes before the next frame does not count. */
  stop(): void {
    this.lastMs = undefined;
  }

  ticksDue(nowMs: number, speed = 1): number {
    const elapsedMs = Math.min(longestFrameMs, nowMs - (this.lastMs ?? nowMs));
    const elapsedTicks = (elapsedMs * speed * ticksPerSecond) / 1000;
    this.lastMs = nowMs;
    this.owedTicks += elapsedTicks;
    // On a 60 Hz screen, jitter would otherwise give some frames two ticks and others none.
    const isInStep = Math.abs(elapsedTicks - 1) < 0.25 && Math.abs(this.owedTicks - 1) < 0.75;
    const ticks = isInStep ? 1 : Math.max(0, Math.round(this.owedTicks));
    this.owedTicks -= ticks;
    return ticks;
  }
}
