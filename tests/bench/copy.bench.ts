// Copying against `cp -a`, from and to one disk with a warm cache: in the running app, and as a cold `twindeck copy`.
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runStep } from '../../scripts/setup/processes.mjs';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/app';
import { cached, linuxTree } from './corpus';
import { median, note, reportRatio, stolenMs, timeProgram } from './measure';
import { timeOperation } from './operation';

function hugeFile() {
  const folder = cached('two-gigabytes', (into) => {
    for (let part = 0; part < 100; part++) appendFileSync(join(into, 'huge.bin'), randomBytes(20_000_000));
  });
  return join(folder, 'huge.bin');
}

const cases = [
  {
    name: 'the tree’s 31,600 driver files',
    prepare: () => join(linuxTree(), 'drivers'),
    rounds: 6,
    atMost: 0.9,
  },
  { name: 'one 2 GB file', prepare: hugeFile, rounds: 18, atMost: 1.2 },
];

/**
 * A virtual machine's host may take freed memory back every few seconds, which slows whichever copy runs then. In a
 * fixed order, that can hit the same program in every round.
 */
const orders = [
  ['app', 'cp', 'cold'],
  ['app', 'cold', 'cp'],
  ['cp', 'app', 'cold'],
  ['cp', 'cold', 'app'],
  ['cold', 'app', 'cp'],
  ['cold', 'cp', 'app'],
] as const;

for (const { name, prepare, rounds, atMost } of cases) {
  test(`copying ${name}`, async ({ launch, sandbox }) => {
    const source = prepare();
    const target = join(sandbox, 'target');
    const app = await launch();
    const afresh = (copy: () => Promise<number>) => {
      runStep('rm', ['-rf', target]);
      mkdirSync(target);
      // Otherwise each run would also pay for writing out the one before.
      runStep('sync', []);
      return copy();
    };
    const env = { ...process.env, TWINDECK_HOME: app.dataFolder };
    const copies = {
      app: () => timeOperation(app, 'transfer:start', { isMove: false, sources: [source], folder: target }),
      cp: () => timeProgram('cp', ['-a', source, target]),
      cold: () =>
        timeProgram(process.execPath, [join(root, 'scripts/twindeck.mjs'), 'copy', source, target], { env }),
    };

    // This unmeasured copy also warms the cache.
    await afresh(copies.app);
    expect(runStep('diff', ['-r', '--no-dereference', source, join(target, basename(source))])).toBe('');
    const times: Record<keyof typeof copies, number>[] = [];
    const stolenBeforeMs = stolenMs();
    for (let round = 0; round < rounds; round++) {
      const time = { app: 0, cp: 0, cold: 0 };
      for (const key of orders[round % orders.length]) time[key] = await afresh(copies[key]);
      times.push(time);
    }

    const list = (key: keyof typeof copies) => times.map((time) => time[key]);
    for (const [key, way] of [
      ['app', 'in the app'],
      ['cold', 'on the command line'],
    ] as const) {
      const ratio = median(times.map((time) => time[key] / time.cp));
      const result = { ratio, oursMs: median(list(key)), peerMs: median(list('cp')) };
      reportRatio(
        `Copy ${name}, ${way} ÷ cp -a`,
        result,
        atMost,
        `(${list(key).map(Math.round).join(', ')} ms)`,
      );
    }
    note('The host took of the cores', stolenMs() - stolenBeforeMs, ' ms');
  });
}
