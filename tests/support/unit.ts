import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../../scripts/setup/project.mjs';
import { makeTemporaryFolder, removeFolder, writeTree } from './folders';

export const launcher = join(root, 'scripts', 'twindeck.mjs');

/** A real folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = makeTemporaryFolder();
  onTestFinished(() => removeFolder(folder));
  return writeTree(folder, files);
}

/** Runs the built command line to its end, with a data folder of its own. */
export async function twindeck(
  args: string[],
  options: { cwd?: string; input?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const env = { ...process.env, TWINDECK_HOME: folderWith(), ...options.env };
  const child = spawn(process.execPath, [launcher, ...args], { cwd: options.cwd, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.end(options.input);
  const [status] = await once(child, 'close');
  return { status, ...output };
}
