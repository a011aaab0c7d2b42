import './nothing-found.css';
import { SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Omission, leftOut, maskOfText } from '@shared/find/left-out';
import type { Query } from '@shared/find/query';
import type { ResultsSummary } from '@shared/find/results';
import { plural, printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { runCommand } from '../commands/registry';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/states';
import { searchAgainWith } from './searches';

async function matchingNames(query: Query): Promise<Omission | undefined> {
  const mask = maskOfText(query);
  if (mask === undefined) return undefined;
  const { count, isFinal } = await request('find:count-names', {
    ...query,
    text: '',
    mask,
    archiveNames: false,
  });
  const sentence = isFinal
    ? `The text is in ${plural(count, 'name')} of files or folders.`
    : 'The text may be in names of files or folders.';
  return isFinal && count === 0
    ? undefined
    : { sentence, action: 'Find by name', changes: { text: '', mask } };
}

/** For a search that has ended. */
export function NothingFound({ summary }: { summary: ResultsSummary }) {
  const isCancelled = summary.ending?.status === 'cancelled';
  const [query] = useState(summary.query);
  const [names, setNames] = useState<Omission>();
  useEffect(() => {
    // If the folder has gone meanwhile, there is nothing to offer.
    if (!isCancelled) void matchingNames(query).then(setNames, () => setNames(undefined));
  }, [query, isCancelled]);

  const omissions = [...leftOut(summary), ...(names ? [names] : [])];
  return (
    <EmptyState
      icon={SearchX}
      title={isCancelled ? 'Nothing found before the search stopped' : 'Nothing found'}
    >
      {omissions.length === 0 ? (
        'Check the spelling, or try a shorter word or another folder.'
      ) : (
        <ul className="find-left-out" aria-label="What was left out">
          {omissions.map(({ sentence, action, changes }) => (
            <li key={action}>
              <span>{printable(sentence)}</span>
              <Button onClick={() => (changes ? void searchAgainWith(changes) : runCommand('find.skipped'))}>
                {action}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </EmptyState>
  );
}
