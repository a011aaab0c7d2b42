// Packing and unpacking in the running app against zip, unzip, tar and 7-Zip, with a warm cache.
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../../scripts/setup/processes.mjs';
import { expect, test } from '../support/app';
import { ensureArchivers, shell } from '../support/archives';
import { timeOperation } from './operation';
import { linuxTree } from './corpus';
import { alternate, report, reportRatio, timeProgram } from './measure';

const rounds = 3;

test('packing and unpacking fs/ of the Linux tree', async ({ launch, sandbox }) => {
  ensureArchivers();
  const tree = linuxTree();
  const out = join(sandbox, 'out');
  const app = await launch();
  const afresh = (work: () => Promise<number>) => () => {
    runStep('rm', ['-rf', out]);
    mkdirSync(out);
    return work();
  };
  const peer = (folder: string, script: string) =>
    afresh(() => timeProgram('sh', ['-c', `cd ${folder} && ${script}`]));

  for (const [format, name, script] of [
    ['zip', 'zip -r', `zip -qry ${out}/x.zip fs`],
    ['tar.gz', 'tar czf', `tar czf ${out}/x.tar.gz fs`],
  ]) {
    const target = join(out, `x.${format}`);
    const ours = afresh(() =>
      timeOperation(app, 'archives:pack', {
        sources: [join(tree, 'fs')],
        target,
        format,
        makesFolder: false,
      }),
    );
    reportRatio(
      `Pack the tree’s fs/ to ${format} ÷ ${name}`,
      await alternate(ours, peer(tree, script), rounds),
    );
    shell(out, `mv x.${format} ..`);
    await ours();
    report(
      `Size of that ${format} against the other’s`,
      statSync(target).size / statSync(join(sandbox, `x.${format}`)).size,
      '×',
    );
  }

  shell(sandbox, `zcat x.tar.gz | xz -1 > x.tar.xz; 7zz a -mx1 x.7z ${tree}/fs`);
  for (const [name, program, atMost] of [
    ['x.zip', 'unzip -q', 1.5],
    ['x.tar.gz', 'tar xf', 1.5],
    ['x.tar.xz', 'tar xf'],
    ['x.7z', '7zz x'],
  ]) {
    const archives = [join(sandbox, name)];
    const ours = afresh(() =>
      timeOperation(app, 'archives:unpack', { archives, folder: out, makesFolder: false, separately: false }),
    );
    await ours();
    expect(runStep('diff', ['-r', join(tree, 'fs'), join(out, 'fs')])).toBe('');
    reportRatio(
      `Unpack the tree’s fs/ from ${name.slice(2)} ÷ ${program}`,
      await alternate(ours, peer(out, `${program} ../${name}`), rounds),
      atMost,
    );
  }
});
