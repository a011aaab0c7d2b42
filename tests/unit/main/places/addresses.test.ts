import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Results } from '@main/find/results';
import { prepareSearch } from '@main/find/search';
import { Job } from '@main/jobs/job';
import { Loans } from '@main/places/loans';
import { providerAbleTo, providerOf } from '@main/places/providers';
import { defaultQuery } from '@shared/find/default-query';
import { addressOf } from '@shared/find/results';
import { can } from '@shared/places/place';
import { resolveFolder, resolveItems } from '@workers/places/resolve';
import { shell } from '../../../support/archives';
import { docxOf, zipOf } from '../../../support/documents';
import { folderWith } from '../../../support/unit';

function loans() {
  const made = new Loans((error) => expect.fail(String(error)));
  onTestFinished(() => made.giveBack('test'));
  return made;
}

test("a hit's address leads to that very entry, also to a second of one name and to one that climbs out", async () => {
  const root = folderWith({
    'one/a.txt': 'first marmot',
    'two/a.txt': 'second marmot',
    'b.txt': 'third marmot',
  });
  shell(root, 'tar cf x.tar -C one a.txt; tar rf x.tar -C two a.txt; cd one; tar rPf ../x.tar ../b.txt');
  shell(root, 'mkdir box; zip -q box/outer.zip x.tar');
  const roots = [`${root}/box`];
  const results = new Results(roots, 'found', () => {});
  const run = await prepareSearch({ ...defaultQuery, text: 'marmot', roots }, (hits) => results.add(hits));
  const job = new Job(1, { kind: 'search', title: 'Test', run });
  job.start();
  await job.ended();

  const [lender, lent] = [loans(), {}];
  for (const row of results.rows(0, 10).filter(({ kind }) => kind === 'line')) {
    const { path } = addressOf(row);
    const copy = await lender.borrow('test', { path, isQuick: false });
    expect(readFileSync(copy.path, 'utf8')).toBe(row.text);
    lent[row.text] = path.slice(root.length);
  }
  expect(lent).toEqual({
    'first marmot': '/box/outer.zip/x.tar/a.txt',
    'second marmot': '/box/outer.zip/x.tar/a (2).txt',
    'third marmot': '/box/outer.zip/x.tar/../b.txt',
  });
});

test('a path is resolved by what is there, and a document is a folder only on request', () => {
  const root = folderWith({
    'a.zip': zipOf({ x: 'x' }),
    'a.docx': docxOf('text'),
    'real.zip/y': 'y',
    plain: 'text',
  });
  const kindOf = (name: string, isForced = false) =>
    resolveFolder({ path: `${root}/${name}`, isForced }).kind;
  expect(['a.zip', 'a.zip/x', 'a.docx/word'].map((name) => kindOf(name))).toEqual(Array(3).fill('zip'));
  expect(['real.zip', 'a.docx', 'plain', 'missing'].map((name) => kindOf(name))).toEqual(
    Array(4).fill('disk'),
  );
  expect(kindOf('a.docx', true)).toBe('zip');
  expect(() => kindOf('plain', true)).toThrow('is not a zip');
  const groups = resolveItems(['a.zip/x', 'a.zip', 'real.zip/y'].map((name) => `${root}/${name}`));
  expect(groups.map(({ resolved, paths }) => [resolved.kind, paths.length])).toEqual([
    ['disk', 2],
    ['zip', 1],
  ]);
});

test('each provider has the parts that its kind declares, and main refuses the rest', async () => {
  const root = folderWith({ 'a.zip': zipOf({ x: 'x' }) });
  for (const path of [root, `${root}/a.zip`]) {
    const provider = await providerOf(resolveFolder({ path }));
    for (const ability of ['describe', 'write', 'rename', 'remove'] as const)
      expect(ability in provider).toBe(can(provider.kind, ability));
    expect('fetch' in provider).toBe(!can(provider.kind, 'address'));
  }
  await expect(
    providerAbleTo('remove', [`${root}/a.zip`, `${root}/a.zip/x`], 'delete files'),
  ).rejects.toThrow('Twindeck cannot delete files inside an archive together with others.');
});
