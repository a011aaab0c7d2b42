// Fails unless the folders of each layer import one way. docs/architecture.md has the picture.
import { join } from 'node:path';
import { problemsIn } from './imports/check.mjs';
import { layers } from './imports/floors.mjs';
import { root, say } from './setup/project.mjs';

for (const [layer, rules] of Object.entries(layers)) {
  for (const problem of problemsIn(join(root, layer), rules)) {
    say(`${layer}: ${problem}`);
    process.exitCode = 1;
  }
}
