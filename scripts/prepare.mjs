// npm runs this before it packs the project, and when it installs it from git.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeLicences } from './package/licences.mjs';
import { ensureBuild } from './setup/built.mjs';
import { acceptInstalledDependencies } from './setup/dependencies.mjs';
import { root, runScript } from './setup/project.mjs';

await runScript(async () => {
  // A global install from git brings no build tools; `npm install` in a checkout has just brought them all.
  const isInstalling = ['install', 'ci'].includes(process.env.npm_command ?? '');
  if (isInstalling && existsSync(join(root, 'node_modules/vite'))) await acceptInstalledDependencies();
  await ensureBuild();
  writeLicences();
});
