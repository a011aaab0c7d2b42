// What is asked before an operation starts. Loaded on first use, with the settings; see operations.ts.
import { failureOf } from '@shared/failure';
import { isServerPath } from '@shared/servers/address';
import { plural, printable } from '@shared/text/format';
import { numberedName } from '@shared/transfer/numbered-name';
import { describeOverwriting, itemsPhrase } from '@shared/transfer/phrases';
import { applyTargetMask } from '@shared/transfer/target-mask';
import { paths } from '../ui/paths';
import { appInfo } from '../app/app-info';
import { platform, request } from '../app/ipc';
import { showOverlay } from '../ui/overlays';
import { askText, confirm } from '../ui/questions';
import { showToast } from '../ui/toasts';
import { ItemList } from '../ui/ItemList';
import { transferSettings } from './settings';
import { TargetDialog, type TransferRequest } from './TargetDialog';

async function start({ sources, ...rest }: TransferRequest & { name?: string }): Promise<boolean> {
  const { missingFolder } = await request('transfer:start', {
    ...rest,
    sources: [...sources],
    verify: transferSettings.get().verify,
  });
  if (missingFolder !== undefined)
    showToast(`The folder ${printable(missingFolder)} no longer exists.`, { tone: 'error' });
  return missingFolder === undefined;
}

export async function transfer(asked: TransferRequest, asksForTarget: boolean): Promise<boolean> {
  // A drop or a paste is easily made by mistake, and a move with a server cannot be taken back.
  const isFinal = asked.isMove && [asked.folder, ...asked.sources].some(isServerPath);
  if (!asksForTarget && !isFinal) return start(asked);
  return (await showOverlay<boolean>((close) => <TargetDialog {...asked} close={close} />)) ?? false;
}

export async function copyInPlace(sources: readonly string[]): Promise<boolean> {
  const [first] = sources;
  if (first === undefined) return false;
  if (sources.length === 1) {
    const initial = paths.name(first);
    const answer = await askText({
      title: `Copy ${printable(initial)} in place`,
      label: 'Name of the copy',
      action: 'Copy',
      initial,
      help: `Leave it as it is for a numbered name, such as ${printable(numberedName(initial, false))}.`,
      accept: (name) =>
        start({ isMove: false, sources, folder: paths.parent(first), name: applyTargetMask(name, initial) }),
    });
    return answer !== undefined;
  }
  const message = (
    <div className="transfer-message">
      <ItemList items={sources} />
      <p>Each copy goes beside its original, under a numbered name.</p>
    </div>
  );
  if (!(await confirm(`Copy ${plural(sources.length, 'item')} in place?`, message, 'Copy'))) return false;
  for (const [folder, group] of Map.groupBy(sources, paths.parent))
    await start({ isMove: false, sources: group, folder });
  return true;
}

function confirmRemoval(
  title: (what: string) => string,
  items: readonly string[],
  warning: string | undefined,
  label: string,
  variant?: 'danger',
) {
  const message = (
    <div className="transfer-message">
      <ItemList items={items} />
      {warning && <p>{warning}</p>}
    </div>
  );
  return confirm(title(printable(itemsPhrase(items, paths.name))), message, label, variant);
}

export async function trash(items: readonly string[]): Promise<boolean> {
  const warning =
    platform === 'linux' ? undefined : "Twindeck cannot undo this, but the system's trash can restore it.";
  if (
    transferSettings.get().confirmTrash &&
    !(await confirmRemoval((what) => `Move ${what} to the trash?`, items, warning, 'Move to trash'))
  )
    return false;
  await request('transfer:trash', [...items]);
  return true;
}

export async function deletePermanently(items: readonly string[], removal?: string): Promise<boolean> {
  const warning =
    removal ?? 'This cannot be undone. Folders go with everything in them, and nothing goes to the trash.';
  const how = removal === undefined ? ' permanently' : '';
  if (!(await confirmRemoval((what) => `Delete ${what}${how}?`, items, warning, `Delete${how}`, 'danger')))
    return false;
  await request('transfer:delete', [...items]);
  return true;
}

export async function confirmOverwrite(path: string): Promise<boolean> {
  const outlook = await request('transfer:backup-at', path);
  return confirm(
    `Overwrite ${printable(paths.name(path))}?`,
    `Another file already has that name. ${printable(describeOverwriting(outlook, platform))}`,
    'Overwrite',
    outlook.keepsOld ? 'primary' : 'danger',
  );
}

export async function createEntry(parent: string, kind: 'file' | 'folder'): Promise<string | undefined> {
  const pathOf = (typed: string) => paths.resolve(parent, typed, appInfo().homeFolder);
  const typed = await askText({
    title: `New ${kind}`,
    label: 'Name',
    action: 'Create',
    help:
      kind === 'folder'
        ? 'A name such as a/b/c makes one folder inside another.'
        : 'A file that exists already is opened as it is.',
    accept: (name) =>
      request('transfer:create', { path: pathOf(name), kind }).catch((error: unknown) => {
        const { code, path } = failureOf(error);
        if (kind === 'folder' || code !== 'exists' || path !== pathOf(name)) throw error;
      }),
  });
  return typed === undefined ? undefined : pathOf(typed);
}

export async function createFolder(parent: string): Promise<string | undefined> {
  const made = await createEntry(parent, 'folder');
  if (made === undefined || !paths.contains(parent, made)) return made;
  return paths.parts(made)[paths.parts(parent).length]?.path;
}

export async function emptyTrash(): Promise<void> {
  const warning = 'Everything in the trash of every connected disk will be deleted. This cannot be undone.';
  if (await confirm('Empty the trash?', warning, 'Empty the trash', 'danger'))
    await request('transfer:empty-trash');
}
