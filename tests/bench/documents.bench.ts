import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { type App, expect, test } from '../support/app';
import {
  docxOfXml,
  epubOf,
  escapeXml,
  openDocumentOf,
  pptxOf,
  wordParagraph,
  xlsxOf,
} from '../support/documents';
import { linuxTree } from './corpus';
import { engineIn } from './engine';
import { median, report, reportRatio, timeProgram } from './measure';

const word = 'marmot';
const rounds = 5;

/** The paragraphs of 200 chapters of the kernel's manual, of 10 to 100 KB, each with the word in its last. */
function chapters() {
  const folder = join(linuxTree(), 'Documentation');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rst') && !name.startsWith('translations'))
    .toSorted()
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).size >= 10_000 && statSync(path).size <= 100_000);
  return paths.slice(0, 200).map((path) => [
    ...readFileSync(path, 'utf8')
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.replace(/\s+/g, ' ')),
    `The ${word} ends this.`,
  ]);
}

const tagged = (tag: string, paragraphs: string[]) =>
  paragraphs.map((text) => `<${tag}>${escapeXml(text)}</${tag}>`).join('');
const inGroups = (items: string[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
const phrases = (paragraph: string) => paragraph.split(/(?<=[.,] )/);

/** Chromium prints it, so it has embedded fonts and real line wraps. */
async function printed({ electron }: App, paragraphs: string[]) {
  const base64 = await electron.evaluate(
    async ({ BrowserWindow }, html) => {
      globalThis.printer ??= new BrowserWindow({ show: false, webPreferences: { partition: 'printer' } });
      await globalThis.printer.loadURL(`data:text/html;charset=utf-8,${encodeURIComponent(html)}`);
      return (await globalThis.printer.webContents.printToPDF({})).toString('base64');
    },
    tagged('p', paragraphs),
  );
  return Buffer.from(base64, 'base64');
}

/** Of every 20 documents, so many are of each kind. */
const kinds: [
  extension: string,
  share: number,
  make: (paragraphs: string[], app: App) => Buffer | Promise<Buffer>,
][] = [
  ['pdf', 6, (paragraphs, app) => printed(app, paragraphs)],
  ['docx', 5, (paragraphs) => docxOfXml(paragraphs.map((text) => wordParagraph(...phrases(text))).join(''))],
  [
    'xlsx',
    3,
    (paragraphs) =>
      xlsxOf({ Sheet: inGroups(paragraphs.flatMap(phrases), 4).map((row, index) => [index, ...row]) }),
  ],
  [
    'pptx',
    2,
    (paragraphs) =>
      pptxOf(inGroups(paragraphs, 6).map(([notes, ...rest]) => ({ text: rest.join('\n'), notes }))),
  ],
  ['odt', 1, (paragraphs) => openDocumentOf('text', tagged('text:p', paragraphs))],
  [
    'ods',
    1,
    (paragraphs) =>
      openDocumentOf(
        'spreadsheet',
        `<table:table table:name="S">${paragraphs.map((text) => `<table:table-row><table:table-cell>${tagged('text:p', [text])}</table:table-cell></table:table-row>`).join('')}</table:table>`,
      ),
  ],
  [
    'odp',
    1,
    (paragraphs) =>
      openDocumentOf(
        'presentation',
        inGroups(paragraphs, 6)
          .map((slide) => `<draw:page>${tagged('text:p', slide)}</draw:page>`)
          .join(''),
      ),
  ],
  ['epub', 1, (paragraphs) => epubOf(inGroups(paragraphs, 30).map((chapter) => tagged('p', chapter)))],
];

test('speed: 200 mixed documents', async ({ launch, sandbox }) => {
  ensurePrograms({ pdftotext: 'poppler-utils', unzip: 'unzip' });
  const app = await launch({ args: ['--view', 'files'] });
  const folder = join(sandbox, 'documents');
  mkdirSync(folder);
  const cycle = kinds.flatMap((kind) => Array.from({ length: kind[1] }, () => kind));
  for (const [index, paragraphs] of chapters().entries()) {
    const [extension, , make] = cycle[index % cycle.length];
    writeFileSync(join(folder, `${index}.${extension}`), await make(paragraphs, app));
  }
  await app.electron.evaluate(() => globalThis.printer.destroy());

  const env = { ...process.env, TWINDECK_HOME: app.dataFolder };
  const command = [join(root, 'scripts/twindeck.mjs'), 'find', word, folder];
  const search = await engineIn(app);
  const ways = {
    'in the app': () => search({ text: word, roots: [folder] }),
    'on the command line': () => timeProgram(process.execPath, command, { env }),
  };
  const peer = 'for f in "$0"/*; do case $f in *.pdf) pdftotext -q "$f" -;; *) unzip -p "$f";; esac; done';

  for (const [way, run] of Object.entries(ways)) {
    const times: { first: number; second: number; peer: number }[] = [];
    for (let round = 0; round < rounds; round++) {
      rmSync(join(app.dataFolder, 'cache'), { recursive: true, force: true });
      times.push({
        first: await run(),
        second: await run(),
        peer: await timeProgram('sh', ['-c', peer, folder]),
      });
    }
    const middle = (figure: (time: (typeof times)[number]) => number) => median(times.map(figure));
    const [oursMs, peerMs] = [middle((time) => time.first), middle((time) => time.peer)];
    reportRatio(
      `Search 200 documents, ${way} ÷ pdftotext and unzip`,
      { ratio: middle((time) => time.first / time.peer), oursMs, peerMs },
      1,
    );
    report(
      `Speed-up of a second search, ${way}`,
      middle((time) => time.first / time.second),
      '×',
      { atLeast: 10 },
    );
  }
  const found = execFileSync(process.execPath, [...command, '-l'], { env, encoding: 'utf8' });
  expect(found.trim().split('\n'), 'every document is found').toHaveLength(200);
});
