import { UserError } from '@shared/failure';
import { journalLimits } from '@shared/history/rows';
import type { JobProblem } from '@shared/jobs/job';
import type { Rule } from '@shared/replace/rule';
import type { Target } from '@shared/replace/target';
import { formatCount } from '@shared/text/format';
import { type Change, ofKind } from '@shared/transfer/changes';
import type { Ledger } from '../operations/ledger';
import type { Order } from '../operations/orders';
import type { Operation } from '../operations/recorded';
import { type RunTask, transferThreads } from '../operations/threads';

type ReplaceOrder = Order & { kind: 'replace' };

const filesPerTask = 256;
const longestTitleText = 40;

async function runReplace({ rule, targets }: ReplaceOrder, { job }: Ledger, run: RunTask): Promise<void> {
  job.progress.addTotal(
    targets.reduce((sum, { version }) => sum + parseInt(version.stamp), 0),
    targets.length,
  );
  job.progress.markTotalFinal();
  let taken = 0;
  const lanes = Array.from({ length: transferThreads }, async () => {
    while (taken < targets.length)
      await run('rewriteFiles', { rule, targets: targets.slice(taken, (taken += filesPerTask)) });
  });
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === 'rejected') throw lane.reason;
}

const pathsIn = (changes: readonly Change[]) =>
  new Set(ofKind(changes, 'rewritten').map(({ source, to }) => source ?? to));

/** Keeping a file and bringing it back give it a new change time, so from then on only its stamp counts. */
export function resumeReplace(order: ReplaceOrder, earlier: readonly Change[], ledger: Ledger, run: RunTask) {
  const done = pathsIn(earlier);
  const rest = order.targets.filter(({ path }) => !done.has(path));
  const targets = rest.map((target) => ({ ...target, version: { stamp: target.version.stamp } }));
  return runReplace({ ...order, targets }, ledger, run);
}

/** For a redo: the files that it changed, and no others. */
export function replaceAgain(order: ReplaceOrder, changes: readonly Change[]): ReplaceOrder {
  const changed = pathsIn(changes);
  return { ...order, targets: order.targets.filter(({ path }) => changed.has(path)) };
}

function shortened(text: string): string {
  const letters = Array.from(text);
  return letters.length > longestTitleText ? `${letters.slice(0, longestTitleText).join('')}…` : text;
}

/** `left` are listed as left undone. */
export function replaceOperation(
  rule: Rule,
  targets: readonly Target[],
  left: readonly JobProblem[],
): Operation {
  if (targets.length > journalLimits.filesOfOne)
    throw new UserError(
      'too-large',
      `One replace takes up to ${formatCount(journalLimits.filesOfOne)} files, so that it can be undone. Narrow the search.`,
    );
  const order = { kind: 'replace', rule, targets } as const;
  return {
    deed: {
      verb: 'replace',
      count: targets.length,
      name: shortened(rule.query.text),
      target: shortened(rule.replacement),
    },
    paths: targets.map(({ path }) => path),
    orders: [order],
    work(run, ledger) {
      ledger.receive({ problems: [...left] });
      return runReplace(order, ledger, run);
    },
  };
}
