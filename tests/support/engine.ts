// Runs the transfer engine on the test's own thread, so that a test can script its answers and spoil its system calls.
import { chownSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { Job } from '@main/jobs/job';
import { Ledger } from '@main/operations/ledger';
import { runTransfer } from '@main/operations/run-transfer';
import type { RunTask } from '@main/operations/threads';
import type { Choice, Question } from '@shared/jobs/questions';
import { rememberAnswer } from '@shared/transfer/standing-answers';
import { fs } from '@workers/disk/fs';
import type { Transfer } from '@workers/transfer/plan';
import { Supervisor } from '@workers/transfer/supervisor';
import { performTask } from '@workers/operations/tasks';
import { makeTemporaryFolder, removeFolder, writeTree } from './folders';
import { secondDevice } from './trees';
import { system } from '@workers/disk/system/system';

export type Reply = Choice | `${Choice} all`;

/** One job. Its questions get the `replies` in turn; one too many fails the test. */
export function engine(replies: Reply[] | ((question: Question) => Reply) = []) {
  const job = new Job(1, { kind: 'copy', title: 'Test', run: async () => {} });
  const ledger = new Ledger(job);
  const questions: Question[] = [];

  function ask(question: Question) {
    if (job.control.isCancelled) return { choice: 'cancel', forAll: false } as const;
    questions.push(question);
    const reply = Array.isArray(replies) ? replies.shift() : replies(question);
    if (!reply) throw new Error(`An unexpected question: ${JSON.stringify(question)}`);
    const answer = { choice: reply.split(' ')[0] as Choice, forAll: reply.endsWith(' all') };
    if (answer.choice === 'cancel') job.control.cancel();
    rememberAnswer(ledger.standing, question, answer);
    return answer;
  }

  const run: RunTask = async (name, input) =>
    performTask(
      name,
      input,
      new Supervisor(
        job.control,
        job.progress,
        { ...ledger.standing },
        {
          ask,
          deliver: (notes) => ledger.receive(notes),
          claimsOn: (entry) => ledger.claimsOn(entry),
          firstCopyOf: (identity) => ledger.firstCopyOf(identity),
        },
        ledger.keeping,
      ),
    );

  const transfer =
    (isMove: boolean) =>
    async (
      sources: string[],
      folder: string,
      { verify = false, ...rest }: Partial<Transfer> & { verify?: boolean } = {},
    ) => {
      await runTransfer({ isMove, sources, folder, ...rest }, verify, ledger, run);
      return result;
    };
  const result = { job, ledger, run, questions, problems: job.problems, changes: ledger.changes };
  return { ...result, copy: transfer(false), move: transfer(true) };
}

export function systemError(code: string) {
  return Object.assign(new Error(`${code}: injected`), { code });
}

type SyncCall = Extract<keyof typeof fs, `${string}Sync`>;

/** Calls `before` ahead of each such system call until the test ends. What it throws is the call's error. A rename may be a native one. */
export function intercept(name: SyncCall, before: (...args: unknown[]) => void) {
  const seen = vi.fn(before);
  const natives = name === 'renameSync' ? ['renameNoReplace', 'exchange'] : [];
  const spies = [[fs, name], ...natives.map((native) => [system(), native])].map(([calls, call]) => {
    const real = calls[call];
    return vi.spyOn(calls, call).mockImplementation((...args) => {
      seen(...args);
      return real(...args);
    });
  });
  const mockRestore = () => spies.forEach((spy) => spy.mockRestore());
  onTestFinished(mockRestore);
  return Object.assign(seen, { mockRestore });
}

/** A folder on another device than `folderWith`'s. Tests that use it are skipped where there is none. */
export function farFolderWith(files: Record<string, string> = {}) {
  const folder = makeTemporaryFolder(secondDevice);
  onTestFinished(() => removeFolder(folder));
  return writeTree(folder, files);
}

/** Root is denied nothing, so under root this runs `work` as the user "nobody", who is given `folders`. */
export async function asOrdinaryUser(folders: string[], work: () => Promise<void>) {
  if (process.geteuid?.() !== 0) return work();
  const nobody = 65_534;
  for (const folder of folders) chownSync(folder, nobody, nobody);
  process.setegid?.(nobody);
  process.seteuid?.(nobody);
  try {
    await work();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(0);
  }
}
