import './find.css';
import './form.css';
import './replacing';
import { useEffect } from 'react';
import { emptyForm, joinFolders } from '@shared/find/form';
import { request } from '../app/ipc';
import { receiveIntents } from '../app/navigation';
import { useStored } from '../app/stored';
import { Splitter } from '../ui/Splitter';
import { focusField } from './commands';
import { NoResults, Welcome } from './EmptyStates';
import { PreviewPane } from './PreviewPane';
import { ResultList } from './ResultList';
import { ResultsBar } from './ResultsBar';
import { SearchForm } from './SearchForm';
import { SearchStatus } from './SearchStatus';
import { editForm, findSettings, showSummary, useFind } from './state';

await findSettings.loaded;
editForm(findSettings.get().history[0] ?? emptyForm);

receiveIntents('find', ({ roots, opensArchive }) => {
  editForm({ folders: joinFolders(roots), ...(opensArchive && { archives: true, archiveNames: true }) });
  // The view is still inert until the shell has drawn it.
  requestAnimationFrame(() => focusField('find-text'));
});

function Results() {
  const { listShare } = useStored(findSettings);
  const jobId = useFind((state) => state.summary?.jobId);
  const hasRows = useFind((state) => (state.summary?.rowCount ?? 0) > 0);
  const hasMatches = useFind((state) => (state.summary?.matchedFiles ?? 0) > 0);
  if (jobId === undefined) return <Welcome />;
  if (!hasMatches) return <NoResults />;
  return (
    <div className="find-results">
      <section className="find-list-side" style={{ width: `${listShare * 100}%` }} aria-label="Results">
        <ResultsBar />
        {hasRows ? <ResultList key={jobId} /> : <NoResults />}
      </section>
      <Splitter
        label="Width of the results"
        share={listShare}
        onChange={(share) => findSettings.patch({ listShare: share })}
      />
      <PreviewPane key={jobId} />
    </div>
  );
}

export default function FindView() {
  useEffect(() => void request('find:open').then(showSummary), []);
  return (
    <>
      <SearchForm />
      <SearchStatus />
      <Results />
    </>
  );
}
