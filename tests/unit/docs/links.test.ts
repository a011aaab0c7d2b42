import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/setup/project.mjs';
import { standInForWindow } from '../../support/commands';

standInForWindow();
const { pages, parseSections, referencesIn } = await import('@renderer/manual/pages');

const docs = join(root, 'docs');
const inDocs = readdirSync(docs, { recursive: true, encoding: 'utf8' }).map((name) =>
  name.replaceAll(sep, '/'),
);
const manual = inDocs.filter((name) => name.endsWith('.md'));
const parsed = new Map(
  [join(root, 'README.md'), join(root, 'CONTRIBUTING.md'), ...manual.map((name) => join(docs, name))].map(
    (path) => [path, parseSections(readFileSync(path, 'utf8'))],
  ),
);
const references = [...parsed].flatMap(([from, sections]) =>
  referencesIn(sections.flatMap(({ nodes }) => nodes))
    .filter(({ address }) => !address.startsWith('https://'))
    .map(({ address }) => {
      const [file, anchor] = address.split('#');
      return {
        name: `${relative(root, from)}: ${address}`,
        path: file ? join(dirname(from), file) : from,
        anchor,
      };
    }),
);

test('every link, anchor and picture leads somewhere', () => {
  expect(references.length).toBeGreaterThan(100);
  const broken = references.filter(({ path, anchor }) =>
    anchor === undefined
      ? !existsSync(path)
      : !parsed.get(path)?.some((section) => section.anchor === anchor),
  );
  expect(broken.map(({ name }) => name)).toEqual([]);
});

test('the contents at the end of docs/README.md list every page once', () => {
  expect(pages.map(({ path }) => path).toSorted()).toEqual(manual.toSorted());
});

test('every picture is shown', () => {
  const pictures = inDocs.filter((name) => name.startsWith('pictures/'));
  expect(pictures.filter((name) => !references.some(({ path }) => path === join(docs, name)))).toEqual([]);
});

test('anchors are those that GitHub makes', () => {
  const sections = parseSections('# Prize Path’s `--json`, and more\n\n## Limits\n\n### Limits\n');
  expect(sections.map(({ anchor }) => anchor)).toEqual(['prize-paths---json-and-more', 'limits', 'limits-1']);
});
