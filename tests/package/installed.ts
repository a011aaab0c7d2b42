// Twindeck, installed away from the checkout. A package's fuses keep a debugger out of the main process, so the window
// is driven through Chromium's own debugging port.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { makeTemporaryFolder, removeFolder } from '../support/folders';
import { installs, switches } from './installs';

const internetCallsIn = (trace: string) => trace.match(/\w+\(\d+, .*AF_INET.*/g) ?? [];

export function install(kind: keyof typeof installs, sandbox: string) {
  ensurePrograms({ strace: 'strace' });
  const { windowCommand, env: own, ...places } = installs[kind](sandbox);
  const prefix = join(sandbox, 'usr');
  const home = join(sandbox, 'home');
  mkdirSync(home);
  const { DISPLAY, PATH } = process.env;
  const env = { PATH, HOME: home, LANG: 'C.UTF-8', ...own };
  const command = join(prefix, 'bin/twindeck');

  const run = (program: string, args: string[], more = {}) =>
    spawnSync(program, args, { cwd: home, env: { ...env, ...more }, encoding: 'utf8' });

  /** strace records the sockets and renames of every process that Twindeck starts. */
  const trace = join(sandbox, 'trace');
  const tracing = [
    '-f',
    '--seccomp-bpf',
    '-e',
    'trace=bind,connect,sendto,sendmmsg,renameat2',
    '-s',
    '0',
    '-o',
    trace,
  ];

  function traced(...args: string[]) {
    const result = run('strace', [...tracing, command, ...args]);
    const calls = readFileSync(trace, 'utf8');
    expect(internetCallsIn(calls)).toEqual([]);
    return { ...result, calls };
  }

  async function open(...args: string[]) {
    const child = spawn('strace', [...tracing, ...windowCommand, ...args], {
      cwd: home,
      env: { ...env, DISPLAY },
      stdio: ['ignore', 'ignore', 'pipe'],
      detached: true,
    });
    const exited = once(child, 'exit');
    let output = '';
    child.stderr.on('data', (text) => (output += text));
    await expect.poll(() => output).toMatch(/ws:\S+\s/);
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(output)[0])).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    return {
      page,
      /** Ends the app, and fails if it has used the network. */
      close: async () => {
        process.kill(-Number(child.pid), 'SIGKILL');
        await exited;
        // The debugging port shows that such calls are seen.
        expect(internetCallsIn(readFileSync(trace, 'utf8'))).toEqual([
          expect.stringMatching(/^bind.*127\.0\.0\.1/),
        ]);
      },
    };
  }

  return {
    ...places,
    prefix,
    home,
    open,
    traced,
    twindeck: (...args: string[]) => run(command, args),
    twindeckOnDisplay: (...args: string[]) => run(command, args, { DISPLAY }),
    executable: (...args: string[]) => run(windowCommand[0], [...switches, ...args]),
  };
}

/** `installed` is the .deb. */
export const test = base.extend<object, { installed: ReturnType<typeof install> }>({
  installed: [
    async ({}, use) => {
      const sandbox = makeTemporaryFolder();
      await use(install('deb', sandbox));
      removeFolder(sandbox);
    },
    { scope: 'worker' },
  ],
});
