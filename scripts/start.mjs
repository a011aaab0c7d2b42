import { ensureNodeBuild, ensureRendererBuild } from './setup/built.mjs';
import { launch } from './setup/launch.mjs';
import { runScript } from './setup/project.mjs';

await runScript(async () => {
  await ensureNodeBuild();
  // npm runs scripts in the checkout, but the user's relative paths start where they typed the command.
  if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD)
    process.chdir(process.env.INIT_CWD);
  return launch(process.argv.slice(2), { command: 'npm start --', beforeWindow: ensureRendererBuild });
});
