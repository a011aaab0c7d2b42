import { lstatSync, readFileSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { writeTree } from '../support/folders';
import { startSshd } from '../support/openssh';
import { folderWith as folderOnLinux } from '../support/unit';
import { isWine } from './drives';
import { folderWith, linesOf, promptIn } from './windows';

// On Windows itself there is no server, and the SSH configuration is the user's own.
test.runIf(isWine)(
  'a server is copied to, searched and synced from, and its names stay in their folder',
  async () => {
    const folder = folderWith({ 'up/sub/a.txt': 'a needle', 'down/': '' });
    const sshd = await startSshd(folderOnLinux());
    onTestFinished(sshd.stop);
    const { twindeck, script } = promptIn(folder);
    const ssh = {
      id_ed25519: readFileSync(sshd.keyFile, 'utf8'),
      known_hosts: `[127.0.0.1]:${sshd.port} ${sshd.hostKeys[0]}\r\n`,
    };
    await script(`
    const folder = require('os').homedir() + '/.ssh';
    fs.mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(${JSON.stringify(ssh)})) fs.writeFileSync(folder + '/' + name, text);`);
    const server = `sftp://guest@127.0.0.1:${sshd.port}`;

    expect(await twindeck('move', 'up', server)).toMatchObject({ status: 0, stderr: '' });
    expect(lstatSync(`${sshd.home}/up/sub/a.txt`).mode & 0o022).toBe(0);
    writeTree(sshd.home, { 'up/..\\climbed': 'needle', 'up/12:30': 'needle' });
    expect(linesOf((await twindeck('find', '-l', 'needle', `${server}/~/up`)).stdout)).toEqual(
      ['..\\climbed', '12:30', 'sub/a.txt'].map((name) => `${server}${sshd.home}/up/${name}`),
    );
    for (const args of [
      ['copy', `${server}/~/up`, 'down'],
      ['sync', `${server}/~/up`, 'down\\up'],
    ])
      expect(await twindeck(...args)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('2 left undone'),
      });
    expect(readdirSync(folder.here, { recursive: true, encoding: 'utf8' }).toSorted()).toEqual([
      'down',
      'down/up',
      'down/up/sub',
      'down/up/sub/a.txt',
    ]);
  },
);
