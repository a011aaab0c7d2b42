import { Search, SearchX } from 'lucide-react';
import { printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { describeSearch, recall } from './searches';
import { findSettings, useFind } from './state';

const recentShown = 5;

export function Welcome() {
  const { history } = useStored(findSettings);
  const recent = history.slice(0, recentShown).map((form, index) => {
    const { label, hint } = describeSearch(form);
    return (
      <Button key={index} className="find-recent" onClick={() => void recall(form)}>
        <span className="truncate">{printable(label)}</span>{' '}
        <span className="muted truncate">{printable(hint)}</span>
      </Button>
    );
  });
  return (
    <EmptyState
      icon={Search}
      title="Find a word in your files"
      actions={
        recent.length > 0 ? (
          recent
        ) : (
          <Button onClick={() => runCommand('find.browse')}>Choose a folder…</Button>
        )
      }
    >
      Type it above and press Enter. Every file is read in its own encoding, and capitals do not matter unless
      you ask.
    </EmptyState>
  );
}

export function NoResults() {
  const summary = useFind((state) => state.summary);
  if (!summary) return null;
  const { query, filter, matchedFiles, ending } = summary;
  if (matchedFiles > 0) return <EmptyState icon={SearchX} title={`No result holds “${filter}”`} />;
  if (!ending) return <Loading>Nothing found yet…</Loading>;

  const narrowing = [
    query.caseSensitive && 'matches case',
    query.wholeWord && 'matches whole words',
    query.mask && `looks only at the names ${query.mask}`,
    !query.hidden && 'leaves out hidden files',
    query.gitignore && 'follows .gitignore',
    query.maxDepth !== undefined && 'limits subfolders',
    (query.minSizeBytes ?? query.maxSizeBytes) !== undefined && 'limits sizes',
    (query.modifiedFromMs ?? query.modifiedBeforeMs) !== undefined && 'limits dates',
  ].filter((note) => typeof note === 'string' && note !== '');
  return (
    <EmptyState
      icon={SearchX}
      title={ending.status === 'cancelled' ? 'Nothing found before the search stopped' : 'Nothing found'}
    >
      {narrowing.length > 0
        ? `This search ${narrowing.join(', ')}.`
        : 'Check the spelling, or try a shorter word or another folder.'}
    </EmptyState>
  );
}
