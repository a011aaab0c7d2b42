import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { manifest, root } from '../setup/project.mjs';
import { alias } from './aliases.mjs';
import { buildKernel } from './kernel.mjs';
import { listLibraries, recordLibraries } from './libraries.mjs';

const outDir = join(root, 'out', 'node');

/** Every src-workers/**\/NAME.worker.ts (a thread) or NAME.child.ts (a process) becomes a file of its own. */
function workerEntries() {
  const folder = join(root, 'src-workers');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => /\.(worker|child)\.ts$/.test(path))
      .map((path) => [basename(path, '.ts'), join(folder, path)]),
  );
}

/**
 * ssh2 compiles two optional addons where it finds a compiler. They would not fit Electron or another machine, and it
 * does without them.
 * @type {import('vite').Plugin}
 */
const withoutSshAddons = {
  name: 'without-ssh-addons',
  enforce: 'pre',
  resolveId: (name) => (/^cpu-features$|sshcrypto\.node$/.test(name) ? '\0no-addon.cjs' : null),
  load: (id) => (id === '\0no-addon.cjs' ? 'module.exports = undefined;' : null),
};

/** @param {Record<string, string>} input */
function bundle(input) {
  return build({
    configFile: false,
    root,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias },
    plugins: [withoutSshAddons, listLibraries()],
    define: { BUILD_FOLDER: '__dirname', APP_VERSION: JSON.stringify(manifest.version) },
    // `dependencies` stay outside the bundle, since they load their own files at run time.
    ssr: { noExternal: true, external: ['electron', ...Object.keys(manifest.dependencies)] },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: false,
      minify: false,
      rolldownOptions: {
        input,
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          exports: 'named',
        },
      },
    },
  });
}

/** 7-Zip is under the LGPL, so it stays in files of its own that a user can replace. */
function copySevenZip() {
  const names = {
    '7zz.umd.js': '7zz.cjs',
    '7zz.wasm': '7zz.wasm',
    'License.txt': '7zz-License.txt',
    'unRarLicense.txt': '7zz-unRarLicense.txt',
  };
  for (const [theirs, ours] of Object.entries(names))
    copyFileSync(join(root, 'node_modules', '7z-wasm', theirs), join(outDir, ours));
  recordLibraries(outDir, ['node_modules/7z-wasm']);
}

/** One of Tesseract's builds, and the small models of the languages in src-shared/documents/ocr-languages.ts. */
function copyTesseract() {
  const core = 'node_modules/tesseract.js-core/tesseract-core-simd-lstm';
  const sources = {
    'tesseract.cjs': `${core}.js`,
    'tesseract.wasm': `${core}.wasm`,
    ...Object.fromEntries(
      ['eng', 'ukr', 'deu', 'fra', 'spa'].map((code) => [
        `${code}.traineddata.gz`,
        `node_modules/@tesseract.js-data/${code}/4.0.0_best_int/${code}.traineddata.gz`,
      ]),
    ),
  };
  for (const [ours, theirs] of Object.entries(sources)) copyFileSync(join(root, theirs), join(outDir, ours));
  recordLibraries(outDir, Object.values(sources));
}

/** So does libheif. */
function copyHeif() {
  const names = {
    'libheif.js': 'libheif.cjs',
    'libheif.wasm': 'libheif.wasm',
    LICENSE: 'libheif-License.txt',
  };
  for (const [theirs, ours] of Object.entries(names))
    copyFileSync(join(root, 'node_modules/libheif-js/libheif-wasm', theirs), join(outDir, ours));
  recordLibraries(outDir, ['node_modules/libheif-js']);
}

export async function buildNode() {
  rmSync(outDir, { recursive: true, force: true });
  await buildKernel(outDir);
  copySevenZip();
  copyTesseract();
  copyHeif();
  copyFileSync(join(root, 'assets/window-icon.png'), join(outDir, 'icon.png'));
  copyFileSync(join(root, 'node_modules/@embedpdf/pdfium/dist/pdfium.wasm'), join(outDir, 'pdfium.wasm'));
  copyFileSync(join(root, 'node_modules/jschardet/build/index.cjs'), join(outDir, 'jschardet.cjs'));
  recordLibraries(outDir, ['node_modules/jschardet']);
  const { 'find.worker': findWorker = '', 'helper.child': helper = '', ...otherWorkers } = workerEntries();
  // It starts with the app, and one file loads sooner than twenty.
  await bundle({ 'helper.child': helper });
  // Shared chunks are reached through getters, which the search's inner loop cannot afford.
  await bundle({ 'find.worker': findWorker });
  await bundle({
    app: join(root, 'src-main/app/boot.ts'),
    cli: join(root, 'src-main/cli/main.ts'),
    ...otherWorkers,
  });
  // A sandboxed preload cannot load chunks, so it is built alone.
  await bundle({ preload: join(root, 'src-main/app/preload.ts') });
}
