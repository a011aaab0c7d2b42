// Lists folders on a server for a search, with the filters of walker.ts.
import { isNamedLikeArchive } from '@shared/archives/file-names';
import { UserError, couldNot, failureOf } from '@shared/failure';
import type { Glance } from '@shared/files/glance';
import { pathsFor } from '@shared/files/paths';
import type { Query } from '@shared/find/query';
import { inParallel } from '@shared/in-parallel';
import type { JobProblem } from '@shared/jobs/job';
import { requestsAtOnce, serverLimits } from '@shared/servers/limits';
import { formatCount } from '@shared/text/format';
import { Selection } from '../disk/walk';
import type { Facts, Listed } from '../servers/facts';
import { againIfBroken, isBreak, unlessRefused } from '../servers/refusals';
import type { AskServer } from '../servers/tasks';
import { ArchiveMask } from './containers/kinds';
import { filtersBySize, passesFilters } from './filters';
import { IgnoreRules, maxRulesBytes } from './gitignore';
import type { Folder } from './tasks';

const paths = pathsFor('linux');

export interface Candidate {
  readonly path: string;
  readonly name: string;
  readonly kind: 'file' | 'folder';
  readonly sizeBytes: number;
  readonly glance: Glance;
}

interface Listener {
  checkpoint(): Promise<void>;
  report(problem: JobProblem): void;
  /** Of one folder: what was found by its name, and the files that have to be read. */
  take(named: Candidate[], opened: Candidate[]): Promise<void>;
}

interface Root extends Facts {
  readonly path: string;
}

type Visited = Omit<Folder, 'real' | 'isPromising'>;

export class ServerWalk {
  private readonly selection: Selection;
  private readonly archiveMask: ArchiveMask;
  private readonly rulesByPath = new Map<string, Uint8Array>();
  private readonly ignoreRules = new IgnoreRules(this.rulesByPath);
  private readonly folders: Visited[] = [];
  private itemCount = 0;

  constructor(
    private readonly query: Query,
    private readonly ask: AskServer,
    private readonly listener: Listener,
  ) {
    this.selection = new Selection(query.mask, query.hidden, query.ignoreAccents);
    this.archiveMask = new ArchiveMask(query);
  }

  /** Throws a UserError for a root that is missing. */
  static async examine(asked: readonly string[], ask: AskServer): Promise<Root[]> {
    const roots = new Map<string, Root>();
    for (const root of asked) {
      const path = await ask('whole', { path: paths.normalize(root) });
      const facts = await ask('facts', { path, followsLink: true });
      if (!facts)
        throw couldNot(
          'not-found',
          'search',
          root,
          paths.parts(path).some(({ name }) => isNamedLikeArchive(name))
            ? 'it does not exist, or lies in an archive, which on a server is searched whole'
            : 'it does not exist',
        );
      roots.set(path, { ...facts, path });
    }
    return [...roots.values()];
  }

  async walk(roots: readonly Root[]): Promise<void> {
    const [named, opened]: [Candidate[], Candidate[]] = [[], []];
    for (const { path, ...facts } of roots) {
      const name = paths.name(path);
      if (facts.kind !== 'folder') this.sortFile(path, { ...facts, name }, named, opened);
      else
        this.folders.push({
          path,
          depth: 0,
          isWanted: this.selection.wantsFolder(name),
          ignoreFiles: [],
          ancestors: [],
        });
    }
    await this.listener.take(named, opened);
    await inParallel(this.folders, requestsAtOnce, async (folder) => {
      await this.listener.checkpoint();
      try {
        await againIfBroken(() => this.visit(folder));
      } catch (error) {
        const { code, reason, message } = failureOf(error);
        if (code === 'cancelled' || reason === undefined || isBreak(error)) throw error;
        this.listener.report({ path: folder.path, reason: reason || message });
      }
    });
  }

