import { runNpm } from './processes.mjs';
import { SetupError, root, say } from './project.mjs';
import { whenChanged } from './stamps.mjs';

/** @param {() => void} install */
const whenLockChanged = (install) =>
  whenChanged('node_modules/.twindeck-stamp', ['package-lock.json'], install);

export const acceptInstalledDependencies = () => whenLockChanged(() => {});

export async function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Node.js 20.19 or later is needed; this is ${process.versions.node}.`);
  }
  await whenLockChanged(() => {
    say('Installing dependencies…');
    runNpm(['ci', '--include=dev'], root);
  });
}
