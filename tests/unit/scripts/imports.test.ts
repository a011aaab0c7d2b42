import { expect, test } from 'vitest';
import { problemsIn } from '../../../scripts/imports/check.mjs';
import { folderWith } from '../../support/unit';

const rules = { floors: [['ground'], ['*'], ['top']], doors: { panes: ['panes/public'] } };
const oneWay = {
  'ground/g.ts': "import { x } from 'library';",
  'a/a.ts': "import { g } from '../ground/g';\nimport { b } from '../b/deep/b';",
  'b/deep/b.ts': "import type { C } from '../../c/c';",
  'c/c.ts': "import { p } from '../panes/public';",
  'top/t.ts': "const all = import.meta.glob<X>('../*/c.ts');",
};

test.each([
  [{}, []],
  [
    { 'c/back.ts': "const later = () => import('../a/a');" },
    [/ring: a.a.ts .*; b.deep.b.ts .*; c.back.ts imports a.a/],
  ],
  [{ 'c/back.ts': "const all = import.meta.glob('../*/a.ts');" }, [/ring/]],
  [
    { 'ground/up.ts': "export { d } from '../d/d';" },
    [/ground.up.ts imports d.d, which is on a higher floor/],
  ],
  [{ 'a/side.ts': "import '../panes/tab';" }, [/Use panes.public/]],
])('with %j the import check finds %s', (added, expected) => {
  expect(problemsIn(folderWith({ ...oneWay, ...added }), rules)).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});
