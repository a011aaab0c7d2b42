// npm run bench [-- NAME...]  runs tests/bench/NAME.bench.ts, or all of them, and records their figures.
// npm run bench -- --write    runs nothing, and writes the recorded figures into docs/performance.md and README.md.
import { rmSync } from 'node:fs';
import { runPlaywright } from './playwright.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { runScript } from './setup/project.mjs';

await runScript(async () => {
  const args = process.argv.slice(2);
  await ensureDependencies();
  const { resultsFile, writeFigures } = await import('./docs/figures.mjs');
  if (args.includes('--write')) return writeFigures();
  if (args.length === 0) rmSync(resultsFile, { force: true });
  process.env.TWINDECK_BENCH_RUN = new Date().toISOString();
  return runPlaywright('bench', args);
});
