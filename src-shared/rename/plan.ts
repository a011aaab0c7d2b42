// What a batch would do, worked out without a disk. The preview, the command line and the engine all ask here.
import { pathsFor } from '../files/paths';
import { foldCase } from '../text/fold';
import type { Naming, Subject } from './pattern';

export const maxBatchItems = 200_000;

export interface SurveyedFolder {
  readonly path: string;
  /** All that it holds, in the batch or not. */
  readonly names: readonly string[];
  readonly ignoresCase: boolean;
}

export interface SurveyedItem extends Subject {
  /** An index into the survey's folders. */
  readonly folder: number;
  /** Its place among the paths that were asked for, of which repeats are dropped. */
  readonly argument: number;
}

export interface Survey {
  readonly platform: string;
  readonly folders: readonly SurveyedFolder[];
  readonly items: readonly SurveyedItem[];
}

export interface NewName {
  readonly path: string;
  readonly name: string;
  /** Its path before the operation, when an earlier batch of that has renamed it or a folder above it. */
  readonly origin?: string;
}

export interface Plan {
  /** One for each item. */
  readonly names: readonly string[];
  /** By item, in order. Any one of them blocks the whole batch. */
  readonly problems: ReadonlyMap<number, string>;
  readonly changeCount: number;
}

/** Two names with one key cannot both be in the folder. */
export function keyIn(folder: SurveyedFolder | undefined, name: string): string {
  return folder?.ignoresCase ? foldCase(name) : name;
}

export function checkNames({ platform, folders, items }: Survey, names: readonly string[]): Plan {
  const { nameProblem } = pathsFor(platform);
  const states = folders.map((folder) => ({
    staying: new Set(folder.names.map((name) => keyIn(folder, name))),
    claims: new Map<string, number>(),
  }));
  const changes = items
    .map(({ name, folder }, index) => ({ index, folder, from: name, to: names[index] ?? name }))
    .filter(({ from, to }) => from !== to);
  for (const { folder, from, to } of changes) {
    const key = keyIn(folders[folder], to);
    const state = states[folder];
    state?.staying.delete(keyIn(folders[folder], from));
    state?.claims.set(key, (state.claims.get(key) ?? 0) + 1);
  }
  const problems = new Map<number, string>();
  for (const { index, folder, to } of changes) {
    const key = keyIn(folders[folder], to);
    const claimCount = states[folder]?.claims.get(key) ?? 0;
    const invalid = nameProblem(to);
    if (invalid) problems.set(index, invalid);
    else if (states[folder]?.staying.has(key)) problems.set(index, 'That name is already taken.');
    else if (claimCount > 1) problems.set(index, 'Another item would get the same name.');
  }
  return { names, problems, changeCount: changes.length };
}

export function planBatch(survey: Survey, naming: Naming): Plan {
  return checkNames(survey, survey.items.map(naming));
}

/** The plan as the engine takes it, without the names that stay. */
export function newNamesOf({ platform, folders, items }: Survey, { names }: Plan): NewName[] {
  const { join } = pathsFor(platform);
  return items.flatMap((item, index) => {
    const name = names[index] ?? item.name;
    return name === item.name ? [] : [{ path: join(folders[item.folder]?.path ?? '', item.name), name }];
  });
}
