// Other people's files are parsed in a process of their own: a thread that runs out of memory can abort the
// whole app, and one stuck in a loop cannot be stopped safely. The other end is serve-parent.ts.
import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { type Reply, UserError, couldNot, valueOrThrow } from '@shared/failure';
import { formatDuration } from '@shared/text/format';
import { builtFile } from './built-file';

export interface ChildLimits {
  /** For each request. */
  readonly timeMs: number;
  /** The JavaScript heap. Buffers lie outside it, so the child must bound those itself. */
  readonly memoryMb: number;
  /** More options for V8. */
  readonly flags?: readonly string[];
}

const keptErrorCharacters = 4000;

const running = new Set<ChildProcess>();

// A child that is stuck in a system call cannot notice that its parent has gone.
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Starts src-workers/…/`name`.child.ts. It does not outlive this process. */
export function startChild(
  name: string,
  execArgv: string[] = [],
  stderr: 'pipe' | 'ignore' = 'ignore',
): ChildProcess {
  const child = fork(builtFile(`${name}.child.cjs`), {
    execArgv,
    // Node parses extra certificates as it starts, and no child uses the network.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_EXTRA_CA_CERTS: undefined },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', stderr, 'ipc'],
  });
  running.add(child);
  return child.on('exit', () => running.delete(child));
}

/** The child answers each request with one Reply. */
export function sendRequest(child: ChildProcess, request: unknown): void {
  child.send({ request });
}

/** Runs src-workers/…/`name`.child.ts. It starts with the first request, and again after it was stopped. */
export class LimitedChild<Request, Value> {
  private process?: ChildProcess;
  private errorOutput = '';

  constructor(
    private readonly name: string,
    private readonly limits: ChildLimits,
  ) {}

  /**
   * One request at a time. `path` names the file in messages. Every failure is thrown as a UserError. For a request
   * that is sent ahead, the time counts only once it is `wanted`: its thread may be paused until then.
   */
  async ask(request: Request, path: string, signal?: AbortSignal, wanted?: Promise<void>): Promise<Value> {
    const cancelled = new UserError('cancelled', `Reading ${path} was cancelled.`, path);
    if (signal?.aborted) throw cancelled;
    const child = (this.process ??= this.start());
    const { timeMs, memoryMb } = this.limits;
    let release = () => {};
    const reply = await new Promise<Reply<Value>>((resolve) => {
      const fail = (error: UserError) => {
        if (this.process === child) this.stop();
        resolve({ ok: false, error });
      };
      const refuse = (code: 'too-large' | 'other', reason: string) =>
        fail(couldNot(code, 'read', path, reason));
      const onAbort = () => fail(cancelled);
      const onError = (error: Error) => refuse('other', `its reader failed (${error.message})`);
      const onClose = (status: number | null, killedBy: string | null) =>
        /out of memory|\bOOM\b/i.test(this.errorOutput)
          ? refuse('too-large', `it needs more than ${memoryMb} MB of memory`)
          : refuse('other', `its reader stopped (${killedBy ?? `status ${status}`})`);
      let timer: NodeJS.Timeout | undefined;
      let isSettled = false;
      const startTimer = () => {
        if (!isSettled)
          timer = setTimeout(refuse, timeMs, 'too-large', `it took more than ${formatDuration(timeMs)}`);
      };
      if (wanted) void wanted.then(startTimer);
      else startTimer();
      release = () => {
        isSettled = true;
        clearTimeout(timer);
        signal?.removeEventListener('abort', onAbort);
        child.off('message', resolve).off('error', onError).off('close', onClose);
      };
      signal?.addEventListener('abort', onAbort);
      sendRequest(child.on('message', resolve).on('error', onError).on('close', onClose), request);
    }).finally(() => release());
    return valueOrThrow(reply);
  }

  /** Whether it keeps its parent alive. It always does at first. */
  setHeld(isHeld: boolean): void {
    const child = this.process;
    for (const handle of [child, child?.channel, child?.stderr as Socket | undefined])
      if (isHeld) handle?.ref();
      else handle?.unref();
  }

  /** Until this is called, the child keeps the parent alive. */
  stop(): void {
    this.process?.kill('SIGKILL');
    this.process = undefined;
  }

  private start(): ChildProcess {
    const { memoryMb, flags = [] } = this.limits;
    const child = startChild(this.name, [`--max-old-space-size=${memoryMb}`, ...flags], 'pipe');
    this.errorOutput = '';
    child.stderr?.on('data', (text) => {
      if (this.errorOutput.length < keptErrorCharacters) this.errorOutput += String(text);
    });
    // One that ends between requests is simply replaced.
    const forget = () => this.process === child && (this.process = undefined);
    return child.on('error', forget).on('exit', forget);
  }
}
