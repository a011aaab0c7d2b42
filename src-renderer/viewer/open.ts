// The way into the viewer and the editor. Everything heavy loads on first use.
import { type ComponentType, createElement, useEffect, useState } from 'react';
import type { Address } from '@shared/places/place';
import { withRealFile } from '../places/copies';
import { openInOwn } from '../programs/own-tools';
import type { Encoding } from '@shared/text/encodings';
import { dialogCode } from '../ui/dialog-code';
import './commands';
import { viewerSettings } from './viewer-settings';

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
}

export interface EditRequest {
  readonly path: string;
  readonly line?: number;
  readonly encoding?: Encoding;
  readonly isBuiltIn?: boolean;
}

const { get: loadDialogs, preload } = dialogCode(async () => {
  const [dialogs] = await Promise.all([import('./dialogs'), viewerSettings().loaded]);
  return dialogs;
});

let isViewing = false;

/** Shows a file of any place. Resolves once the viewer has been closed. */
export async function viewFile({ place, mayBeCut, isBuiltIn, ...request }: ViewRequest): Promise<void> {
  // No other viewer could find a line of a document's text.
  const mayBeOwn = !isBuiltIn && !request.isInDocument;
  if (mayBeOwn && (await openInOwn('viewer', { path: request.path, place }, request.line))) return;
  // A key that repeats while the file is being fetched asks more than once.
  if (isViewing) return;
  isViewing = true;
  const show = async (path: string) => (await loadDialogs()).showFile({ tool: 'viewer', ...request, path });
  try {
    await withRealFile({ path: request.path, place }, show, mayBeCut ? (request.offset ?? 0) : undefined);
  } finally {
    isViewing = false;
  }
}

/** Resolves once the editor has been closed. */
export async function editFile({ isBuiltIn, ...request }: EditRequest): Promise<void> {
  if (!isBuiltIn && (await openInOwn('editor', request, request.line))) return;
  await (await loadDialogs()).showFile({ tool: 'editor', ...request });
}

/** Shows whatever is at `address`, and never takes the focus. It fills a flex parent. */
export function QuickView(props: { address: Address | undefined }) {
  // React's lazy() would hold the first paint back by 300 ms.
  const [Pane, setPane] = useState<ComponentType<typeof props>>();
  useEffect(() => void preload().then(({ QuickPane }) => setPane(() => QuickPane)), []);
  return Pane ? createElement(Pane, props) : null;
}
