// The steps of a running operation. Each thread appends a step before it takes it, and says how it went with its
// next line. So after a kill, only each thread's last step is in doubt.
import { threadId } from 'node:worker_threads';
import { ifPossible } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import type { Intent } from './intents';
import { lineOf, recordsIn } from './lines';

type Line = [thread: number, number: number, wasLastTaken: 0 | 1, intents: readonly Intent[]];

let lineCount = 0;

/** A second name, which takes no room on a disk that is full. */
const gapsMark = (file: string) => `${file}-gaps`;

export function markGaps(file: string): void {
  ifPossible(() => fs.linkSync(native(file), native(gapsMark(file))));
}

/** A failure to write never stops the work. It is told once, and leaves a mark for a recovery. */
export class StepLog {
  private descriptor?: number;
  private hasFailed = false;
  /** How the last step went, until that has been written. */
  private wasTaken?: boolean;

  constructor(
    private readonly file: string,
    private readonly onFailure: () => void,
  ) {}

  /** `act` gives false, or throws, if it changed nothing. */
  step<T>(intents: readonly Intent[], act: () => T): T {
    this.write(intents);
    this.wasTaken = false;
    const result = act();
    this.wasTaken = result !== false;
    return result;
  }

  settle(): void {
    if (this.wasTaken !== undefined) this.write([]);
  }

  /** Makes what has been written outlast a power cut. */
  flush(): void {
    ifPossible(() => this.descriptor !== undefined && fs.fsyncSync(this.descriptor));
  }

  close(): void {
    this.settle();
    ifPossible(() => this.descriptor !== undefined && fs.closeSync(this.descriptor));
    this.descriptor = undefined;
  }

  private write(intents: readonly Intent[]): void {
    const text = lineOf([threadId, ++lineCount, this.wasTaken ? 1 : 0, intents] satisfies Line);
    this.wasTaken = undefined;
    const writtenBytes = ifPossible(() => {
      this.descriptor ??= fs.openSync(native(this.file), fs.constants.O_WRONLY | fs.constants.O_APPEND);
      return fs.writeSync(this.descriptor, text);
    });
    if (writtenBytes === Buffer.byteLength(text) || this.hasFailed) return;
    this.hasFailed = true;
    markGaps(this.file);
    this.onFailure();
  }
}

export interface LoggedStep {
  readonly intents: readonly Intent[];
  /** Undefined where only the disk can tell. */
  wasTaken?: boolean;
}

export function readSteps(file: string): { steps: LoggedStep[]; hasGaps: boolean } {
  const bytes = ifPossible(() => fs.readFileSync(native(file)));
  const steps: LoggedStep[] = [];
  const lastOf = new Map<number, { number: number; step: LoggedStep }>();
  let hasGaps = !bytes || fs.existsSync(native(gapsMark(file)));
  let damagedCount = 0;
  for (const line of bytes ? recordsIn<Line>(bytes) : []) {
    // A kill can cut the very last line short, and its step was then not taken.
    hasGaps ||= damagedCount > 0;
    if (!line) damagedCount++;
    if (!line) continue;
    const [thread, number, wasLastTaken, intents] = line;
    const last = lastOf.get(thread);
    if (last?.number === number - 1) last.step.wasTaken = wasLastTaken === 1;
    const step = { intents };
    lastOf.set(thread, { number, step });
    if (intents.length > 0) steps.push(step);
  }
  return { steps, hasGaps };
}
