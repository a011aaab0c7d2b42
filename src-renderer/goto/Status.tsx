import { type Coverage, maxNames } from '@shared/goto/rows';
import { formatCount, plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { showProblems } from '../jobs/ProblemList';
import { useGoto } from './state';

function describeCoverage({ nameCount, isWalking, isCut }: Coverage): string {
  if (isWalking) return `Looking through folders… ${plural(nameCount, 'name')}`;
  return isCut ? `Only the first ${formatCount(maxNames)} names are searched` : plural(nameCount, 'name');
}

export function Status({ rowCount }: { rowCount: number }) {
  const found = useGoto((state) => state.found);
  const coverage = useGoto((state) => state.coverage);
  function describeRows(): string {
    if (!found || rowCount === 0) return '';
    if (found.text.trim() === '') return 'Recent places and bookmarks';
    const matches = `${found.hasMore ? 'The best ' : ''}${plural(rowCount, 'match', 'matches')}`;
    return found.rows[0]?.isLoose ? `${matches}, allowing for a typo` : matches;
  }
  const showSkipped = async () =>
    showProblems(
      'Folders that were not searched',
      await request('goto:skipped'),
      coverage?.skippedCount ?? 0,
    );
  return (
    <>
      {coverage?.trouble && (
        <p className="goto-trouble" role="alert">
          {coverage.trouble}
        </p>
      )}
      <div className="goto-status muted" data-found={found?.text}>
        <span className="spacer truncate" role="status">
          {describeRows()}
        </span>
        {coverage && coverage.skippedCount > 0 && (
          <button type="button" onClick={() => void showSkipped()}>
            {formatCount(coverage.skippedCount)} skipped
          </button>
        )}
        <span className="goto-coverage truncate">{coverage ? describeCoverage(coverage) : 'Loading…'}</span>
      </div>
    </>
  );
}
