// The child's side of unpacking: finds the chosen entries, and sends them as a row of pieces.
import { type Failure, UserError, failureOf } from '@shared/failure';
import type { EntryFacts } from './entry';
import { innerJoin, innerParent } from './entry-names';
import {
  type Container,
  type Opening,
  type Placed,
  blaming,
  openInner,
  openOutermost,
  placedEntries,
} from './placed';
import { wholePath } from './whole-path';

export interface Extraction extends Opening {
  /** Files and folders, by their paths in the outermost archive. */
  readonly chosen: readonly string[];
  /** The one chosen path is an archive, and all that it holds is meant. */
  readonly isWhole?: boolean;
  /** How many entries an earlier try has dealt with. */
  readonly skipped?: number;
}

export interface Heading extends EntryFacts, Omit<Placed, 'entry'> {
  /** The chosen path that it is, or lies below. */
  readonly choice: string;
  /** The whole path of the archive that holds it. */
  readonly archive: string;
}

/** An entry is a heading, its data, and an end. */
export type Piece =
  | { readonly kind: 'totals'; readonly bytes: number; readonly files: number }
  | { readonly kind: 'heading'; readonly heading: Heading }
  | { readonly kind: 'data'; readonly bytes: Uint8Array }
  | { readonly kind: 'end'; readonly failure?: Failure };

export type Selected = Placed & Pick<Heading, 'choice' | 'archive'>;

function ancestors(inner: string): string[] {
  const above: string[] = [];
  for (let path = inner; path !== ''; path = innerParent(path)) above.push(innerParent(path));
  return above;
}

/** The chosen entries in the archive's order, from inner archives too. */
export async function* select(
  extraction: Extraction,
  onRead: (bytes: number) => void,
): AsyncGenerator<Selected> {
  const { file, isWhole } = extraction;
  const chosen = new Set(extraction.chosen);
  const onTheWay = new Set(
    extraction.chosen.flatMap((path) => (isWhole ? [path, ...ancestors(path)] : ancestors(path))),
  );
  const unseen = new Set(chosen);
  /** A folder's entries may be anywhere, but once every chosen file has come the rest need not be read. */
  const open = new Set(chosen);

  async function* within(container: Container): AsyncGenerator<Selected> {
    const archive = wholePath(file, container.inner);
    const takesAll = isWhole && chosen.has(container.inner);
    if (takesAll) unseen.delete(container.inner);
    for await (const placed of placedEntries(file, container)) {
      const { inner, entry } = placed;
      if (takesAll) yield { ...placed, archive, choice: container.inner };
      else if (inner === undefined) {
        // It cannot be unpacked, but Find shows what it holds, and so must the viewer.
        const choice = innerJoin(container.inner, entry.path.replace(/^\//, ''));
        if (!isWhole && unseen.delete(choice)) yield { ...placed, archive, choice };
      } else if (onTheWay.has(inner) && entry.kind === 'file')
        yield* within(openInner(extraction, archive, entry, inner));
      else if (!isWhole) {
        const choice = [inner, ...ancestors(inner)].find((path) => chosen.has(path));
        if (choice === undefined) continue;
        unseen.delete(choice);
        if (entry.kind !== 'folder') open.delete(inner);
        // The pane has shown it under the name that it gets.
        yield { ...placed, note: undefined, archive, choice };
      }
      if (open.size === 0) return;
    }
    if (takesAll) open.clear();
  }

  yield* within(openOutermost(extraction, onRead));
  for (const missing of unseen)
    throw new UserError('not-found', 'It is not in the archive.', wholePath(file, missing));
}

/** Of chosen items. Only zip and 7z can be counted without unpacking them. */
async function totalsOf(extraction: Extraction): Promise<Piece | undefined> {
  const totals = { kind: 'totals' as const, bytes: 0, files: 0 };
  const chosen = new Set(extraction.chosen);
  const onTheWay = new Set(extraction.chosen.flatMap(ancestors));
  for await (const { entry, inner = '' } of placedEntries(
    extraction.file,
    openOutermost(extraction, () => {}),
  )) {
    if (entry.format !== 'zip' && entry.format !== '7z') return undefined;
    if (entry.kind === 'folder' || inner === '') continue;
    if (onTheWay.has(inner)) return undefined;
    if (![inner, ...ancestors(inner)].some((path) => chosen.has(path))) continue;
    totals.bytes += entry.sizeBytes ?? 0;
    totals.files++;
  }
  return totals;
}

export async function* extract(
  extraction: Extraction,
  onRead: (bytes: number) => void,
): AsyncGenerator<Piece> {
  const { isWhole, chosen } = extraction;
  let totals = isWhole ? undefined : await totalsOf(extraction);
  // A whole archive needs no second reading of its directory for that.
  const onListed: Opening['onListed'] =
    isWhole && chosen.includes('') ? (all) => (totals = { kind: 'totals', ...all }) : undefined;
  let toSkip = extraction.skipped ?? 0;
  for await (const { entry, ...place } of select({ ...extraction, onListed }, onRead)) {
    if (totals) yield totals;
    totals = undefined;
    if (toSkip-- > 0) continue;
    const { path, kind, sizeBytes, modifiedMs, mode } = entry;
    yield { kind: 'heading', heading: { path, kind, sizeBytes, modifiedMs, mode, ...place } };
    try {
      if (place.inner !== undefined && (kind === 'file' || kind === 'link'))
        for await (const bytes of entry.content()) yield { kind: 'data', bytes };
      yield { kind: 'end' };
    } catch (error) {
      yield { kind: 'end', failure: failureOf(blaming(error, place.archive)) };
    }
  }
}
