// Links, permissions and checksum files.
import { basename, dirname } from 'node:path';
import type { Verification } from '@shared/checksums/format';
import { deedOf } from '@shared/history/deed';
import type { Handlers } from '@shared/ipc/contract';
import { isServerPath } from '@shared/servers/address';
import { itemsPhrase } from '@shared/transfer/phrases';
import { childOf } from '@workers/disk/inspect';
import { requireValidName } from '@workers/disk/names';
import { whileDiskAnswers } from '../helpers/patience';
import { Ledger } from '../operations/ledger';
import { operationsOf } from '../operations/operations';
import { withThreads } from '../operations/threads';
import { requireAbility } from '../places/providers';
import { runTrip } from '../servers/line';
import type { Services } from '../services';

export function createHandlers(services: Services): Handlers<'tools'> {
  const { jobs } = services;
  const operations = operationsOf(services);
  const verifications = new Map<number, Verification>();

  const isThere = (folder: string) =>
    whileDiskAnswers(folder, 'reading', () => operations.look((run) => run('checkTargetFolder', folder)));

  return {
    async 'tools:link'({ makesFolder, ...linking }) {
      const { sources, folder, name, style } = linking;
      if (name !== undefined) requireValidName(name);
      await requireAbility('address', sources, 'link to files');
      if (!(await isThere(folder)) && !makesFolder) return { missingFolder: folder };
      operations.enqueue({
        deed: deedOf(style === 'hard' ? 'hard-link' : 'symbolic-link', sources, basename, folder),
        orders: [{ kind: 'links', linking }],
        paths: sources.flatMap((source) => [source, childOf(folder, name ?? basename(source))]),
        work: (run) => run('makeLinks', linking),
      });
      return {};
    },

    'tools:change-modes'(modes) {
      const { paths } = modes;
      const isOnServer = paths.some(isServerPath);
      operations.refuseIfInUse(paths);
      operations.enqueue({
        deed: deedOf('permissions', paths, basename),
        orders: isOnServer ? undefined : [{ kind: 'modes', modes }],
        paths,
        work: (run, { job }) =>
          isOnServer ? runTrip('changeModesOnServer', modes, run, job) : run('changeModes', modes),
      });
    },

    async 'tools:make-checksums'({ makesFolder, ...summing }) {
      const { sources, target } = summing;
      requireValidName(basename(target));
      await requireAbility('address', sources, 'make checksums');
      if (!(await isThere(dirname(target))) && !makesFolder) return { missingFolder: dirname(target) };
      operations.enqueue({
        deed: deedOf('checksums', sources, basename, target),
        orders: [{ kind: 'checksums', summing }],
        paths: [...sources, target],
        work: (run) => run('makeChecksums', summing),
      });
      return {};
    },

    'tools:verify': (files) =>
      jobs.add({
        kind: 'verify',
        title: `Verifying ${itemsPhrase(files, basename)}`,
        run: async (job) =>
          void verifications.set(
            job.id,
            await withThreads(new Ledger(job), (run) => run('verifyChecksums', files)),
          ),
      }).id,

    async 'tools:verification'(id) {
      const job = jobs.get(id);
      const { status } = await job.ended();
      const verification = verifications.get(id);
      verifications.delete(id);
      jobs.dismiss(id);
      if (status === 'failed') throw job.error;
      return verification;
    },
  };
}
