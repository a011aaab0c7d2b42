import './rename.css';
import { CircleAlert, TextCursorInput } from 'lucide-react';
import { useEffect } from 'react';
import type { Plan } from '@shared/rename/plan';
import { isServerPath } from '@shared/servers/address';
import { formatCount, plural, printable } from '@shared/text/format';
import { hintFor } from '../commands/menus';
import { registerCommands } from '../commands/registry';
import { Button } from '../ui/Button';
import { showOverlay } from '../ui/overlays';
import { EmptyState, Loading } from '../ui/states';
import { ToolFrame } from '../ui/ToolFrame';
import { savePreset, showPlaceholders, showPresets } from './menus';
import { PreviewTable } from './PreviewTable';
import { RuleForm } from './RuleForm';
import { beginSession, editRule, goToNextProblem, renameSettings, submit, useRename } from './state';

const scope = 'rename';

registerCommands(scope, 'Multi-rename', [
  { id: 'rename.insert', title: 'Insert a placeholder', keys: ['Alt+I'], run: showPlaceholders },
  { id: 'rename.presets', title: 'Presets', keys: ['F2', 'Alt+P'], run: showPresets },
  { id: 'rename.save-preset', title: 'Save as a preset', keys: ['Ctrl+S'], run: savePreset },
  { id: 'rename.next-problem', title: 'Go to the next problem', keys: ['F4'], run: goToNextProblem },
  {
    id: 'rename.regex',
    title: 'Regular expression',
    keys: ['Alt+R'],
    run: () => editRule({ isRegex: !useRename.getState().rule.isRegex }),
  },
]);

function Totals({ plan: { names, changeCount, problems, untagged } }: { plan: Plan }) {
  if (problems.size === 0)
    return (
      <span role="status">
        {changeCount === 0
          ? 'No name changes yet'
          : `${formatCount(changeCount)} of ${plural(names.length, 'name')} will change`}
        {!!untagged?.size && `; ${plural(untagged.size, 'item lacks', 'items lack')} a tag`}
      </span>
    );
  return (
    <>
      <span role="status" className="error-text">
        {plural(problems.size, 'problem blocks', 'problems block')} the renaming
      </span>
      <Button variant="quiet" title={hintFor('rename.next-problem')} onClick={goToNextProblem}>
        Next problem
      </Button>
    </>
  );
}

function RenameTool({ paths, close }: { paths: readonly string[]; close: (wasQueued?: boolean) => void }) {
  const { rule, preview, error, tagProgress } = useRename();
  useEffect(() => beginSession(paths, close), [paths, close]);
  const plan = preview?.plan;
  const folders = preview?.survey.folders ?? [];
  const place = folders.length > 1 ? plural(folders.length, 'folder') : folders[0]?.path;
  // While the preview catches up, Enter must still be heard.
  const isBlocked = preview?.rule === rule && (!plan || plan.changeCount === 0 || plan.problems.size > 0);
  const formError = preview && (preview.error ?? error);
  return (
    <ToolFrame
      title="Multi-rename"
      icon={TextCursorInput}
      subject={plural(paths.length, 'item') + (place ? ` in ${printable(place)}` : '')}
      className="rename"
      scope={scope}
      form={<RuleForm />}
      error={formError && printable(formError)}
      status={
        tagProgress ? (
          <span>Reading tags: {tagProgress.map((count) => formatCount(count)).join(' of ')}</span>
        ) : (
          plan && <Totals plan={plan} />
        )
      }
      actions={
        <>
          {paths.some(isServerPath) && <span className="muted">On a server this cannot be undone.</span>}
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={isBlocked || (!preview && error !== undefined)}>
            Rename
          </Button>
        </>
      }
      onClose={close}
      onSubmit={() => void submit()}
    >
      {preview ? (
        <PreviewTable preview={preview} />
      ) : error ? (
        <EmptyState icon={CircleAlert} title="These items cannot be renamed">
          {printable(error)}
        </EmptyState>
      ) : (
        <Loading />
      )}
    </ToolFrame>
  );
}

/** Resolves to true once the batch is queued, or to false if the user backs out. */
export async function showRenameTool(paths: readonly string[]): Promise<boolean> {
  await renameSettings.loaded;
  return (await showOverlay<boolean>((close) => <RenameTool paths={paths} close={close} />)) ?? false;
}
