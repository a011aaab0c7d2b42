// A file that another program edits as a temporary copy. Each time it is saved there, it is offered to be put back.
import { failureOf } from '@shared/failure';
import { printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { paths } from '../ui/paths';
import { confirm } from '../ui/questions';
import { showToast } from '../ui/toasts';

type PutBack = (copy: string, overwrites: boolean) => Promise<boolean>;

const pollMs = 700;

async function offer(copy: string, original: string, putBack: PutBack): Promise<void> {
  const [name, folder] = [printable(paths.name(original)), printable(paths.parent(original))];
  const news = `Another program has saved the temporary copy of ${name}. Unless it is put back into ${folder}, the changes are lost when Twindeck quits.`;
  if (!(await confirm(`Put ${name} back?`, news, 'Put back'))) return;
  const warning = `${name} has also changed in ${folder} since you opened it. Putting your copy back replaces those changes.`;
  const isBack =
    (await putBack(copy, false)) ||
    ((await confirm('The original has changed', warning, 'Overwrite', 'danger')) &&
      (await putBack(copy, true)));
  showToast(
    isBack ? `${name} was put back.` : `Your changes stay in ${printable(copy)} until Twindeck quits.`,
  );
}

async function follow(copy: string, first: string | undefined, onSaved: () => Promise<void>): Promise<never> {
  let [offered, last] = [first, first];
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, pollMs));
    const stamp = await request('viewer:stamp', copy).catch(() => undefined);
    // A program may save in several steps, so the copy has to be the same twice in a row.
    if (stamp !== undefined && stamp === last && stamp !== offered) {
      offered = stamp;
      await onSaved().catch((error: unknown) =>
        showToast(
          printable(`${failureOf(error).message} Your changes stay in ${copy} until Twindeck quits.`),
          { tone: 'error' },
        ),
      );
    }
    last = stamp;
  }
}

/** Call before the program is started. */
export async function watchCopy(copy: string, original: string, putBack: PutBack): Promise<void> {
  void follow(copy, await request('viewer:stamp', copy), () => offer(copy, original, putBack));
}
