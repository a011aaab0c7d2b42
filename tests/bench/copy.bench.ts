// Copying against `cp -a`, from and to one disk with a warm cache: in the running app, and as a cold `twindeck copy`.
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runStep } from '../../scripts/setup/processes.mjs';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/app';
import { cached, linuxTree } from './corpus';
import { median, report, timeProgram } from './measure';
import { timeOperation } from './operation';

function hugeFile() {
  const folder = cached('two-gigabytes', (into) => {
    for (let part = 0; part < 100; part++) appendFileSync(join(into, 'huge.bin'), randomBytes(20_000_000));
  });
  return join(folder, 'huge.bin');
}

const cases = [
  { name: 'drivers/ of the Linux tree', prepare: () => join(linuxTree(), 'drivers'), rounds: 5, atMost: 0.9 },
  // On a virtual machine, a round now and then takes either program twice as long.
  { name: 'one 2 GB file', prepare: hugeFile, rounds: 15, atMost: 1.2 },
];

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
    const inApp = () =>
      timeOperation(app, 'transfer:start', { isMove: false, sources: [source], folder: target });
    const onCommandLine = () =>
      timeProgram(process.execPath, [join(root, 'scripts/twindeck.mjs'), 'copy', source, target]);

    // This unmeasured copy also warms the cache.
    await afresh(inApp);
    expect(runStep('diff', ['-r', '--no-dereference', source, join(target, basename(source))])).toBe('');
    const times: Record<'app' | 'cp' | 'cold', number>[] = [];
    for (let round = 0; round < rounds; round++) {
      times.push({
        app: await afresh(inApp),
        cp: await afresh(() => timeProgram('cp', ['-a', source, target])),
        cold: await afresh(onCommandLine),
      });
    }

    const list = (key: keyof (typeof times)[number]) => times.map((time) => time[key].toFixed(0)).join(', ');
    const ratio = (key: 'app' | 'cold') => median(times.map((time) => time[key] / time.cp));
    report(
      `Copying ${name} in the app ÷ cp -a`,
      ratio('app'),
      '×',
      { atMost },
      `(${list('app')} ms against ${list('cp')} ms)`,
    );
    report(
      'The same by twindeck copy, start-up included',
      ratio('cold'),
      '×',
      { atMost },
      `(${list('cold')} ms)`,
    );
  });
}
