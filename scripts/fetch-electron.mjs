// For .ci/run, whose two halves would otherwise both download it.
import { ensureElectron } from './setup/electron-runtime.mjs';
import { runScript } from './setup/project.mjs';

await runScript(async () => void ensureElectron());
