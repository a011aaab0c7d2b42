// Two jobs and another program work on the same few names at once, on a Linux disk and one that ignores case and gives
// each spelling its own inode. The seed deals out their system calls, and makes some of them fail. Whenever a name may
// have changed, the disks are read: that is what a kill at that moment would leave.
import fc from 'fast-check';
import {
  closeSync,
  constants,
  openSync,
  readSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { Job } from '@main/jobs/job';
import { Ledger } from '@main/operations/ledger';
import { runTransfer } from '@main/operations/run-transfer';
import { UserError } from '@shared/failure';
import type { Choice } from '@shared/jobs/questions';
import { system } from '@workers/disk/system/system';
import { mountAgain, mountDisk } from '../../../support/disks';
import { writeTree } from '../../../support/folders';
import { faults, steppedThread } from '../../../support/stepped-jobs';
import { folderWith } from '../../../support/unit';

const faultsWanted = Number(process.env.TWINDECK_PROPERTY_FAULTS ?? 300);

const filePath = fc
  .tuple(fc.array(fc.constantFrom('d', 'D', 'e'), { maxLength: 2 }), fc.constantFrom('x', 'X', 'y'))
  .map(([folders, name]) => [...folders, name].join('/'));
const order = fc.record({
  verb: fc.constantFrom('copy', 'move', 'move', 'move', 'trash', 'rename'),
  sources: fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
  target: fc.nat(),
  respells: fc.boolean(),
  onConflict: fc.constantFrom<Choice>('overwrite', 'overwrite', 'newer', 'keep-both', 'keep-both', 'skip'),
  onError: fc.constantFrom<Choice>('retry', 'retry', 'skip'),
  undoes: fc.boolean(),
});
const round = fc.record({
  near: fc.uniqueArray(filePath, { minLength: 2, maxLength: 6 }),
  far: fc.uniqueArray(filePath, { minLength: 2, maxLength: 6, selector: (path) => path.toLowerCase() }),
  orders: fc.tuple(order, order),
  sharesTarget: fc.boolean(),
  /** Of every 30 turns. */
  faultyTurns: fc.noBias(fc.constantFrom(0, 2, 4, 8)),
  turns: fc.infiniteStream(
    fc.noBias(fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 6 }), fc.nat(29), fc.nat())),
  ),
});
type Round = typeof round extends fc.Arbitrary<infer Value> ? Value : never;

const isScratch = (path: string) => /\.part(\/[^/]+)?$|\.trashinfo$|\.fuse_hidden/.test(path);

/** The system caches each spelling of a file apart, so such a disk is read past the cache. */
function read(path: string, isCaseBlind: boolean) {
  if (isCaseBlind) system().refresh(path);
  const [descriptor, room] = [openSync(path, isCaseBlind ? constants.O_DIRECT : 'r'), Buffer.alloc(512)];
  const content = room.toString('latin1', 0, readSync(descriptor, room));
  closeSync(descriptor);
  return content;
}

function filesBelow(folder: string, isCaseBlind: boolean): [path: string, content: string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesBelow(path, isCaseBlind) : [[path, read(path, isCaseBlind)]];
  });
}

