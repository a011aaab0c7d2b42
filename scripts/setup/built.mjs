import { ensureDependencies } from './dependencies.mjs';
import { say } from './project.mjs';
import { whenChanged } from './stamps.mjs';

const commonInputs = ['package-lock.json', 'package.json', 'scripts/build', 'src-shared'];

/** The main process, the command line and the workers. */
export async function ensureNodeBuild() {
  await ensureDependencies();
  await whenChanged('out/node/.stamp', [...commonInputs, 'src-main', 'src-workers'], async () => {
    say('Building the engines…');
    const { buildNode } = await import('../build/node.mjs');
    await buildNode();
  });
}

export async function ensureRendererBuild() {
  await ensureDependencies();
  await whenChanged('out/renderer/.stamp', [...commonInputs, 'src-renderer', 'assets', 'docs'], async () => {
    say('Building the window…');
    const { buildRenderer } = await import('../build/renderer.mjs');
    await buildRenderer();
  });
}

export async function ensureBuild() {
  await ensureNodeBuild();
  await ensureRendererBuild();
}
