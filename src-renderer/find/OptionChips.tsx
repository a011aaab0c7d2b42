import { X } from 'lucide-react';
import { languagesIn } from '@shared/documents/ocr-languages';
import { type Form, defaultOptions } from '@shared/find/form';
import { encodingLabels } from '@shared/text/encodings';
import { printable } from '@shared/text/format';
import { modeLabels } from './SearchOptions';
import { editForm } from './state';

type Option = keyof typeof defaultOptions;

/** What each option says when it is not at its default. */
const words: Record<Option, (form: Form) => string> = {
  mode: ({ mode }) => modeLabels[mode],
  and: ({ and }) => `Also holds ${and}`,
  not: ({ not }) => `But not ${not}`,
  spansLines: () => 'Across lines',
  context: ({ context }) => `Context lines: ${context}`,
  hidden: () => 'Without hidden files',
  gitignore: () => 'Following .gitignore',
  followLinks: () => 'Following links',
  fetchesCloud: () => 'Downloading cloud files',
  documents: () => 'Documents as plain bytes',
  archives: () => 'Archives as plain bytes',
  archiveNames: () => 'With names inside archives',
  ocr: () => 'Reading scans',
  ocrLanguages: ({ ocrLanguages }) => `Scans in ${languagesIn(ocrLanguages).join(', ')}`,
  depth: ({ depth }) => `Subfolder levels: ${depth}`,
  minSize: ({ minSize }) => `From ${minSize}`,
  maxSize: ({ maxSize }) => `Up to ${maxSize}`,
  fromDate: ({ fromDate }) => `Modified from ${fromDate}`,
  toDate: ({ toDate }) => `Modified up to ${toDate}`,
  encoding: ({ encoding }) => `Read as ${encoding === 'detect' ? '' : encodingLabels[encoding]}`,
};

/** Keeps in sight the options that are on while they are folded away. */
export function OptionChips({ form }: { form: Form }) {
  const active = (Object.keys(words) as Option[]).filter((name) => form[name] !== defaultOptions[name]);
  if (active.length === 0) return null;
  return (
    <div className="find-chips" role="group" aria-label="Active options">
      {active.map((name) => (
        <button
          key={name}
          type="button"
          className="find-chip"
          title="Switch this off"
          onClick={() => editForm({ [name]: defaultOptions[name] })}
        >
          <span className="truncate">{printable(words[name](form))}</span>
          <X size={12} aria-hidden />
        </button>
      ))}
    </div>
  );
}
