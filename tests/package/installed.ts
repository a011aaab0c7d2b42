// The .deb, unpacked away from the checkout. Its fuses keep a debugger out of the main process, so the window
// is driven through Chromium's own debugging port.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { runStep } from '../../scripts/setup/processes.mjs';
import { isRoot, root } from '../../scripts/setup/project.mjs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { makeTemporaryFolder, removeFolder } from '../support/folders';

function unpack(sandbox: string) {
  const dist = join(root, 'dist');
  const name = existsSync(dist) && readdirSync(dist).find((file) => file.endsWith('.deb'));
  if (!name) throw new Error('There is no .deb in dist/. Run `npm run dist` first.');
  const deb = join(dist, name);
  const prefix = join(sandbox, 'usr');
  const home = join(sandbox, 'home');
  runStep('dpkg-deb', ['-x', deb, sandbox]);
  mkdirSync(home);
  const { DISPLAY, PATH } = process.env;
  const env = { PATH, HOME: home, LANG: 'C.UTF-8' };
  const executable = join(prefix, 'lib/twindeck/twindeck');
  const switches = isRoot ? ['--no-sandbox'] : [];

  const run = (program: string, args: string[], more = {}) =>
    spawnSync(program, args, { cwd: home, env: { ...env, ...more }, encoding: 'utf8' });

  /** Opens the window under strace, which records the sockets of every process that the app starts. */
  async function open(...args: string[]) {
    ensurePrograms({ strace: 'strace' });
    const trace = join(sandbox, 'trace');
    const tracing = [
      '-f',
      '--seccomp-bpf',
      '-e',
      'trace=bind,connect,sendto,sendmmsg',
      '-s',
      '0',
      '-o',
      trace,
    ];
    const child = spawn(
      'strace',
      [...tracing, executable, ...switches, '--remote-debugging-port=0', ...args],
      {
        cwd: home,
        env: { ...env, DISPLAY },
        stdio: ['ignore', 'ignore', 'pipe'],
        detached: true,
      },
    );
    const exited = once(child, 'exit');
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    await expect.poll(() => output).toMatch(/ws:\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(output)[0])).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    return {
      page,
      /** Ends the app, and gives its calls on internet sockets. */
      close: async () => {
        process.kill(-Number(child.pid), 'SIGKILL');
        await exited;
        return readFileSync(trace, 'utf8').match(/\w+\(\d+, .*AF_INET.*/g) ?? [];
      },
    };
  }

  return {
    deb,
    prefix,
    home,
    open,
    twindeck: (...args: string[]) => run(join(prefix, 'bin/twindeck'), args),
    twindeckOnDisplay: (...args: string[]) => run(join(prefix, 'bin/twindeck'), args, { DISPLAY }),
    executable: (...args: string[]) => run(executable, [...switches, ...args]),
  };
}

export const test = base.extend<object, { installed: ReturnType<typeof unpack> }>({
  installed: [
    async ({}, use) => {
      const sandbox = makeTemporaryFolder();
      await use(unpack(sandbox));
      removeFolder(sandbox);
    },
    { scope: 'worker' },
  ],
});
