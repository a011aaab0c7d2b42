// Which of a search's results a replace can change.
import { resolve, sep } from 'node:path';
import type { JobProblem } from '@shared/jobs/job';
import type { Target } from '@shared/replace/target';
import type { HitRun } from '@workers/find/hits';
import { dataFolder } from '../store/folders';

function whyLeft({ kind, entry, version, path }: HitRun): string | undefined {
  if (entry) return 'it is inside an archive or a message';
  if (kind === 'binary') return 'it is binary';
  if (!version) return 'it is a document, not plain text';
  return resolve(path).startsWith(dataFolder() + sep) ? 'it is one of Twindeck’s own records' : undefined;
}

export const isReplaceable = (run: HitRun) => run.version !== undefined && whyLeft(run) === undefined;

export class Targets {
  readonly targets: Target[] = [];
  readonly left: JobProblem[] = [];

  /** `run` is a file's first. */
  add(run: HitRun, lines: Pick<Target, 'only' | 'except'> = {}): void {
    const { path, entry, version, encoding = 'utf-8' } = run;
    const why = whyLeft(run);
    if (version && why === undefined) this.targets.push({ path: resolve(path), version, encoding, ...lines });
    else this.left.push({ path, inside: entry?.inside, reason: `It was left alone: ${why}.` });
  }
}