/** Gives how many faults it injected. */
async function play(
  roots: string[],
  threads: ReturnType<typeof steppedThread>[],
  plan: Round,
  isCaseBlind: boolean,
) {
  const written = new Set<string>();
  // exFAT dates a file to the second, so only their sizes tell these apart.
  const fresh = () => [...written.add(`content ${written.size}`.padEnd(12 + written.size, '.'))].at(-1);
  for (const [index, paths] of [plan.near, plan.far].entries())
    writeTree(roots[index], Object.fromEntries(paths.map((path) => [path, fresh()])));
  const required = new Set(written);
  const files = () => roots.flatMap((root, index) => filesBelow(root, index === 1 && isCaseBlind));
  const start = files();
  const folders = [...new Set([...roots, ...start.map(([path]) => dirname(path))])].toSorted();
  const items = [
    ...start.map(([path]) => path),
    ...folders.filter((path) => !roots.includes(path)),
  ].toSorted();
  const chosen = plan.orders.map(({ sources }) => sources.map((pick) => items[pick % items.length]));
  const contentsOf = (sources: string[]) =>
    start.flatMap(([path, content]) =>
      sources.some((source) => `${path}/`.startsWith(`${source}/`)) ? [content] : [],
    );
  const violations: string[] = [];
  const story = start.map((file) => file.join(' has '));

  function check(isAtRest: boolean) {
    const now = files();
    // An empty file beside a lock is a placeholder. One can also stay where the calls that tidy up fail.
    const isLocked = (path: string) =>
      now.some(([other]) => dirname(other) === dirname(path) && /-0-\w{8}-1\.part$/.test(other));
    for (const [path, content] of now)
      if (
        !written.has(content) &&
        !isScratch(path) &&
        !(content === '' && (isLocked(path) || plan.faultyTurns > 0))
      )
        violations.push(`${path} is partial`);
    // While a job looks at a file before removing it, that file has a temporary name.
    const kept = new Set(now.flatMap(([path, content]) => (isAtRest && isScratch(path) ? [] : [content])));
    for (const content of required) if (!kept.has(content)) violations.push(`${content} is lost`);
  }

  function begin(index: number) {
    const { verb, onConflict, onError, respells, undoes } = plan.orders[index];
    const sources = chosen[index];
    const named = folders[plan.orders[plan.sharesTarget ? 0 : index].target % folders.length];
    const folder = respells ? named.replace(/\/d$/, '/D') : named;
    const job = new Job(index, { kind: 'copy', title: 'Test', run: async () => {} });
    let askedCount = 0;
    job.ask = async (question) => {
      if (question.kind !== 'conflict')
        return { choice: question.kind === 'error' && askedCount++ < 20 ? onError : 'skip', forAll: false };
      if (!question.obstacle && /overwrite|newer/.test(onConflict)) {
        const { path } = question.existing;
        const doomed = files().filter(([other]) => other.toLowerCase() === path.toLowerCase());
        const [, content] = doomed.find(([other]) => other === path) ?? doomed[0] ?? [];
        // Consent covers what is in the way, and never what this job alone was told to take.
        const mayBeTheirs =
          contentsOf(chosen[1 - index]).includes(content) ||
          /^(rename|move)$/.test(plan.orders[1 - index].verb);
        if (mayBeTheirs || !contentsOf(sources).includes(content)) required.delete(content);
      }
      story.push(`job ${index}: ${onConflict} ${question.existing.path} ${question.obstacle ?? ''}`);
      return { choice: onConflict, forAll: false };
    };
    const ledger = new Ledger(job);
    return threads[index].start(ledger, async (run) => {
      const attempt = (work: Promise<unknown>) =>
        work.catch(
          (error) =>
            error instanceof UserError ||
            /injected|ENOENT/.test(error.message) ||
            violations.push(error.stack),
        );
      const homeTrash = `${roots[0]}/Trash`;
      if (verb === 'rename') await attempt(run('rename', { path: sources[0], name: 'x', overwrite: false }));
      else if (verb === 'trash')
        await attempt(
          run('trashAll', { paths: sources.filter((path) => path.startsWith(roots[0])), homeTrash }),
        );
      else
        await attempt(
          runTransfer({ isMove: verb === 'move', sources, folder, duplicates: true }, false, ledger, run),
        );
      if (undoes) await attempt(run('undo', [...ledger.changes]));
    });
  }

  /** Creates a file where there is none, or saves over one as an editor does. */
  function writeFromOutside(pick: number) {
    const path = `${folders[pick % folders.length]}/${['x', 'X', 'y', 'x (2)'][(pick >> 4) % 4]}`;
    const content = fresh();
    try {
      writeFileSync(path, content, { flag: 'wx' });
    } catch (error) {
      if (error.code === 'ENOENT') return;
      if (error.code !== 'EEXIST') throw error;
      const old = files().find(([other]) => other === path)?.[1];
      // An empty one is a placeholder, and no call can tell who overwrites a file in the instant that it is replaced.
      if (!old || plan.orders.some(({ onConflict }) => /overwrite|newer/.test(onConflict))) return;
      writeFileSync(`${dirname(path)}/saving`, content);
      renameSync(`${dirname(path)}/saving`, path);
      required.delete(old);
    }
    story.push(`outside: ${path} has ${content}`);
    required.add(content);
  }

  const states = [await begin(0), await begin(1)];
  let faultCount = 0;
  while (states.some(({ isDone }) => !isDone)) {
    const [side, count, event, pick] = plan.turns.next().value;
    const index = states[side].isDone ? 1 - side : side;
    if (event === 29 && written.size < 40) writeFromOutside(pick);
    const fault = event < plan.faultyTurns ? pick % faults.length : -1;
    if (fault >= 0) faultCount++;
    states[index] = await threads[index].step(count, fault);
    if (states[index].made.length === 0 || violations.length > 0) continue;
    story.push(...states[index].made.map((call) => `job ${index}: ${call}`));
    check(false);
  }
  check(true);
  expect(violations, story.join('\n')).toEqual([]);
  return faultCount;
}

test.for(['exFAT', 'bindfs'])(
  'two jobs and another program lose nothing, on %s',
  { timeout: 120_000 + 100 * faultsWanted },
  async (disk, context) => {
    const mount = () =>
      disk === 'exFAT' ? mountDisk(context, 'exfat', 2 ** 23) : mountAgain(context, folderWith());
    const near = folderWith();
    let [far, threads] = [mount(), [steppedThread(), steppedThread()]];
    const stopThreads = async () => void (await Promise.all(threads.map((thread) => thread.stop())));
    context.onTestFinished(stopThreads);
    const counts = { faults: 0, rounds: 0, abortedRounds: 0 };
    const property = fc.asyncProperty(round, async (plan) => {
      const name = counts.rounds++;
      const roots = [`${near}/${name}`, `${far}/${name}`];
      try {
        counts.faults += await play(roots, threads, plan, disk === 'exFAT');
        for (const root of roots) rmSync(root, { recursive: true });
      } catch (error) {
        // exfat-fuse aborts when a file is removed while it is open under another spelling.
        if (disk !== 'exFAT' || !['ENOTCONN', 'ECONNABORTED'].includes(error.code)) throw error;
        counts.abortedRounds++;
        await stopThreads();
        [far, threads] = [mount(), [steppedThread(), steppedThread()]];
      }
    });
    for (let seed = Number(process.env.TWINDECK_PROPERTY_SEED ?? 1); counts.faults < faultsWanted; seed++)
      await fc.assert(property, { seed, numRuns: 20, endOnFailure: true });
    if (process.env.TWINDECK_PROPERTY_FAULTS) console.log(disk, counts);
    expect(counts.abortedRounds).toBeLessThan(counts.rounds / 20);
  },
);
