import { runStep } from './processes.mjs';
import { SetupError, say } from './project.mjs';
import { whenChanged } from './stamps.mjs';

export async function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Node.js 20.19 or later is needed; this is ${process.versions.node}.`);
  }
  await whenChanged('node_modules/.twindeck-stamp', ['package-lock.json'], () => {
    say('Installing dependencies…');
    runStep('npm', ['ci', '--include=dev', '--loglevel=error'], { shell: process.platform === 'win32' });
  });
}
