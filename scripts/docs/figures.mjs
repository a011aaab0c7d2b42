// Turns what the benchmarks recorded into the tables of docs/performance.md and README.md.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError, root, say } from '../setup/project.mjs';
import { fillBlocks, tableOf } from './tables.mjs';

/**
 * A line of the results file. `run` is when its `npm run bench` began, and a ratio's name is "JOB ÷ PEER".
 * @typedef {{ run: string, bench: string, test: string, name: string, figure: string, goal: string, isMet: boolean,
 *   oursMs?: number, peerMs?: number }} Figure
 */

export const resultsFile = join(root, 'bench-results.jsonl');

/** @param {number | undefined} ms */
const timeOf = (ms) => (ms === undefined ? '' : `${Math.round(ms).toLocaleString('en')} ms`);
/** @param {Figure} figure */
const marked = ({ figure, isMet }) => (isMet ? figure : { bold: figure });
/** @param {Figure} figure */
const isRatio = ({ name }) => name.includes(' ÷ ');

/** @param {Figure[]} figures */
function tablesOf(figures) {
  const ratios = figures
    .filter(isRatio)
    .map((row) => [...row.name.split(' ÷ '), timeOf(row.oursMs), timeOf(row.peerMs), marked(row), row.goal]);
  const others = figures.filter((row) => !isRatio(row)).map((row) => [row.name, marked(row), row.goal]);
  return [
    tableOf(['Job', 'Against', 'Twindeck', 'The other', 'Ratio', 'Target'], ratios),
    tableOf(['Case', 'Figure', 'Target'], others),
  ].join('\n\n');
}

/** The first two cells of each row in the old table choose the figures. @param {Figure[]} figures @param {string} old */
function headlineOf(figures, old) {
  const rows = old
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => {
      const cells = line
        .split(/(?<!\\)\|/)
        .slice(1, 3)
        .map((cell) => cell.trim().replaceAll('\\', ''));
      const found = figures.find(({ name }) => name === cells.join(' ÷ '));
      if (!found) throw new SetupError(`No benchmark has recorded "${cells.join(' ÷ ')}".`);
      return [...cells, found.figure];
    });
  return tableOf(['Job', 'Against', 'Ratio'], rows);
}

/** @param {Figure[]} figures */
function originOf(figures) {
  const runs = [...new Set(figures.map(({ run }) => run))].toSorted();
  const count = runs.length === 1 ? 'one run' : `${runs.length} runs, the last`;
  return `The figures are from ${count} on ${runs.at(-1)?.slice(0, 10)}.`;
}

/**
 * Fills <!-- figures: BENCH... -->, <!-- figures: headline --> and <!-- figures: origin -->. A test that was run again
 * replaces its earlier figures.
 * @param {string} path @param {string} page @param {Figure[]} recorded
 */
export function withFigures(path, page, recorded) {
  const figures = recorded.filter(
    (row) =>
      !recorded.some(({ bench, test, run }) => bench === row.bench && test === row.test && run > row.run),
  );
  return fillBlocks(path, page, 'figures', (words, old) => {
    if (words[0] === 'headline') return headlineOf(figures, old);
    if (words[0] === 'origin') return originOf(figures);
    return tablesOf(words.flatMap((word) => figures.filter(({ bench }) => bench === word)));
  });
}

export const benchNames = () =>
  readdirSync(join(root, 'tests/bench')).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);

export async function writeFigures() {
  const lines = existsSync(resultsFile) ? readFileSync(resultsFile, 'utf8').split('\n').filter(Boolean) : [];
  /** @type {Figure[]} */
  const recorded = lines.map((line) => JSON.parse(line));
  const missing = benchNames().filter((name) => !recorded.some(({ bench }) => bench === name));
  if (missing.length > 0) throw new SetupError(`Run these benchmarks first: ${missing.join(', ')}.`);
  for (const name of ['README.md', 'docs/performance.md']) {
    const path = join(root, name);
    writeFileSync(path, await withFigures(path, readFileSync(path, 'utf8'), recorded));
    say(`Wrote ${name}.`);
  }
}
