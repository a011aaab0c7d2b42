// Everything under setup/ runs before dependencies exist, so it imports only Node's own modules.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Inside an app that electron-builder made, running on its Electron as plain Node. */
export const isPackaged = basename(root) === 'app.asar';

/** @type {{ version: string, dependencies: Record<string, string>, devDependencies: Record<string, string> }} */
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Downloads that several checkouts can share: the fallback runtime, benchmark peers and corpus. */
export const toolCache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'twindeck-tools');

export const isRoot = process.getuid?.() === 0;

/** A set-up failure whose message tells the user what to do; it is printed without a stack. */
export class SetupError extends Error {}

/** Set-up talks on stderr, because stdout belongs to the command being run. @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** @param {() => Promise<number | void>} main resolves to the exit status */
export async function runScript(main) {
  try {
    const status = await main();
    if (status !== undefined) process.exitCode = status;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(`twindeck: ${error.message}`);
    process.exitCode = 2;
  }
}

/** Node 21, and 22 before 22.12, cannot `require` a module, as the build tools and Electron's installer do. */
export function requireUsableNode(version = process.versions.node) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new SetupError(`Node.js 20.19, or 22.12 or later, is needed; this is ${version}.`);
}
