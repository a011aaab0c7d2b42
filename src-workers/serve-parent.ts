import { type Reply, failureOf } from '@shared/failure';

/** The body of a NAME.child.ts: answers each of its parent's requests. */
export function serveParent<Request, Value>(answer: (request: Request) => Value | Promise<Value>): void {
  async function reply(request: Request): Promise<Reply<Value>> {
    try {
      return { ok: true, value: await answer(request) };
    } catch (error) {
      return { ok: false, error: failureOf(error) };
    }
  }
  process.on('message', (message: { request: Request }) => {
    void reply(message.request).then((result) => process.send?.(result));
  });
  followParent();
}

/** Ends this process with its parent, and only then. */
export function followParent(): void {
  // A normal exit would wait for any call into a mount that hangs.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  // Ctrl+C reaches the whole process group; the parent decides what it means.
  process.on('SIGINT', () => {});
}
