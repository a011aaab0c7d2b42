// npm run bench [-- NAME...]  runs tests/bench/NAME.bench.ts, or all of them, one after another.
import { runPlaywright } from './playwright.mjs';
import { runScript } from './setup/project.mjs';

await runScript(() => runPlaywright('bench', process.argv.slice(2)));
