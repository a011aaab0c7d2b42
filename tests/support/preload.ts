// Changes what a system call does in a real process of Twindeck, and in each of its threads.
import { folderWith } from './unit';

/** The environment for a process in which `script` runs first, with `fs` and `before(call, hook)` at hand. */
export function preloading(script: string, env: NodeJS.ProcessEnv = {}) {
  const folder = folderWith({
    'preload.cjs': `const fs = require('node:fs');
      function before(call, hook) {
        const real = fs[call];
        fs[call] = (...args) => (hook(...args), real(...args));
      }
      const kill = () => process.kill(process.pid, 'SIGKILL');
      const fail = (code) => { throw Object.assign(new Error(code), { code }); };
      ${script}`,
  });
  return { env: { ...env, NODE_OPTIONS: `--require ${folder}/preload.cjs` } };
}