  /** Nothing is told until all is known, so that it can be done again. */
  private async visit(listed: Visited): Promise<void> {
    const { query, ask } = this;
    if (listed.depth > serverLimits.depth)
      throw couldNot('too-large', 'open', listed.path, 'it lies too deep');
    const entries = await ask('list', listed.path);
    const folder = await this.enter(listed, entries);
    const [named, opened, problems]: [Candidate[], Candidate[], JobProblem[]] = [[], [], []];
    const subfolders: Visited[] = [];
    for (const own of entries.filter(({ name }) => query.hidden || !name.startsWith('.'))) {
      const { name, flaw } = own;
      if (flaw) {
        problems.push({ path: folder.path, reason: flaw.replace(/^T/, 't').replace(/\.$/, '') });
        continue;
      }
      const path = paths.join(folder.path, name);
      const isFollowed = own.kind === 'link' && query.followLinks;
      const facts = isFollowed ? await unlessRefused(ask('facts', { path, followsLink: true })) : own;
      if (!facts) problems.push({ path, reason: 'it is a link that leads nowhere' });
      const isFolder = facts?.kind === 'folder';
      if (
        !facts ||
        (query.gitignore && this.ignoreRules.ignores(folder.ignoreFiles, name, isFolder, problems))
      )
        continue;
      if (isFolder) subfolders.push(...this.sortFolder(folder, { ...facts, name }, named));
      else if (folder.isWanted) this.sortFile(path, { ...facts, name }, named, opened, problems);
    }
    if ((this.itemCount += opened.length + subfolders.length) > serverLimits.items)
      throw new UserError(
        'too-large',
        `A search on a server reads at most ${formatCount(serverLimits.items)} files and folders. Narrow it with a mask.`,
      );
    for (const subfolder of subfolders) this.folders.push(subfolder);
    for (const problem of problems) this.listener.report(problem);
    await this.listener.take(named, opened);
  }

  private async enter(listed: Visited, entries: readonly Listed[]): Promise<Visited> {
    const { query, ask } = this;
    let folder = listed;
    if (query.followLinks) {
      const real = await ask('realPath', { path: folder.path });
      if (folder.ancestors.includes(real))
        throw couldNot('link-loop', 'open', folder.path, 'it is a link back to a folder above it');
      folder = { ...folder, ancestors: [...folder.ancestors, real] };
    }
    if (!query.gitignore || !entries.some(({ name, kind }) => name === '.gitignore' && kind === 'file'))
      return folder;
    const path = paths.join(folder.path, '.gitignore');
    this.rulesByPath.set(path, await ask('readStart', { path, lengthBytes: maxRulesBytes }));
    return { ...folder, ignoreFiles: [...folder.ignoreFiles, [path, '']] };
  }

  private passes({ sizeBytes: size, modifiedMs }: Facts): boolean {
    return passesFilters(this.query, { size, mtimeMs: modifiedMs || 0 });
  }

  private sortFolder(parent: Visited, entry: Listed, named: Candidate[]): Visited[] {
    const { query, selection } = this;
    const { name, modifiedMs } = entry;
    const isWanted = selection.subfolder(parent, name)?.isWanted;
    if (isWanted === undefined) return [];
    const path = paths.join(parent.path, name);
    const isListed =
      query.text === '' && isWanted && !filtersBySize(query) && (selection.mask?.matchesFolder(name) ?? true);
    if (isListed && this.passes(entry))
      named.push({ path, name, kind: 'folder', sizeBytes: 0, glance: { modifiedMs } });
    if (parent.depth >= (query.maxDepth ?? Infinity)) return [];
    const ignoreFiles = parent.ignoreFiles.map(([file, way]) => [file, `${way}${name}/`] as const);
    return [{ path, depth: parent.depth + 1, isWanted, ignoreFiles, ancestors: parent.ancestors }];
  }

  private sortFile(
    path: string,
    entry: Listed,
    named: Candidate[],
    opened: Candidate[],
    problems: JobProblem[] = [],
  ): void {
    const { name, kind, sizeBytes, modifiedMs } = entry;
    const [isWanted, isOnlyOpened] = [this.selection.wantsFile(name), this.archiveMask.onlyOpens(name)];
    if ((!isWanted && !isOnlyOpened) || !this.passes(entry)) return;
    const file = { path, name, kind: 'file', sizeBytes, glance: { sizeBytes, modifiedMs } } as const;
    const isByName = this.query.text === '';
    // The search of its copy also lists an archive by its own name.
    if (kind === 'file' && (!isByName || isOnlyOpened)) opened.push(file);
    else if (isByName && isWanted) named.push(file);
    else if (kind === 'special')
      problems.push({ path, reason: 'it is a pipe, socket or device, not a file' });
  }
}
