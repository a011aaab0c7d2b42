import { execFileSync } from 'node:child_process';
import { utimesSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { writeTree } from '../../../support/folders';
import { canServe, password, startSshd, trustFrom } from '../../../support/openssh';
import { folderWith } from '../../../support/unit';

test.runIf(canServe)("the tests' server gives OpenSSH's client each name once after a password", async () => {
  const folder = folderWith();
  const sshd = await startSshd(`${folder}/server`);
  onTestFinished(sshd.stop);
  utimesSync(writeTree(sshd.home, { a: '', b: '' }), 1e9, 1e9);
  trustFrom(
    folder,
    { server: sshd },
    `PubkeyAuthentication no\nUserKnownHostsFile ${folder}/.ssh/known_hosts`,
  );
  writeFileSync(`${folder}/ask`, `#!/bin/sh\necho '${password}'\n`, { mode: 0o755 });
  const output = execFileSync('sftp', ['-q', '-F', `${folder}/.ssh/config`, 'server'], {
    input: 'ls -1\n',
    encoding: 'utf8',
    env: { ...process.env, SSH_ASKPASS: `${folder}/ask`, SSH_ASKPASS_REQUIRE: 'force' },
  });
  expect(output).toBe('sftp> ls -1\na\nb\n');
});
