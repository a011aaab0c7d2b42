import { UserError } from '@shared/failure';
import { jobKindFor } from '@shared/history/deed';
import { fileRowOf } from '@shared/history/effects';
import { maxFilesShown } from '@shared/history/rows';
import type { Handlers } from '@shared/ipc/contract';
import type { Change } from '@shared/transfer/changes';
import { lowerFirst } from '@shared/transfer/phrases';
import { type Entry, partOf } from '../journal/entry';
import { Journal } from '../journal/journal';
import type { SystemTrash } from '../operations/run-trash';
import type { Services } from '../services';
import { nextToRedo, nextToUndo, rowOf } from './line';
import { damaged, titleOfEntry } from './refusals';

const jobWords = { undo: 'Undoing', redo: 'Redoing', finish: 'Finishing' };
const revisionWords = { undo: 'Undo', redo: 'Redo', finish: 'Finishing' };

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'history'> {
  const startedMs = performance.timeOrigin;
  // Every start asks what was interrupted, and that must not load the engine.
  const engine = () => import('./engine').then(({ engineOf }) => engineOf(services, systemTrash));
  const journal = async () => (await engine()).operations.journal;

  async function entryOf(id: string): Promise<Entry> {
    const entry = (await journal()).find(id);
    if (!entry) throw new UserError('not-found', 'That operation is no longer in the journal.');
    return entry;
  }

  return {
    'history:list': async () => (await journal()).list().map(rowOf),

    'history:interrupted': () =>
      new Journal()
        .list()
        .filter(
          ({ standing, isPassed }) => (standing === 'interrupted' || standing === 'half-undone') && !isPassed,
        )
        .map(rowOf),

    async 'history:files'(id) {
      const [entry, { operations, oneByOne }] = await Promise.all([entryOf(id), engine()]);
      const { made, steps, interrupted } = entry.state ?? {};
      const recorded = await operations.journal.read<Change>(entry, made, 'changes');
      if (!recorded) throw new UserError('other', damaged);
      const logged =
        steps !== undefined && interrupted === 'doing'
          ? await operations.look((run) => run('loggedChanges', partOf(entry, steps, 'steps')))
          : [];
      const files = oneByOne([...recorded, ...logged]).flatMap((change) => fileRowOf(change) ?? []);
      return { files: files.slice(0, maxFilesShown), isCut: files.length > maxFilesShown };
    },

    async 'history:offer'({ revision, id }) {
      const { operations, check } = await engine();
      operations.refuseIfBusy(revisionWords[revision]);
      const next = revision === 'undo' ? nextToUndo : nextToRedo;
      const entry = id === undefined ? next(await operations.journal.listOnceKnown()) : await entryOf(id);
      if (!entry) return undefined;
      const isFresh = entry.state?.isFromWindow && entry.doneMs >= startedMs;
      const offer = { id: entry.id, title: titleOfEntry(entry), doneMs: isFresh ? undefined : entry.doneMs };
      try {
        return {
          ...offer,
          effects: await check(entry.id, (it) => (revision === 'undo' ? it.checkUndo() : it.checkRedo())),
        };
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return { ...offer, effects: [], refusal: error.message };
      }
    },

    async 'history:revise'({ revision, id }) {
      const [entry, { operations, revise }] = await Promise.all([entryOf(id), engine()]);
      const paths = (await operations.journal.read<string>(entry, 0, 'paths')) ?? [];
      // Several that were interrupted together may be finished together.
      if (entry.state?.interrupted) operations.refuseIfInUse(paths);
      else operations.refuseIfBusy(revisionWords[revision]);
      const isUndo = revision === 'undo' || entry.standing === 'half-undone';
      operations.enqueueWork({
        kind: isUndo || !entry.state ? 'undo' : jobKindFor(entry.state.deed),
        title: `${jobWords[isUndo ? 'undo' : revision]}: ${lowerFirst(titleOfEntry(entry))}`,
        paths,
        perform: (ledger) => revise(id, ledger, async (it) => void (await it[revision]())),
      });
    },

    async 'history:pass'(id) {
      const [entry, { operations, check }] = await Promise.all([entryOf(id), engine()]);
      if (entry.standing === 'running') throw new UserError('busy', 'That operation is still running.');
      operations.journal.pass(entry);
      if (entry.state?.steps === undefined) return;
      // This only clears its temporary files away. Whatever hinders it is told if the operation is taken up later.
      await check(id, (it) => it.recover()).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
      });
    },

    async 'history:clear'() {
      const all = await journal();
      for (const entry of all.list()) if (entry.standing !== 'running') await all.remove(entry);
    },
  };
}
