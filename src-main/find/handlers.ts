import type { Query } from '@shared/find/query';
import type { Order, ResultsSummary } from '@shared/find/results';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { hasEnded } from '@shared/jobs/job';
import { isServerPath } from '@shared/servers/address';
import type { Start } from '@workers/find/roots';
import { ShownTexts } from '../documents/shown-texts';
import { storedCache } from '../documents/text-cache';
import { whileDiskAnswers } from '../helpers/patience';
import { askHelper } from '../helpers/pool';
import { saveFile } from '../helpers/save-file';
import type { Job } from '../jobs/job';
import { warmPool } from '../jobs/pools';
import type { Services } from '../services';
import { exportPieces } from './export';
import { areCovered, describeIndex, indexAt, indexedFolders } from './index/catalogue';
import { Consultation } from './index/consultation';
import { IndexKeeper } from './index/keeper';
import { NameCounter } from './name-counter';
import { previewOf } from './preview';
import { Results } from './results';
import { prepareSearch } from './search';
import { tickedIn } from './ticked';

/** The first hits are announced at once, and later ones this often. */
const announceIntervalMs = 80;

interface Current {
  readonly job: Job;
  readonly query: Query;
  readonly results: Results;
  readonly passedOver: { scans: number };
  readonly isIndexed: boolean;
}

function summaryOf({ job, query, results, passedOver, isIndexed }: Current): ResultsSummary {
  return {
    jobId: job.id,
    query,
    ...results.summary,
    ...passedOver,
    isIndexed,
    ending: hasEnded(job.status) ? job.snapshot() : undefined,
  };
}

const examine = (query: Query) =>
  whileDiskAnswers(query.roots, 'reading', (signal) => askHelper('startingWork', query, signal));

export function createHandlers(services: Services): Handlers<'find'> {
  const { jobs, send, store } = services;
  const cache = storedCache(store);
  const texts = new ShownTexts(cache.folder, 'preview');
  const names = new NameCounter();
  const searchOptions = () => ({ threads: store.read('find').threads, cache, examine });
  const indexes = new IndexKeeper(jobs, searchOptions);
  let current: Current | undefined;
  let cooldown: NodeJS.Timeout | undefined;
  let hasNews = false;
  let askedCount = 0;

  function announce(): void {
    clearTimeout(cooldown);
    hasNews = false;
    if (current) send('find:changed', summaryOf(current));
    cooldown = setTimeout(() => {
      cooldown = undefined;
      if (hasNews) announce();
    }, announceIntervalMs);
  }

  function onChange(): void {
    if (cooldown) hasNews = true;
    else announce();
  }

  function shown(): Current {
    if (!current) throw new UserError('not-found', 'There are no results yet. Run a search first.');
    return current;
  }

  async function start(query: Query, order: Order, examined?: Start): Promise<ResultsSummary> {
    askedCount++;
    const results = new Results(query.roots, order, () => current?.results === results && onChange());
    const passedOver = { scans: 0 };
    results.keepsUnlisted = query.isForReplace === true;
    const indexing = new Consultation();
    const run = await prepareSearch(query, (hits) => results.add(hits), {
      ...searchOptions(),
      examine: async (asked) => examined ?? examine(asked),
      indexing,
      historyFile: store.pathOf('find'),
      onScans: (count) => (passedOver.scans += count),
    });
    await names.stop();
    // The search being replaced hands its warm pool back as it ends.
    while (current && !hasEnded(current.job.status)) {
      current.job.cancel();
      await current.job.ended();
    }
    if (current) jobs.dismiss(current.job.id);
    current?.results.abandon();
    clearTimeout(cooldown);
    cooldown = undefined;
    const job = jobs.add({
      kind: 'search',
      title: query.text === '' ? 'Searching by name' : `Searching for “${query.text}”`,
      run,
    });
    current = { job, query, results, passedOver, isIndexed: indexing.isIndexed };
    void job.ended().then(() => {
      if (current?.job === job) announce();
      if (job.status !== 'cancelled') indexes.afterSearch(indexing);
    });
    return summaryOf(current);
  }

  async function startIfIndexed(query: Query, order: Order): Promise<ResultsSummary | undefined> {
    if (indexedFolders().length === 0 || query.roots.some(isServerPath)) return undefined;
    const asked = ++askedCount;
    const examined = await examine(query);
    // Enter, or more typing, may have asked for another search meanwhile.
    return asked === askedCount && areCovered(examined.realFolders)
      ? start(query, order, examined)
      : undefined;
  }

  function previewed(jobId: number): Current {
    const { job, query } = shown();
    if (job.id !== jobId || !query.isForReplace || !['done', 'done-with-errors'].includes(job.status))
      throw new UserError('bad-input', 'Let the search finish, to see what will be replaced.');
    return shown();
  }

  return {
    'find:open': () => {
      if (!current) warmPool('find', store.read('find').threads);
      return current && summaryOf(current);
    },
    'find:start': ({ query, order }) => start(query, order),
    'find:start-if-indexed': ({ query, order }) => startIfIndexed(query, order),
    'find:rows': ({ first, count }) => shown().results.rowsInSight(first, count),
    'find:preview': (index) => {
      const { results, query } = shown();
      const [row] = results.rows(index, 1);
      const file = results.fileAt(index);
      return row && file && previewOf(row, file, texts, query);
    },
    'find:filter': (text) => shown().results.setFilter(text),
    'find:order': (order) => shown().results.setOrder(order),
    'find:collapse': ({ row, isCollapsed }) => {
      shown().results.setCollapsed(row, isCollapsed);
      return summaryOf(shown());
    },
    'find:count-names': (query) => names.count(query, { threads: store.read('find').threads, examine }),
    'find:indexes': () => indexedFolders().map(indexAt).map(describeIndex),
    'find:is-indexed': async (query) =>
      indexedFolders().length > 0 &&
      !query.roots.some(isServerPath) &&
      areCovered((await examine(query)).realFolders),
    'find:index': (folder) => indexes.update(folder),
    'find:remove-index': (folder) => indexes.remove(folder),
    'find:tick': (row) => shown().results.toggleTick(row),
    'find:replace-outlook': async (jobId) => (await tickedIn(previewed(jobId).results)).outlook,
    'find:replace': async ({ jobId, replacement, keepsCase }) => {
      const { query, results } = previewed(jobId);
      const { targets, left } = (await tickedIn(results)).chosen;
      const { operationsOf } = await import('../operations/operations');
      const { replaceOperation } = await import('../replace/run-replace');
      const operation = replaceOperation({ query, replacement, keepsCase }, targets, left);
      const operations = operationsOf(services);
      operations.refuseIfInUse(operation.paths);
      await operations.enqueue(operation).ended();
    },
    'find:skipped': () => shown().job.problems,
    'find:paths': async () => [
      ...new Set((await shown().results.shownFiles()).map((file) => file.first.path)),
    ],
    'find:export': async ({ path, format }) =>
      saveFile(path, exportPieces(await shown().results.shownFiles(), format)),
  };
}
