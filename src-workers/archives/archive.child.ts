// Reads archives for archive-child.ts, one task at a time. A task's results go out in batches, and at least every
// tenth of a second in which it has got further, so the parent's time limit only ever ends one that is stuck.
import { idleLimitMs } from '@shared/archives/limits';
import { type Failure, failureOf } from '@shared/failure';
import { serveParent } from '../serve-parent';
import { borrow } from './borrow';
import { list, measure, stampAt } from './browse';
import { check } from './check';
import { type Piece, extract } from './extraction';
import { outline, tryPassword } from './outline';

type OnRead = (bytes: number) => void;

const once = <Input, Output>(work: (input: Input, onRead: OnRead) => Promise<Output>) =>
  async function* (input: Input, onRead: OnRead) {
    yield await work(input, onRead);
  };

const tasks = {
  list: once(list),
  measure: once(measure),
  borrow: once(borrow),
  extract,
  check,
  outline,
  stampAt: once(stampAt),
  tryPassword: once(tryPassword),
};

export type Tasks = typeof tasks;

/** Without a task it asks for more of the last one. */
export interface Request {
  readonly task?: keyof Tasks;
  readonly input?: unknown;
}

export interface Batch<Value = unknown> {
  readonly values: Value[];
  /** Of the outermost archive, since the task began. */
  readBytes: number;
  isLast: boolean;
  failure?: Failure;
}

const batchBytes = 1024 * 1024;
/** What a piece without data counts for. */
const pieceBytes = 256;
const tickMs = 100;

let batch: Batch = { values: [], readBytes: 0, isLast: true };
let heldBytes = 0;
let idleTimer: NodeJS.Timeout | undefined;
let offer = () => {};
let makeRoom = () => {};

const isReady = () => batch.isLast || heldBytes >= batchBytes;

async function perform(values: AsyncIterable<unknown>): Promise<void> {
  try {
    for await (const value of values) {
      batch.values.push(value);
      const piece = value as Piece | undefined;
      heldBytes += piece?.kind === 'data' ? piece.bytes.length : pieceBytes;
      if (!isReady()) continue;
      offer();
      await new Promise<void>((resolve) => (makeRoom = resolve));
    }
  } catch (error) {
    batch.failure = failureOf(error);
  }
  batch.isLast = true;
  offer();
}

serveParent(async ({ task, input }: Request): Promise<Batch> => {
  clearTimeout(idleTimer);
  if (task) {
    batch = { values: [], readBytes: 0, isLast: false };
    void perform(tasks[task](input as never, (bytes) => (batch.readBytes += bytes)));
  }
  const readBefore = batch.readBytes;
  if (!isReady()) {
    const ticker = setInterval(
      () => (batch.readBytes > readBefore || batch.values.length > 0) && offer(),
      tickMs,
    );
    await new Promise<void>((resolve) => (offer = resolve));
    clearInterval(ticker);
  }
  const full = batch;
  batch = { ...full, values: [] };
  heldBytes = 0;
  // The next batch is made while the parent uses this one, but only once this one has been sent.
  setImmediate(makeRoom);
  makeRoom = () => {};
  if (full.isLast) idleTimer = setTimeout(() => process.exit(), idleLimitMs);
  return full;
});
