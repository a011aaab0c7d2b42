import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { librariesFile } from '../build/libraries.mjs';
import { SetupError, manifest, root } from '../setup/project.mjs';

/** Folders of the packages that are bundled into the build, or shipped beside it. */
function shippedLibraries() {
  const bundled = ['node', 'renderer'].flatMap((part) =>
    readFileSync(join(root, 'out', part, librariesFile), 'utf8').split('\n'),
  );
  const beside = Object.keys(manifest.dependencies).map((name) => `node_modules/${name}`);
  return [...new Set([...bundled, ...beside])].filter(Boolean).toSorted();
}

/** @param {string} folder */
function notice(folder) {
  /** @type {{ name: string, version: string, license?: string }} */
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const texts = readdirSync(join(root, folder))
    .filter((file) => /licen[cs]e|copying|notice|unrar/i.test(file))
    .map((file) => `\`\`\`\`\n${readFileSync(join(root, folder, file), 'utf8').trim()}\n\`\`\`\`\n`);
  if (!license && texts.length === 0)
    throw new SetupError(`${name} states no licence, so it cannot be shipped.`);
  return [`## ${name} ${version}\n`, `Licence: ${license ?? 'see below'}\n`, ...texts].join('\n');
}

export function writeLicences() {
  const heading =
    '# Third-party licences\n\nTwindeck holds code and data from these packages. ' +
    "Electron's and Chromium's notices are in files of their own, beside the executable.\n";
  const text = [heading, ...shippedLibraries().map(notice)].join('\n');
  writeFileSync(join(root, 'out', 'THIRD-PARTY-LICENSES.md'), text);
}
