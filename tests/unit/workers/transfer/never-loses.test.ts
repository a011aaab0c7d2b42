// Random operations on two devices, with random answers and failing system calls. The disks are also checked before
// every call that changes a name, which is what a kill at that moment would leave.
import fc from 'fast-check';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { UserError } from '@shared/failure';
import { isReversible } from '@shared/transfer/changes';
import { type Reply, engine, farFolderWith, intercept, systemError } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

// Few names, so that most operations meet conflicts. "a" is a folder in one place and a file in another.
const filePath = fc
  .tuple(fc.array(fc.constantFrom('a', 'b'), { maxLength: 3 }), fc.constantFrom('x', 'x', 'y', 'a'))
  .map(([folders, name]) => [...folders, name].join('/'));
const layout = fc
  .uniqueArray(filePath, { minLength: 3, maxLength: 8 })
  .map((paths) => paths.filter((path) => !paths.some((other) => other.startsWith(`${path}/`))));
const operation = fc.record({
  verb: fc.constantFrom('copy', 'move', 'move', 'trash', 'rename'),
  sources: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
  target: fc.nat(),
  onConflict: fc.constantFrom<Reply>(
    'overwrite all',
    'overwrite',
    'newer all',
    'keep-both',
    'skip',
    'cancel',
  ),
  onError: fc.constantFrom<Reply>('retry', 'skip', 'skip all', 'cancel'),
  faults: fc.array(fc.tuple(fc.nat(40), fc.constantFrom('EIO', 'ENOSPC', 'EACCES', 'cancel')), {
    maxLength: 3,
  }),
  undoes: fc.boolean(),
});
type Operation = typeof operation extends fc.Arbitrary<infer Value> ? Value : never;

const namingCalls = ['renameSync', 'unlinkSync', 'rmdirSync'] as const;
const otherCalls = [
  'openSync',
  'readSync',
  'writeSync',
  'fsyncSync',
  'mkdirSync',
  'futimesSync',
  'readdirSync',
] as const;

let onCall: ((changesName: boolean) => void) | undefined;

function unobserved<T>(work: () => T): T {
  const observer = onCall;
  onCall = undefined;
  try {
    return work();
  } finally {
    onCall = observer;
  }
}

/** The user's files, without the engine's temporary files and folders, and the trash's notes. */
function filesIn(root: string) {
  return Object.entries(readTree(root))
    .filter(([name]) => !/(\/|\.part(\/[^/]+)?|\.trashinfo)$/.test(name))
    .map(([name, content]) => [`${root}/${name}`, content] as const);
}

async function play(
  roots: string[],
  homeTrash: string,
  { verb, onConflict, onError, faults, ...picks }: Operation,
) {
  const files = () => unobserved(() => roots.flatMap(filesIn));
  const before = files();
  const isTidy = () => !roots.some((root) => Object.keys(readTree(root)).join().includes('.part'));
  const wasTidy = isTidy();
  const contents = new Set(before.map(([, content]) => content));

  const visible = before.map(([path]) => path).filter((path) => !path.startsWith(homeTrash));
  const above = (path: string): string[] =>
    roots.includes(path) ? [] : [dirname(path), ...above(dirname(path))];
  const folders = [...new Set([...roots, ...visible.flatMap(above)])].toSorted();
  const items = [...visible, ...folders.filter((path) => !roots.includes(path))].toSorted();
  const sources = picks.sources.flatMap((pick) => items[pick % items.length] ?? []);
  if (sources.length === 0) return;

  // Consent to overwrite covers what is in the way, and never what was chosen.
  const isChosen = (path: string) => sources.some((source) => `${path}/`.startsWith(`${source}/`));
  const mayOverwrite = (verb === 'copy' || verb === 'move') && /overwrite|newer/.test(onConflict);
  let required = before.filter(([path]) => !mayOverwrite || isChosen(path)).map(([, content]) => content);
  const violations: string[] = [];
  function check() {
    const now = files();
    for (const [path, content] of now) if (!contents.has(content)) violations.push(`${path} is partial`);
    for (const content of required)
      if (!now.some(([, other]) => other === content)) violations.push(`${content} is lost`);
  }

  async function observed(work: (job: ReturnType<typeof engine>) => Promise<unknown>) {
    const replies = { conflict: onConflict, error: onError, 'no-trash': 'skip' } as const;
    // An error that was not injected comes back on every retry.
    const job = engine(({ kind }): Reply => (job.questions.length > 40 ? 'cancel' : replies[kind]));
    let calls = 0;
    onCall = (changesName) => {
      if (changesName) check();
      const fault = faults.find(([at]) => at === calls)?.[1];
      calls++;
      if (fault === 'cancel') job.job.control.cancel();
      else if (fault) throw systemError(fault);
    };
    try {
      await work(job);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    } finally {
      onCall = undefined;
    }
    check();
    // Tidying up can only be made to fail by a fault.
    if (faults.length === 0 && wasTidy) expect(isTidy()).toBe(true);
    expect(violations).toEqual([]);
    return job;
  }

  const { changes } = await observed((job) => {
    if (verb === 'rename') return job.run('rename', { path: sources[0] ?? '', name: 'x', overwrite: false });
    if (verb === 'trash')
      return job.run('trashAll', {
        paths: sources.filter((path) => path.startsWith(dirname(homeTrash))),
        homeTrash,
      });
    return job[verb](sources, folders[picks.target % folders.length] ?? '', { duplicates: true });
  });
  if (picks.undoes) {
    required = files().map(([, content]) => content);
    let wasRefused = true;
    await observed(async (job) => {
      await job.run('undo', changes);
      wasRefused = false;
    });
    if (!wasRefused && faults.length === 0 && changes.every(isReversible))
      expect(new Map(files())).toEqual(new Map(before));
  }
}

test('no operation loses content or leaves part of a file under a real name', async () => {
  for (const name of namingCalls) intercept(name, () => onCall?.(true));
  for (const name of otherCalls) intercept(name, () => onCall?.(false));
  const [near, far] = [folderWith(), farFolderWith()];
  let round = 0;
  await fc.assert(
    fc.asyncProperty(
      layout,
      layout,
      fc.array(operation, { minLength: 1, maxLength: 4 }),
      async (here, there, operations) => {
        round++;
        const fill = (root: string, paths: string[]) =>
          writeTree(root, Object.fromEntries(paths.map((path) => [path, `${root}/${path}.`])));
        const roots = [fill(`${near}/${round}`, here), fill(`${far}/${round}`, there)];
        for (const next of operations) await play(roots, `${roots[0]}/Trash`, next);
      },
    ),
    { seed: 20_141, numRuns: Number(process.env.TWINDECK_PROPERTY_RUNS ?? 200) },
  );
});
