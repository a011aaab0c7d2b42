import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './project.mjs';

/**
 * Runs a subcommand in this process, or opens the app.
 * @param {string[]} args
 * @param {{ command: string, beforeWindow?: () => Promise<void> }} options
 * @returns {Promise<number>} the exit status
 */
export async function launch(args, options) {
  /** @type {{ runCommandLine(args: string[]): Promise<number | 'open-app'> }} */
  const cli = createRequire(import.meta.url)(join(root, 'out', 'node', 'cli.cjs'));
  const outcome = await cli.runCommandLine(args);
  return outcome === 'open-app' ? (await import('./open-window.mjs')).openWindow(args, options) : outcome;
}
