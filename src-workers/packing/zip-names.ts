// Multi-rename's look at items of a zip, and at the folders that they are in.
import { basename, dirname } from 'node:path';
import type { Survey, SurveyedFolder, SurveyedItem } from '@shared/rename/plan';
import { innerName, innerParent } from '../archives/entry-names';
import { innerOf } from '../archives/whole-path';
import type { Supervisor } from '../transfer/supervisor';
import { type ZipOpening, withOpenZip } from './open-zip';

export function surveyInZip(
  { paths, ...opening }: ZipOpening & { paths: readonly string[] },
  supervisor: Supervisor,
): Promise<Survey> {
  return withOpenZip(opening, supervisor, ({ tree }) => {
    const folders = new Map<string, SurveyedFolder & { index: number }>();
    const items = new Map<string, SurveyedItem>();
    for (const [argument, path] of paths.entries()) {
      const inner = innerOf(opening.file, path);
      const { children, modifiedMs } = tree.require(inner);
      const home = dirname(path);
      const names = () => Array.from(tree.at(innerParent(inner))?.children?.keys() ?? []);
      const folder = folders.get(home) ?? {
        path: home,
        names: names(),
        ignoresCase: false,
        index: folders.size,
      };
      folders.set(home, folder);
      if (items.has(inner)) continue;
      items.set(inner, {
        name: innerName(inner),
        folder: folder.index,
        argument,
        isFolder: children !== undefined,
        parent: basename(home),
        grandparent: basename(dirname(home)),
        modifiedMs,
      });
    }
    return { platform: process.platform, folders: [...folders.values()], items: [...items.values()] };
  });
}
