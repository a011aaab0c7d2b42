import { readFileSync, readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/** @typedef {{ file: string, module: string, from: string, to: string }} Import */

/** Type imports and `import.meta.glob` count too. */
const relativeImport = /(?:\bfrom |\bimport ?\(?|\.glob(?:<.*?>)?\(\s*)'(\.[^']*)'/g;

/** @param {string} path */
const folderOf = (path) => (path.includes('/') ? path.slice(0, path.indexOf('/')) : '.');

/** Those that cross from one of the layer's folders to another. @param {string} layer @returns {Import[]} */
function importsIn(layer) {
  const files = readdirSync(layer, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => file.replaceAll(sep, '/'))
    .toSorted();
  return files.flatMap((file) =>
    [...readFileSync(join(layer, file), 'utf8').matchAll(relativeImport)].flatMap(([, target = '']) => {
      const path = posix.join(posix.dirname(file), target);
      const pattern = new RegExp(`^${path.replaceAll('.', '\\.').replaceAll('*', '[^/]*')}$`);
      return (path.includes('*') ? files.filter((other) => pattern.test(other)) : [path])
        .map((module) => ({ file, module, from: folderOf(file), to: folderOf(module) }))
        .filter(({ from, to }) => from !== to && to !== '..');
    }),
  );
}

/**
 * The imports that lead from `from` back to `goal`, if any do.
 * @param {Import[]} imports @param {string} from @param {string} goal @returns {Import[] | undefined}
 */
function wayBack(imports, from, goal, seen = new Set([from])) {
  for (const step of imports) {
    if (step.from !== from || seen.has(step.to)) continue;
    const rest = step.to === goal ? [] : wayBack(imports, step.to, goal, seen.add(step.to));
    if (rest) return [step, ...rest];
  }
  return undefined;
}

/**
 * What breaks the order of one layer's folders, in sentences.
 * @param {string} layer its folder
 * @param {{ floors: string[][], doors?: Record<string, string[]> }} rules
 */
export function problemsIn(layer, { floors, doors = {} }) {
  const imports = importsIn(layer);
  /** @param {string} folder */
  const floorOf = (folder) =>
    floors.findIndex((floor) => floor.includes(floors.flat().includes(folder) ? folder : '*'));
  /** @param {Import} step */
  const describe = ({ file, module }) => `${file} imports ${module}`;
  const problems = [];
  const inRings = new Set();
  for (const step of imports) {
    const { from, to, module } = step;
    if (floorOf(to) > floorOf(from)) problems.push(`${describe(step)}, which is on a higher floor.`);
    // Only a view's own entry is gathered from above.
    const isGathered = floorOf(from) > floorOf(to) && /\/(view\.ts|settings-section\.tsx)$/.test(module);
    if (doors[to]?.includes(module) === false && !isGathered)
      problems.push(`${describe(step)}. Use ${doors[to]?.join(' or ')}.`);
    const ring = inRings.has(from) ? undefined : wayBack(imports, to, from);
    for (const member of ring ?? []) inRings.add(member.from).add(member.to);
    if (ring) problems.push(`These form a ring: ${[step, ...ring].map(describe).join('; ')}.`);
  }
  return problems;
}
