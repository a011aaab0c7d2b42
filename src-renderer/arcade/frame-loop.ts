import { TickClock } from '@shared/games/arcade/tick-clock';

interface Played {
  readonly isRunning: () => boolean;
  readonly speed: () => number;
  readonly tick: () => void;
  readonly draw: () => void;
}

/** Turns the screen's frames into ticks, and asks for no frame while nothing runs. */
export class FrameLoop {
  private readonly clock = new TickClock();
  private request: number | undefined;

  constructor(private readonly played: Played) {}

  /** Call it whenever `isRunning` may have changed. */
  schedule(): void {
    if (this.played.isRunning()) this.request ??= requestAnimationFrame((nowMs) => this.frame(nowMs));
    else {
      if (this.request !== undefined) cancelAnimationFrame(this.request);
      this.request = undefined;
      this.clock.stop();
    }
  }

  private frame(nowMs: number): void {
    const { isRunning, speed, tick, draw } = this.played;
    this.request = undefined;
    const ticks = this.clock.ticksDue(nowMs, speed());
    for (let count = 0; count < ticks && isRunning(); count++) tick();
    if (ticks > 0) draw();
    this.schedule();
  }
}
