// Copying against `cp -a`, from and to one disk with a warm cache: in the running app, and as a cold `twindeck copy`.
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runStep } from '../../scripts/setup/processes.mjs';
import { root } from '../../scripts/setup/project.mjs';
import { type App, expect, test } from '../support/app';
import { cached, linuxTree } from './corpus';
import { alternate, reportRatio, timeProgram } from './measure';

const rounds = 5;

function hugeFile() {
  const folder = cached('two-gigabytes', (into) => {
    for (let part = 0; part < 100; part++) appendFileSync(join(into, 'huge.bin'), randomBytes(20_000_000));
  });
  return join(folder, 'huge.bin');
}

/** From the window's request until the window hears that the copy has ended. */
function timeInApp({ page }: App, source: string, folder: string) {
  return page.evaluate<number>(`new Promise((resolve, reject) => {
    const start = performance.now();
    twindeck.listen((event) => event === 'transfer:changed' && resolve(performance.now() - start));
    twindeck.invoke('transfer:start', ${JSON.stringify({ isMove: false, sources: [source], folder })})
      .then((reply) => reply.ok || reject(new Error(reply.error.message)));
  })`);
}

const cases = [
  { name: "the Linux tree's drivers/", source: () => join(linuxTree(), 'drivers'), atMost: 0.9 },
  { name: 'one 2 GB file', source: hugeFile, atMost: 1.2 },
];

for (const { name, source: prepare, atMost } of cases) {
  for (const where of ['in the app', 'on the command line']) {
    test(`copying ${name} ${where}`, async ({ launch, sandbox }) => {
      const source = prepare();
      const target = join(sandbox, 'target');
      const app = where === 'in the app' ? await launch() : undefined;
      const afresh = (copy: () => Promise<number>) => () => {
        runStep('rm', ['-rf', target]);
        mkdirSync(target);
        runStep('sync', []);
        return copy();
      };
      const ours = afresh(() =>
        app
          ? timeInApp(app, source, target)
          : timeProgram(process.execPath, [join(root, 'scripts/twindeck.mjs'), 'copy', source, target]),
      );
      const peer = afresh(() => timeProgram('cp', ['-a', source, target]));
      reportRatio(`Copying ${name} ${where} ÷ cp -a`, await alternate(ours, peer, rounds), atMost);
      await ours();
      expect(runStep('diff', ['-r', '--no-dereference', source, join(target, basename(source))])).toBe('');
    });
  }
}
