import type { HistoryRow } from '@shared/history/rows';
import { formatDateTime, printable } from '@shared/text/format';
import { lowerFirst } from '@shared/transfer/phrases';
import { request } from '../app/ipc';
import { whenNoJobRuns } from '../jobs/jobs';
import { choose, confirm } from '../ui/questions';
import { showError, showToast } from '../ui/toasts';

/** Says what an undo or a redo would do, and asks. Without an id it is for the operation whose turn it is. */
export async function offer(revision: 'undo' | 'redo', id?: string): Promise<void> {
  const offered = await request('history:offer', { revision, id });
  if (!offered) return showToast(`There is nothing to ${revision}.`);
  const { title, effects, refusal, doneMs } = offered;
  const what = printable(lowerFirst(title));
  const lines = (texts: readonly string[]) => (
    <>
      {doneMs !== undefined && <p className="muted">Done on {formatDateTime(doneMs)}.</p>}
      {texts.map((text) => (
        <p key={text}>{printable(text)}</p>
      ))}
    </>
  );
  if (refusal === undefined) {
    const verb = revision === 'undo' ? 'Undo' : 'Redo';
    const message = lines(effects.length > 0 ? effects : ['It had not changed any file yet.']);
    if (await confirm(`${verb} ${what}?`, message, verb))
      await request('history:revise', { revision, id: offered.id });
    return;
  }
  if (revision === 'redo' || id !== undefined)
    return showToast(`Cannot ${revision} ${what}. ${printable(refusal)}`, { tone: 'warning' });
  if (!(await confirm(`Cannot undo ${what}`, lines([refusal]), 'Leave it and go further back'))) return;
  await request('history:pass', offered.id);
  await offer('undo');
}

export async function askAboutInterrupted(row: HistoryRow): Promise<void> {
  const { id, title, doneMs, isFromWindow, standing, canFinish } = row;
  const isUndoing = standing === 'half-undone';
  await whenNoJobRuns();
  const choice = await choose(
    isUndoing
      ? `Undoing ${printable(lowerFirst(title))} was interrupted`
      : `${printable(title)} was interrupted`,
    <>
      <p className="muted">
        Begun on {formatDateTime(doneMs)}
        {isFromWindow ? '' : ', on the command line'}.
      </p>
      <p>Twindeck ended before it was done. No file was lost. You can also decide later, in History.</p>
    </>,
    [
      { value: 'pass', label: 'Leave it as it is' },
      ...(isUndoing ? [] : [{ value: 'undo', label: 'Take it back' } as const]),
      ...(canFinish ? [{ value: 'finish', label: 'Finish it', variant: 'primary' } as const] : []),
    ],
    'Later',
  );
  if (choice === 'pass') await request('history:pass', id).catch(showError);
  else if (choice) await request('history:revise', { revision: choice, id }).catch(showError);
}
