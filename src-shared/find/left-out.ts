// What a search that found nothing had left out, and the change to its form that would bring each thing in.
import { plural } from '../text/format';
import type { Form } from './form';
import type { Query } from './query';
import { type ResultsSummary, unreadScans } from './results';

export interface Omission {
  readonly sentence: string;
  /** The label of its remedy. */
  readonly action: string;
  /** Absent for skipped files, which can only be listed. */
  readonly changes?: Partial<Form>;
}

/** The likeliest cause comes first. */
export function leftOut({
  query,
  scans,
  ending,
}: Pick<ResultsSummary, 'query' | 'scans' | 'ending'>): Omission[] {
  const omissions: Omission[] = [];
  const note = (applies: boolean, sentence: string, action: string, changes?: Partial<Form>) =>
    applies && omissions.push({ sentence, action, changes });
  const hasText = query.text !== '';
  const skipped = ending?.problemCount ?? 0;
  const isSet = (...limits: (number | undefined)[]) => limits.some((limit) => limit !== undefined);

  note(scans > 0, unreadScans(scans), scans === 1 ? 'Read it' : 'Read them', { ocr: true });
  note(skipped > 0, `${plural(skipped, 'item')} could not be searched in full.`, 'Show why');
  note(hasText && query.mask !== '', `Only the names ${query.mask} were searched.`, 'Search all names', {
    mask: '',
  });
  note(hasText && !query.documents, 'Documents were searched as plain bytes.', 'Read documents', {
    documents: true,
  });
  note(hasText && !query.archives, 'Archives were not opened.', 'Look inside archives', { archives: true });
  note(
    !hasText && !(query.archives && query.archiveNames),
    'Names inside archives were left out.',
    'Look inside archives',
    { archives: true, archiveNames: true },
  );
  note(!query.hidden, 'Hidden files were left out.', 'Include hidden files', { hidden: true });
  note(query.gitignore, 'What .gitignore excludes was left out.', 'Include ignored files', {
    gitignore: false,
  });
  note(isSet(query.maxDepth), 'Deeper subfolders were left out.', 'Search all levels', { depth: '' });
  note(
    isSet(query.minSizeBytes, query.maxSizeBytes),
    'Files of other sizes were left out.',
    'Search all sizes',
    { minSize: '', maxSize: '' },
  );
  note(
    isSet(query.modifiedFromMs, query.modifiedBeforeMs),
    'Files of other dates were left out.',
    'Search all dates',
    { fromDate: '', toDate: '' },
  );
  note(hasText && query.encoding !== undefined, 'Every file was read in one encoding.', 'Detect encodings', {
    encoding: 'detect',
  });
  note(hasText && query.caseSensitive, 'Capitals had to match.', 'Ignore case', { caseSensitive: false });
  note(hasText && query.wholeWord, 'Only whole words counted.', 'Match parts of words', { wholeWord: false });
  return omissions;
}

/** The mask for the names that hold a search's text. Undefined where a mask cannot say that. */
export function maskOfText({ text, regex, mode }: Query): string | undefined {
  const words = text.trim().split(/\s+/);
  if (regex || mode === 'none' || words[0] === '' || /["/\\]/.test(text)) return undefined;
  if (mode === 'any') return words.map((word) => `"*${word}*"`).join(' ');
  // In a name, words are as often joined by a dash or an underscore.
  const mask = `*${words.join('*')}*`;
  return /[;|]/.test(mask) ? `"${mask}"` : mask;
}
