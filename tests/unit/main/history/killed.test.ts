// Real processes are killed at seeded moments. Taken back or finished, the tree is exactly the old or the new one.
import { existsSync, readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shell } from '../../../support/archives';
import { mountDisk } from '../../../support/disks';
import { farFolderWith } from '../../../support/engine';
import { writeTree } from '../../../support/folders';
import { app, ownHome } from '../../../support/handlers';
import { preloading } from '../../../support/preload';
import { readTree } from '../../../support/trees';
import { folderWith, twindeck } from '../../../support/unit';

const killsOfEach = Number(process.env.TWINDECK_PROPERTY_KILLS ?? 4);
const numbered = Array.from({ length: 12 }, (_, index) => `n/${String(index + 1).padStart(2, '0')}.jpg`);
const sources = [
  'd/a',
  'd/b',
  'd/shared/c',
  'd/shared/e',
  'd/new/f',
  'd/new/leaf/g',
  'd/new/leaf/h',
  'd/kind/i',
  'top',
  ...numbered,
];
const targets = ['d/a', 'd/shared/c', 'd/extra/x', 'd/kind', 'top', 'theirs'];

const ways = {
  copy: ({ from, to }) => ['copy', '--backup', '--on-conflict', 'overwrite', `${from}/d`, `${from}/top`, to],
  'copy that keeps both': ({ from, to }) => [
    'copy',
    '--on-conflict',
    'keep-both',
    `${from}/d`,
    `${from}/top`,
    to,
  ],
  move: ({ from, to }) => ['move', '--backup', '--on-conflict', 'overwrite', `${from}/d`, `${from}/top`, to],
  sync: ({ from, to }) => ['sync', '--mirror', '--backup', `${from}/d`, `${to}/d`],
  unpack: ({ from, to }) => ['copy', '--backup', '--on-conflict', 'overwrite', `${from}/../d.tar/d`, to],
  replace: ({ from, to }) => ['replace', '-E', 'new|old', 'other $&', `${from}/n`, to],
  rename: ({ from }) => ['rename', '[C:2].jpg', ...numbered.toReversed().map((name) => `${from}/${name}`)],
};

function fill({ from, to }, way: string) {
  for (const root of [from, to]) rmSync(root, { recursive: true, force: true });
  writeTree(from, Object.fromEntries(sources.map((name) => [name, `new ${name}`])));
  // Without a question, only a mirror and a numbered name get past a file in the way of a folder.
  const inTheWay = targets.filter((name) => name !== 'd/kind' || /sync|both/.test(way));
  writeTree(to, Object.fromEntries(inTheWay.map((name) => [name, `the old ${name}`])));
  shell(from, 'chmod 750 d/new; chmod 600 d/b; find . -exec touch -d 2020-02-02 {} +; tar cf ../d.tar d');
  shell(to, 'find . -exec touch -d 2019-01-01 {} +');
}

/** Any change of its names dates a folder that was there. Only for those of the source does a move put that back. */
const pictureOf = ({ from, to }) => [
  readTree(from),
  readTree(to),
  shell(from, 'find . -type f -printf "%p %m %Ts\\n" -o -path "./d/*" -printf "%p %m %Ts\\n" | sort'),
  shell(to, 'find . -type f -printf "%p %m %Ts\\n" -o -path "./d/new*" -printf "%p %m %Ts\\n" | sort'),
];

/** Counts the calls of all threads that change a disk, and kills the process before the one numbered `killedAt`. */
function counting(env, log: string, killedAt = Infinity) {
  const calls = [
    'write',
    'mkdir',
    'rename',
    'link',
    'unlink',
    'rmdir',
    'futimes',
    'lutimes',
    'fsync',
    'close',
  ];
  const script = `const [write, log] = [fs.writeSync, fs.openSync(${JSON.stringify(log)}, 'a')];
    for (const call of ${JSON.stringify(calls)})
      before(call + 'Sync', () => (write(log, '.'), fs.fstatSync(log).size >= ${killedAt} && kill()));`;
  rmSync(log, { force: true });
  return preloading(script, env);
}

