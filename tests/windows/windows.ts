import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, win32 } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { makeTemporaryFolder, removeFolder, writeTree } from '../support/folders';
import { type Folder, app, firstDrive, isWine } from './drives';

export const attribute = { readOnly: 1, hidden: 2, system: 4 };

/** Removed when the test ends. */
export function folderWith(files: Parameters<typeof writeTree>[1] = {}, drive = firstDrive): Folder {
  const name = basename(makeTemporaryFolder(drive.here));
  const here = join(drive.here, name);
  onTestFinished(() => removeFolder(here));
  return { here: writeTree(here, files), path: win32.join(drive.path, name) };
}

/** What a script has in scope: `fs`, the exports of probe.ts, and two calls of Windows' own. */
const preamble = `
  const fs = require('fs');
  const own = require('module').createRequire(${JSON.stringify(win32.join(app.path, 'package.json'))});
  const probe = own('./out/probe/probe.cjs');
  const kernel = own('koffi').load('kernel32.dll');
  const attributesOf = kernel.func('uint32_t GetFileAttributesW(str16)');
  const setAttributes = kernel.func('int SetFileAttributesW(str16, uint32_t)');`;

/** A user at a Windows prompt in `folder`, with a data folder of their own. */
export function promptIn(folder: Folder) {
  const home = folderWith();
  let count = 0;

  async function node(args: string[]) {
    // Node under Wine cannot write to a Unix pipe.
    const files = ['out', 'err'].map((name) => join(home.here, `${name}-${count++}`));
    const outputs = files.map((file) => openSync(file, 'w'));
    const [program, ...first] = isWine ? ['wine', process.env.TWINDECK_WINDOWS_NODE] : [process.execPath];
    const child = spawn(program, [...first, ...args], {
      cwd: folder.here,
      env: { ...process.env, TWINDECK_HOME: win32.join(home.path, 'data') },
      stdio: ['ignore', ...outputs],
    });
    outputs.forEach((output) => closeSync(output));
    const [status] = await once(child, 'exit');
    const [stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
    return { status, stdout, stderr };
  }

  /** Gives what the body of this async function returns. */
  async function script(body: string) {
    const name = `script-${count++}.cjs`;
    const ending = '.then((value) => console.log(JSON.stringify(value ?? null)))';
    writeFileSync(join(home.here, name), `${preamble}\n(async () => {${body}})()${ending};`);
    const { stdout, stderr } = await node([win32.join(home.path, name)]);
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  }

  return {
    script,
    twindeck: (...args: string[]) => node([win32.join(app.path, 'scripts', 'twindeck.mjs'), ...args]),
    /** Does `work` while another program has the file open. */
    holding: async <T>(path: string, work: () => Promise<T>): Promise<T> => {
      const flag = `held-${count++}`;
      const signal = JSON.stringify(win32.join(home.path, flag));
      const holder = script(`
        fs.openSync(${JSON.stringify(path)}, 'r');
        fs.writeFileSync(${signal}, '');
        while (fs.existsSync(${signal})) await new Promise((resolve) => setTimeout(resolve, 20));`);
      try {
        await expect.poll(() => existsSync(join(home.here, flag)), { timeout: 60_000 }).toBe(true);
        return await work();
      } finally {
        removeFolder(join(home.here, flag));
        await holder;
      }
    },
  };
}

/** Sorted, since files are searched side by side. */
export const linesOf = (output: string) => output.split('\n').filter(Boolean).toSorted();
