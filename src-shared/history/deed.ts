// What an operation is, as the journal keeps it. The words are made from this each time.
import type { JobKind } from '../jobs/job';
import { plural } from '../text/format';

export interface Deed {
  readonly verb: keyof typeof verbs;
  /** How many items were chosen. */
  readonly count: number;
  /** Of the first. */
  readonly name: string;
  /** Where they go, or what they become. */
  readonly target?: string;
}

/** `nameOf` gives a path's last part. */
export function deedOf(
  verb: Deed['verb'],
  items: readonly string[],
  nameOf: (path: string) => string,
  target?: string,
): Deed {
  const [name, targetName] = [items[0] ?? '', target].map((path) => path && (nameOf(path) || path));
  return { verb, count: items.length, name: name ?? '', target: targetName };
}

type Words = (items: string, deed: Deed) => string;

const verbs = {
  copy: ['copy', (items, { target }) => `Copying ${items} to ${target}`],
  move: ['move', (items, { target }) => `Moving ${items} to ${target}`],
  unpack: ['unpack', (items, { target }) => `Unpacking ${items} to ${target}`],
  pack: ['pack', (items, { target }) => `Packing ${items} as ${target}`],
  sync: ['sync', (items, { target }) => `Syncing ${items} with ${target}`],
  rename: [
    'rename',
    (items, { target }) => `Renaming ${items}${target === undefined ? '' : ` to ${target}`}`,
  ],
  replace: ['replace', (_, { name, target }) => `Replacing “${name}” with “${target}”`],
  trash: ['trash', (items) => `Moving ${items} to the trash`],
  'trash-duplicates': ['trash', (_, { count }) => `Moving ${plural(count, 'duplicate')} to the trash`],
  restore: ['move', (items) => `Restoring ${items} from the trash`],
  delete: ['delete', (items) => `Deleting ${items}`],
  'empty-trash': ['delete', () => 'Emptying the trash'],
  'symbolic-link': ['change', (items, { target }) => `Linking ${items} into ${target}`],
  'hard-link': ['change', (items, { target }) => `Hard-linking ${items} into ${target}`],
  checksums: ['change', (items, { target }) => `Writing the checksums of ${items} to ${target}`],
  permissions: ['change', (items) => `Changing the permissions of ${items}`],
  save: ['change', (items) => `Saving ${items}`],
  'create-file': ['copy', (items) => `Creating the file ${items}`],
  'create-folder': ['copy', (items) => `Creating the folder ${items}`],
} as const satisfies Record<string, readonly [JobKind, Words]>;

export const jobKindFor = ({ verb }: Deed): JobKind => verbs[verb][0];

/** Such as "Copying 3 items to backup". */
export function titleOf(deed: Deed): string {
  const words: Words = verbs[deed.verb][1];
  return words(deed.count === 1 ? deed.name : plural(deed.count, 'item'), deed);
}
