import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

/** In each output folder: the package folders that its code and data came from, for the licence notices. */
export const librariesFile = '.libraries';

/** @param {string} outDir @param {string[]} paths of files in packages; others are passed over */
export function recordLibraries(outDir, paths) {
  const folders = paths.flatMap(
    (path) =>
      /node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0] ?? [],
  );
  appendFileSync(join(outDir, librariesFile), [...new Set(folders)].map((folder) => `${folder}\n`).join(''));
}

/** @returns {import('vite').Plugin} */
export function listLibraries() {
  return {
    name: 'list-libraries',
    writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle);
      recordLibraries(
        dir,
        files.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames)),
      );
    },
  };
}
