// Replace in files: the results of a search are its preview.
import { failureOf } from '@shared/failure';
import type { Query } from '@shared/find/query';
import { type Rule, checkRule } from '@shared/replace/rule';
import type { ReplaceOutlook } from '@shared/replace/target';
import { plural, printable } from '@shared/text/format';
import { listen, request } from '../app/ipc';
import { registerCommands } from '../commands/registry';
import { redoLastOperation, undoLastOperation } from '../history/revising';
import { whenNoJobRuns } from '../jobs/jobs';
import { confirm } from '../ui/questions';
import { showToast } from '../ui/toasts';
import { focusField } from './commands';
import { askedQuery, cursorOf, editReplacing, startSearch, useFind } from './state';

const isOpen = () => useFind.getState().replacing.isOpen;

async function toggleRow(): Promise<void> {
  const { summary, form } = useFind.getState();
  editReplacing({ isOpen: !isOpen() });
  requestAnimationFrame(() => focusField(isOpen() && form.text !== '' ? 'find-replacement' : 'find-text'));
  // A replace finds other things than a search does.
  if (summary && form.text !== '') await startSearch();
}

const fieldsOf = (query: Query) => JSON.stringify(query, Object.keys(query).toSorted());

function describe({ fileCount, lineCount, hasUnlisted, leftCount }: ReplaceOutlook): string {
  const lines = `${plural(lineCount, 'line')}${hasUnlisted ? ', and all that are too many to list,' : ''}`;
  const left =
    leftCount > 0 ? ` ${plural(leftCount, 'other file')} cannot be changed, and will be listed.` : '';
  return `${lines} in ${plural(fileCount, 'file')} will change.${left} You can undo this.`;
}

/** Undefined, with the reason in sight, if the form cannot be read. */
function askedRule(): (Rule & { query: Query }) | undefined {
  try {
    const rule = { ...useFind.getState().replacing, query: askedQuery() };
    checkRule(rule);
    return rule;
  } catch (error) {
    return void useFind.setState({ error: failureOf(error).message });
  }
}

async function replaceTicked(): Promise<void> {
  const rule = askedRule();
  if (!rule) return;
  const { query, replacement, keepsCase } = rule;
  const { summary } = useFind.getState();
  if (!summary || fieldsOf(summary.query) !== fieldsOf(query)) {
    await startSearch();
    return showToast('Look through what will change, and then choose Replace again.');
  }
  const { jobId } = summary;
  const outlook = await request('find:replace-outlook', jobId);
  if (outlook.fileCount === 0)
    return showToast('Nothing that can be changed is ticked.', { tone: 'warning' });
  const [old, typed] = [query.text, replacement].map((text) => `“${printable(text)}”`);
  const title = replacement === '' ? `Remove ${old}?` : `Replace ${old} with ${typed}?`;
  if (!(await confirm(title, describe(outlook), replacement === '' ? 'Remove' : 'Replace'))) return;
  // In a text field, Ctrl+Z would take back the typing instead.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  await request('find:replace', { jobId, replacement, keepsCase });
  if (useFind.getState().summary?.jobId === jobId) await startSearch();
}

/** The preview follows the files. */
const andSearchAgain = (revise: () => Promise<void>) => async () => {
  let hasChanged = false;
  const stop = listen('transfer:changed', () => (hasChanged = true));
  try {
    await revise();
    await whenNoJobRuns();
  } finally {
    stop();
  }
  if (hasChanged && useFind.getState().summary?.query.isForReplace) await startSearch();
};

registerCommands('find', 'Replace', [
  {
    id: 'find.replace',
    title: 'Replace in files',
    keys: ['Ctrl+Shift+H'],
    isChecked: isOpen,
    run: toggleRow,
  },
  {
    id: 'find.replace-all',
    title: 'Replace what is ticked…',
    keys: ['Ctrl+Enter'],
    isEnabled: isOpen,
    run: replaceTicked,
  },
  {
    id: 'find.keep-case',
    title: 'Keep the case',
    keys: ['Alt+K'],
    isEnabled: isOpen,
    isChecked: () => useFind.getState().replacing.keepsCase,
    run: () => editReplacing({ keepsCase: !useFind.getState().replacing.keepsCase }),
  },
  {
    id: 'find.tick',
    title: 'Tick or untick',
    keys: ['Space'],
    isEnabled: () => isOpen() && (useFind.getState().summary?.rowCount ?? 0) > 0,
    run: () => request('find:tick', cursorOf(useFind.getState())),
  },
  {
    id: 'find.undo',
    title: 'Undo the last operation',
    keys: ['Ctrl+Z'],
    run: andSearchAgain(undoLastOperation),
  },
  {
    id: 'find.redo',
    title: 'Redo the last undone operation',
    keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    run: andSearchAgain(redoLastOperation),
  },
]);
