// Each of these jobs needs a file that a package could lack: a language's data, PDFium, the search kernel, koffi's binary.
import { lstatSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { manifest } from '../../scripts/setup/project.mjs';
import { pdfOf } from '../support/documents';
import { makeTemporaryFolder, removeFolder, writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { pngOf, scanOf } from '../support/scans';
import { install } from './installed';

const bundled = [
  'react',
  'phaser',
  '7z-wasm',
  'libheif-js',
  'exifreader',
  'tesseract.js-core',
  '@tesseract.js-data/ukr',
  '@fontsource-variable/inter',
];

for (const kind of ['deb', 'tarball', 'git'] as const)
  test.describe(`installed from ${kind}`, () => {
    let sandbox: string;
    let installed: ReturnType<typeof install>;
    test.beforeAll(async () => {
      // From git, npm installs the build tools and builds.
      test.setTimeout(15 * 60_000);
      sandbox = makeTemporaryFolder();
      installed = install(kind, sandbox);
      writeTree(installed.home, {
        'scans/page.png': pngOf(await scanOf('The quince was scanned')),
        'papers/letter.pdf': pdfOf('The quince is ripe'),
        'notes/long.txt': 'plain words\n'.repeat(100_000),
        'notes/short.txt': 'quince jam\n',
        'old.txt': '',
      });
    });
    test.afterAll(() => removeFolder(sandbox));

    test('it is small, and lists its licences', () => {
      const { ownFolder, licencesFile } = installed;
      const sizes = readdirSync(ownFolder, { recursive: true }).map(
        (name) => lstatSync(join(ownFolder, name)).size,
      );
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60e6);
      const licences = readFileSync(licencesFile, 'utf8');
      for (const name of [...bundled, ...Object.keys(manifest.dependencies)])
        expect(licences).toContain(`## ${name} `);
      for (const part of ['PDFium Authors', 'unRAR']) expect(licences).toContain(part);
    });

    test('offline, it reads a scan, searches by an index and renames natively', () => {
      const { traced } = installed;
      expect(traced('find', 'quince', 'scans', '--ocr').stdout).toBe(
        'scans/page.png:1:[picture] The quince was scanned\n',
      );

      expect(traced('index', 'add', 'notes').status).toBe(0);
      const summary = traced('find', 'quince', 'notes', '--json').stdout.trim().split('\n').at(-1);
      expect(JSON.parse(summary)).toMatchObject({
        files: 2,
        matchedFiles: 1,
        bytesRead: 'quince jam\n'.length,
      });

      expect(traced('rename', 'new.txt', 'old.txt')).toMatchObject({
        status: 0,
        calls: expect.stringMatching(/new\.txt", RENAME_NOREPLACE/),
      });
    });

    test('offline, its window draws a PDF', async () => {
      const { page, close } = await installed.open('papers');
      try {
        await expect(paneOf(page, 'left').row('letter.pdf')).toBeVisible();
        await jumpTo(page, 'letter');
        await press(page, 'F3');
        await expect(page.getByRole('group', { name: 'Page 1' })).toContainText('The quince is ripe');
      } finally {
        await close();
      }
    });
  });
