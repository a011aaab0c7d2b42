import { runNpm } from './processes.mjs';
import { requireUsableNode, root, say } from './project.mjs';
import { whenChanged } from './stamps.mjs';

/** @param {() => void} install */
const whenLockChanged = (install) =>
  whenChanged('node_modules/.twindeck-stamp', ['package-lock.json'], install);

export const acceptInstalledDependencies = () => whenLockChanged(() => {});

export async function ensureDependencies() {
  requireUsableNode();
  await whenLockChanged(() => {
    say('Installing dependencies…');
    runNpm(['ci', '--include=dev'], root);
  });
}
