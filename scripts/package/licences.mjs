import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { librariesFile } from '../build/libraries.mjs';
import { SetupError, root } from '../setup/project.mjs';
import { commonLibraries } from './libraries.mjs';

/** Folders of the packages that are bundled into the build, or shipped beside it. */
function shippedLibraries() {
  const bundled = ['node', 'renderer'].flatMap((part) =>
    readFileSync(join(root, 'out', part, librariesFile), 'utf8').split('\n'),
  );
  return [...new Set([...bundled, ...commonLibraries()])].filter(Boolean).toSorted();
}

const languageData =
  'Trained data of the Tesseract project (tessdata_best), under the Apache License 2.0, whose text is under tesseract.js-core.';

/** What a package holds of other people's work, where its own licence field does not say. @type {Record<string, string>} */
const remarks = {
  '@embedpdf/pdfium':
    'Holds PDFium (BSD 3-clause and Apache License 2.0), which is built with libraries under their own permissive licences, among them FreeType, OpenJPEG, libpng and zlib. Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights reserved.',
  '7z-wasm':
    'Holds 7-Zip (GNU LGPL), whose rar code has the unRAR restriction: it may not be used to develop a RAR-compatible packer.',
  exifreader: 'Used unchanged. Its source is at https://github.com/mattiasw/ExifReader.',
  'libheif-js':
    'Holds libheif and libde265 (GNU LGPL 3), as the replaceable files libheif.cjs and libheif.wasm. Their source is at https://github.com/strukturag/libheif and https://github.com/strukturag/libde265.',
  'tesseract.js-core':
    'Holds Tesseract (Apache License 2.0), which is built with libraries under their own permissive licences, among them Leptonica, libpng, libtiff, libwebp and zlib. This software is based in part on the work of the Independent JPEG Group.',
};

/** @param {string} folder */
function notice(folder) {
  /** @type {{ name: string, version: string, license?: string }} */
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const texts = readdirSync(join(root, folder))
    .filter((file) => /licen[cs]e|copying|notice|unrar/i.test(file))
    .map((file) => `\`\`\`\`\n${readFileSync(join(root, folder, file), 'utf8').trim()}\n\`\`\`\`\n`);
  if (!license && texts.length === 0)
    throw new SetupError(`${name} states no licence, so it cannot be shipped.`);
  const remark = name.startsWith('@tesseract.js-data/') ? languageData : remarks[name];
  return [
    `## ${name} ${version}\n`,
    `Licence: ${license ?? 'see below'}\n`,
    ...(remark ? [`${remark}\n`] : []),
    ...texts,
  ].join('\n');
}

export function writeLicences() {
  const heading =
    '# Third-party licences\n\nTwindeck holds code and data from these packages. ' +
    "Electron's and Chromium's notices are in files of their own, beside the executable.\n";
  const text = [heading, ...shippedLibraries().map(notice)].join('\n');
  writeFileSync(join(root, 'out', 'THIRD-PARTY-LICENSES.md'), text);
}
