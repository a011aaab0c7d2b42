import { ChevronsDownUp, ChevronsUpDown, Download } from 'lucide-react';
import type { Query } from '@shared/find/query';
import type { Order, ResultsSummary } from '@shared/find/results';
import { wordsOf } from '@shared/find/words';
import { formatCount, plural, printable } from '@shared/text/format';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { request } from '../app/ipc';
import { useStored } from '../app/stored';
import { IconButton } from '../ui/Button';
import { Select, TextInput } from '../ui/fields';
import { focusField } from './commands';
import { findSettings, moveCursor, setFilter, useFind } from './state';

const orderLabels = [
  ['found', 'As found'],
  ['path', 'By path'],
  ['hits', 'Most hits'],
  ['newest', 'Newest'],
  ['oldest', 'Oldest'],
  ['largest', 'Largest'],
  ['smallest', 'Smallest'],
] as const;

function describeCounts({
  query,
  filter,
  matchedFiles,
  matchedLines,
  shownFiles,
  shownLines,
}: ResultsSummary): string {
  const part = (shown: number) => (filter ? `${formatCount(shown)} of ` : '');
  if (matchedLines === 0) return part(shownFiles) + plural(matchedFiles, query.text === '' ? 'item' : 'file');
  return `${part(shownLines)}${plural(matchedLines, 'line')} in ${plural(filter ? shownFiles : matchedFiles, 'file')}`;
}

function describeQuery({ text, mask, mode, and = [], not = [] }: Query): string {
  if (text === '') return mask === '' ? 'of any name' : `named ${mask}`;
  const quoted = (word: string) => `“${word}”`;
  const own =
    mode === 'all' || mode === 'any'
      ? wordsOf(text)
          .map(quoted)
          .join(mode === 'all' ? ' and ' : ' or ')
      : quoted(text);
  const others = [
    ...and.map((word) => ` and ${mode === 'none' ? 'with ' : ''}${quoted(word)}`),
    ...not.map((word) => `, but not ${quoted(word)}`),
  ];
  return `${mode === 'none' ? 'without' : 'with'} ${own}${others.join('')}`;
}

function setOrder(order: Order): void {
  findSettings.patch({ order });
  moveCursor(0);
  void request('find:order', order);
}

export function ResultsBar() {
  const summary = useFind((state) => state.summary);
  const filter = useFind((state) => state.filter);
  const { order } = useStored(findSettings);
  if (!summary) return null;
  const { matchedFiles, matchedLines, keptFiles, keptLines } = summary;
  const asked = printable(describeQuery(summary.query));

  return (
    <>
      <div className="toolbar find-bar">
        <strong className="find-counts">{describeCounts(summary)}</strong>
        <span className="find-asked truncate muted" title={asked}>
          {summary.ending && summary.unsortedFiles > 0
            ? `Sorting… ${plural(summary.unsortedFiles, 'file')} to go`
            : asked}
        </span>
        <div className="find-tools">
          <TextInput
            id="find-filter"
            aria-label="Search within results"
            placeholder="Search within results"
            title={hintFor('find.filter')}
            maxLength={1000}
            value={filter}
            onChange={(text) => void setFilter(text)}
            onKeyDown={(event) => {
              if (event.key === 'Escape' && filter !== '') void setFilter('');
              else if (event.key === 'ArrowDown' || event.key === 'Enter') focusField('find-results');
              else return;
              event.preventDefault();
            }}
          />
          <Select aria-label="Order of files" options={orderLabels} value={order} onChange={setOrder} />
          <IconButton
            label="Fold all files"
            title={hintFor('find.collapse-all')}
            icon={ChevronsDownUp}
            onClick={() => runCommand('find.collapse-all')}
          />
          <IconButton
            label="Unfold all files"
            title={hintFor('find.expand-all')}
            icon={ChevronsUpDown}
            onClick={() => runCommand('find.expand-all')}
          />
          <IconButton
            id="find-export"
            label="Export"
            title={hintFor('find.export')}
            icon={Download}
            onClick={() => runCommand('find.export')}
          />
        </div>
      </div>
      {(keptLines < matchedLines || keptFiles < matchedFiles) && (
        <p className="find-notice">
          Only the first {keptLines > 0 ? plural(keptLines, 'line') : plural(keptFiles, 'item')} are listed;
          the rest are counted. Narrow the search to see them.
        </p>
      )}
    </>
  );
}