const cases = [
  ...Object.keys(ways).map((way) => [way, 'one disk']),
  ['move', 'two disks'],
  ['move', 'exFAT'],
  ['sync', 'exFAT'],
  ['replace', 'exFAT'],
];

describe.for(cases)('a killed %s on %s', ([way, disk]) => {
  test(
    'is taken back, or finished and then taken back',
    { timeout: 60_000 * killsOfEach },
    async (context) => {
      const far = {
        'one disk': folderWith,
        'two disks': farFolderWith,
        exFAT: () => mountDisk(context, 'exfat'),
      };
      const [near, log] = [folderWith(), `${folderWith()}/calls`];
      // The trash of another disk lies at its top, so the target is on the home disk unless it has one to itself.
      const roots =
        disk === 'two disks'
          ? { from: `${far[disk]()}/from`, to: `${near}/to` }
          : { from: `${near}/from`, to: `${far[disk]()}/to` };
      fill(roots, way);
      const before = pictureOf(roots);
      const whole = await twindeck(ways[way](roots), counting(ownHome(), log));
      expect(whole.status, whole.stderr).toBe(0);
      const [after, callCount] = [pictureOf(roots), readFileSync(log).length];
      expect(after).not.toEqual(before);

      let interruptedCount = 0;
      const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(callCount), fc.nat(callCount))), {
        seed: 19,
        numRuns: killsOfEach,
      });
      for (const [round, [killedAt, undoKilledAt]] of moments.entries()) {
        const story = `killed at call ${killedAt}, its undo at ${undoKilledAt}`;
        const env = ownHome();
        fill(roots, way);
        await twindeck(ways[way](roots), counting(env, log, killedAt));
        const { handlers, revise } = app(env);
        const [interrupted] = await handlers['history:interrupted']();
        if (interrupted) interruptedCount++;
        if (round % 2 === 1 && interrupted?.canFinish) {
          await revise('finish', interrupted.id);
          // A file with new text has the date of the moment.
          const shown = (picture) => (way === 'replace' ? picture.slice(0, 2) : picture);
          expect(shown(pictureOf(roots)), story).toEqual(shown(after));
        }
        if (round % 4 >= 2) await twindeck(['undo'], counting(env, log, undoKilledAt / 2));
        const { stderr } = await twindeck(['undo'], { env });
        expect(stderr, story).toMatch(/^(twindeck: There is nothing to undo.\n)?$/);
        expect(pictureOf(roots), story).toEqual(before);
        if (disk !== 'exFAT')
          expect(
            Object.keys(readTree(dirname(env.XDG_DATA_HOME))).filter((name) => /Trash\/.+\/./.test(name)),
            story,
          ).toEqual([]);
      }
      expect(interruptedCount).toBeGreaterThan(0);
    },
  );
});

test.for([
  ['just now', 0],
  ['before the clock was set back', 3600],
])('an undo that was killed as it claimed its turn, %s, holds up no other', async ([, aheadSeconds]) => {
  const [env, from, to] = [ownHome(), folderWith({ a: 'a' }), folderWith()];
  await twindeck(['copy', `${from}/a`, to], { env });
  const journal = `${env.TWINDECK_HOME}/journal`;
  const claim = `${journal}/${readdirSync(journal)[0]}/1.turn`;
  writeFileSync(claim, '', { flag: 'wx' });
  const claimedAt = Date.now() / 1000 + aheadSeconds;
  utimesSync(claim, claimedAt, claimedAt);
  expect(await twindeck(['undo'], { env })).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(`${to}/a`)).toBe(false);
});

test('nor does such a claim make the window refuse', async () => {
  const { env, start, finished, offer } = app();
  await start([`${folderWith({ a: 'a' })}/a`], folderWith());
  await finished();
  const journal = `${env.TWINDECK_HOME}/journal`;
  writeFileSync(`${journal}/${readdirSync(journal)[0]}/1.turn`, '', { flag: 'wx' });
  const { refusal, effects } = await offer();
  expect([refusal, effects.length > 0]).toEqual([undefined, true]);
});
