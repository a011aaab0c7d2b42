// Replaces text in files. Each is written anew beside itself, and takes its name once the journal has the old content.
import { dirname } from 'node:path';
import type { Rule } from '@shared/replace/rule';
import type { Target } from '@shared/replace/target';
import { firstModeFor } from '../disk/attributes';
import { Draft } from '../disk/draft';
import { fs } from '../disk/fs';
import { type Stats, follow } from '../disk/inspect';
import { finishAnew, replaceRewritten } from '../transfer/rewritten';
import type { Supervisor } from '../transfer/supervisor';
import { type OpenTarget, targetOpener } from './open-target';
import { LeftAloneError, changedSince } from './source-file';
import { type Stretch, defaultWindowBytes } from './splices';

export interface Rewriting {
  readonly rule: Rule;
  readonly targets: readonly Target[];
  readonly windowBytes?: number;
}

interface Written {
  readonly target: Target;
  readonly path: string;
  readonly old: Stats;
  readonly draft: Draft;
  readonly count: number;
}

/** Drafts wait for each other, to be flushed at once, until they hold this much. */
const batchBytes = 64_000_000;

function spliced(bytes: Buffer, offset: number, { splices }: Stretch): Buffer {
  const growth = splices.reduce((sum, { start, end, bytes: put }) => sum + put.length - (end - start), 0);
  const result = Buffer.allocUnsafe(bytes.length + growth);
  let [from, to] = [0, 0];
  for (const { start, end, bytes: put } of splices) {
    to += bytes.copy(result, to, from, start - offset);
    to += put.copy(result, to);
    from = end - offset;
  }
  bytes.copy(result, to, from);
  return result;
}

/** Gives the number of splices. Without any, the draft is never opened. */
function fill(
  draft: Draft,
  opened: OpenTarget,
  supervisor: Supervisor,
  advance: (offset: number) => void,
): number {
  const { file, path, stats } = opened;
  const attributes = opened.attributes();
  let output: number | undefined;
  let [copied, count] = [0, 0];
  for (const stretch of opened.stretches()) {
    advance(stretch.end);
    count += stretch.splices.length;
    if (count === 0) continue;
    if (output === undefined) {
      supervisor.writeIn(dirname(path));
      output = draft.open(firstModeFor(attributes)).descriptor;
    }
    const first = stretch.splices[0]?.start ?? stretch.end;
    for (; first - copied > defaultWindowBytes; copied += defaultWindowBytes) {
      supervisor.control.checkpoint();
      fs.writeFileSync(output, file.read(copied, defaultWindowBytes));
    }
    fs.writeFileSync(output, spliced(file.read(copied, stretch.end - copied), copied, stretch));
    copied = stretch.end;
  }
  if (output === undefined) return 0;
  finishAnew(draft, output, { path, old: stats, attributes }, false, supervisor);
  return count;
}

function place({ target, path, old, draft, count }: Written, supervisor: Supervisor): void {
  const source = target.path === path ? undefined : target.path;
  replaceRewritten({ path, old, draft, count, source }, changedSince, supervisor);
  if (old.nlink > 1n) supervisor.note('parted-links', path);
  supervisor.progress.addDone(0, 1);
}

export function rewriteFiles({ rule, targets, windowBytes }: Rewriting, supervisor: Supervisor): void {
  const open = targetOpener(rule, windowBytes);
  const { progress, control } = supervisor;
  const batch: Written[] = [];

  /** Two paths may lead to one file, which is then done already. */
  function isDone({ path }: Target): boolean {
    const stats = follow(path);
    return stats !== undefined && supervisor.claimOn(path, stats) === 'placed';
  }

  function attempt(target: Target, work: () => void): void {
    supervisor.attempt('replace in it', target.path, () => {
      try {
        work();
      } catch (error) {
        if (!(error instanceof LeftAloneError)) throw error;
        if (!isDone(target)) supervisor.report(target.path, error.message);
      }
    });
  }

  function write(target: Target, advance: (offset: number) => void): void {
    const opened = open(target);
    const draft = Draft.beside(opened.path);
    let count = 0;
    try {
      count = fill(draft, opened, supervisor, advance);
      if (count > 0) batch.push({ target, path: opened.path, old: opened.stats, draft, count });
      else progress.addDone(0, 1);
    } finally {
      if (count === 0) draft.abandon();
      opened.close();
    }
  }

  function placeBatch(): void {
    Draft.flushTogether(batch.map(({ draft }) => draft));
    for (const written of batch) attempt(written.target, () => place(written, supervisor));
    for (const { draft } of batch.splice(0)) draft.abandon();
  }

  try {
    let waitingBytes = 0;
    for (const target of targets) {
      const sizeBytes = parseInt(target.version.stamp);
      let countedBytes = 0;
      attempt(target, () =>
        write(target, (offset) => {
          progress.addDone(offset - countedBytes);
          countedBytes = offset;
          control.checkpoint();
        }),
      );
      progress.addDone(sizeBytes - countedBytes);
      if ((waitingBytes += sizeBytes) < batchBytes) continue;
      placeBatch();
      waitingBytes = 0;
    }
    placeBatch();
  } finally {
    for (const { draft } of batch) draft.abandon();
  }
}
