import { UserError } from '../failure';

const running = 0;
const paused = 1;
const cancelled = 2;

export class CancelledError extends UserError {
  constructor() {
    super('cancelled', 'Cancelled.');
  }
}

/** The pause and cancel flag of one job. Every thread wraps the same buffer. */
export class JobControl {
  private readonly state: Int32Array<SharedArrayBuffer>;

  constructor(readonly buffer = new SharedArrayBuffer(4)) {
    this.state = new Int32Array(buffer);
  }

  get isPaused(): boolean {
    return Atomics.load(this.state, 0) === paused;
  }

  get isCancelled(): boolean {
    return Atomics.load(this.state, 0) === cancelled;
  }

  pause(): void {
    Atomics.compareExchange(this.state, 0, running, paused);
  }

  resume(): void {
    Atomics.compareExchange(this.state, 0, paused, running);
    Atomics.notify(this.state, 0);
  }

  cancel(): void {
    Atomics.store(this.state, 0, cancelled);
    Atomics.notify(this.state, 0);
  }

  /** For workers, once a chunk: blocks the thread while paused, and throws once cancelled. */
  checkpoint(): void {
    for (let state = Atomics.load(this.state, 0); state !== running; state = Atomics.load(this.state, 0)) {
      if (state === cancelled) throw new CancelledError();
      Atomics.wait(this.state, 0, paused);
    }
  }
}
