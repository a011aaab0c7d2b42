import { ensureBuild } from './setup/built.mjs';
import { runScript } from './setup/project.mjs';

await runScript(ensureBuild);
