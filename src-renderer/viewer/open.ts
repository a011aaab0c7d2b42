// The way into the viewer and the editor. Everything heavy loads on first use.
import { type ComponentType, createElement, useEffect, useState } from 'react';
import type { Surroundings } from '@shared/looks/look';
import type { Address } from '@shared/places/place';
import { giveBack, realFileOf, withRealFile } from '../places/copies';
import { openInOwn } from '../programs/own-tools';
import type { Encoding } from '@shared/text/encodings';
import { dialogCode } from '../ui/dialog-code';
import './commands';
import { viewerSettings } from './viewer-settings';

/** The words that a search has matched. */
export interface FoundHit extends Surroundings {
  readonly text: string;
  readonly line: number;
  /** In a document, such as "page 3". */
  readonly place?: string;
}

export interface ViewRequest extends Address {
  /** From 1. */
  readonly line?: number;
  /** Where `line` starts, in bytes. It saves counting the lines before. */
  readonly offset?: number;
  readonly encoding?: Encoding;
  /** Text to highlight. */
  readonly find?: string;
  /** `line` is one of the document's text, and not of the file's own bytes. */
  readonly isInDocument?: boolean;
  /** Like "eng+ukr", if that text includes what was recognised in scans. */
  readonly ocrLanguages?: string;
  /** If the file has to be copied out first, its start will do, as far as `offset` and well beyond. */
  readonly mayBeCut?: boolean;
  /** Twindeck's viewer, even if the user has named another. */
  readonly isBuiltIn?: boolean;
  readonly hit?: FoundHit;
  /** Answers with a real file for the next or previous one, if there is one. */
  readonly step?: (count: 1 | -1) => Promise<string | undefined>;
}

export interface EditRequest extends Address {
  readonly line?: number;
  readonly encoding?: Encoding;
  readonly isBuiltIn?: boolean;
}

const { get: loadDialogs, preload } = dialogCode(async () => {
  const [dialogs] = await Promise.all([import('./dialogs'), viewerSettings().loaded]);
  return dialogs;
});

type HitLocator = (
  path: string,
  line: number,
) => Promise<Pick<ViewRequest, 'line' | 'offset' | 'hit'> | undefined>;

let locateHit: HitLocator | undefined;

/** `locator` tells of a line that is about to be shown what was found in it, and where it is by now. */
export function locateHitsWith(locator: HitLocator): void {
  locateHit = locator;
}

const hitAt = async ({ path, line }: EditRequest) =>
  line === undefined ? undefined : locateHit?.(path, line);

/** Moves on to a neighbouring file and answers with it, or with undefined at the end of the list. */
type Neighbours = (count: 1 | -1) => Address | undefined;

let isViewing = false;

/** Shows a file of any place. Resolves once the viewer has been closed. */
export async function viewFile(
  { place, mayBeCut, isBuiltIn, ...request }: ViewRequest,
  neighbours?: Neighbours,
): Promise<void> {
  // No other viewer could find a line of a document's text.
  const mayBeOwn = !isBuiltIn && !request.isInDocument;
  if (mayBeOwn && (await openInOwn('viewer', { path: request.path, place }, request.line))) return;
  // A key that repeats while the file is being fetched asks more than once.
  if (isViewing) return;
  isViewing = true;
  const tickets: string[] = [];
  async function step(count: 1 | -1): Promise<string | undefined> {
    const address = neighbours?.(count);
    if (!address) return undefined;
    const ticket = crypto.randomUUID();
    // The copy before is still on show while this one is fetched.
    tickets.splice(0, tickets.push(ticket) - 2).forEach(giveBack);
    return realFileOf(address, ticket, { mayChange: true });
  }
  async function show(path: string): Promise<void> {
    const [dialogs, hit] = await Promise.all([loadDialogs(), hitAt(request)]);
    await dialogs.showFile({ tool: 'viewer', ...request, ...hit, path, step: neighbours && step });
  }
  try {
    await withRealFile(
      { path: request.path, place },
      show,
      mayBeCut ? { neededOffset: request.offset ?? 0 } : { mayChange: true },
    );
  } finally {
    isViewing = false;
    tickets.forEach(giveBack);
  }
}

/** Resolves once the editor has been closed. */
export async function editFile({ isBuiltIn, ...asked }: EditRequest): Promise<void> {
  const request = { ...asked, ...(await hitAt(asked)) };
  if (!isBuiltIn && (await openInOwn('editor', request, request.line))) return;
  const { place: _, ...rest } = request;
  const show = async (path: string) => (await loadDialogs()).showFile({ tool: 'editor', ...rest, path });
  await withRealFile(request, show, { mayChange: true });
}

/** Shows whatever is at `address`, and never takes the focus. It fills a flex parent. */
export function QuickView(props: { address: Address | undefined }) {
  // React's lazy() would hold the first paint back by 300 ms.
  const [Pane, setPane] = useState<ComponentType<typeof props>>();
  useEffect(() => void preload().then(({ QuickPane }) => setPane(() => QuickPane)), []);
  return Pane ? createElement(Pane, props) : null;
}
