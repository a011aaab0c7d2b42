// Copying to and from OpenSSH's server on loopback, in the running app against `sftp -p`. Both sign in anew each time.
import { randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { runStep } from '../../scripts/setup/processes.mjs';
import { expect, test } from '../support/app';
import { startSshd, trustFrom } from '../support/openssh';
import { alternate, reportRatio, timeProgram } from './measure';
import { timeOperation } from './operation';

const rounds = 5;

test('copying to and from a server', async ({ launch, sandbox }) => {
  const sshd = await startSshd(`${sandbox}/server`);
  try {
    const [home, from, out] = ['home', 'from', 'out'].map((name) => `${sandbox}/${name}`);
    trustFrom(home, { peer: sshd }, `UserKnownHostsFile ${home}/.ssh/known_hosts`);
    for (let index = 0; index < 2000; index++) {
      mkdirSync(`${from}/small/${index % 20}`, { recursive: true });
      writeFileSync(`${from}/small/${index % 20}/${index}`, randomBytes(4096));
    }
    for (let part = 0; part < 10; part++) appendFileSync(`${from}/large`, randomBytes(50e6));
    const app = await launch();
    const afresh = (work: () => Promise<number>) => async () => {
      await app.page.evaluate(`twindeck.invoke('servers:disconnect', 'sftp://peer')`);
      runStep('rm', ['-rf', out]);
      mkdirSync(out);
      return work();
    };

    for (const [title, verb, name, target] of [
      ['2,000 files of 4 KB to a server', 'put', 'small', 0.5],
      ['500 MB to a server', 'put', 'large', 1.5],
      ['500 MB from a server', 'get', 'large', 1.5],
    ] as const) {
      const [source, folder] =
        verb === 'put' ? [`${from}/${name}`, `sftp://peer${out}`] : [`sftp://peer${from}/${name}`, out];
      const ours = afresh(() =>
        timeOperation(app, 'transfer:start', { isMove: false, sources: [source], folder }),
      );
      writeFileSync(`${sandbox}/batch`, `${verb} -pr ${from}/${name} ${out}\n`);
      const peer = afresh(() =>
        timeProgram('sftp', ['-F', `${home}/.ssh/config`, '-b', `${sandbox}/batch`, 'peer']),
      );
      for (const copy of [ours, peer]) {
        await copy();
        expect(runStep('diff', ['-r', `${from}/${name}`, `${out}/${name}`])).toBe('');
      }
      reportRatio(`${title} ÷ sftp`, await alternate(ours, peer, rounds), target);
    }
  } finally {
    sshd.stop();
  }
});
