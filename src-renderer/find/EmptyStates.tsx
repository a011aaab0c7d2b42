import { Search, SearchX } from 'lucide-react';
import { printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { EmptyState, Loading } from '../ui/states';
import { NothingFound } from './NothingFound';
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
  const { filter, matchedFiles, ending } = summary;
  if (matchedFiles > 0) return <EmptyState icon={SearchX} title={`No result holds “${filter}”`} />;
  if (!ending) return <Loading>Nothing found yet…</Loading>;
  return <NothingFound key={summary.jobId} summary={summary} />;
}
