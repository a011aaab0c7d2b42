// The way into the viewer and the editor. Everything heavy loads on first use.
import { type ComponentType, createElement, useEffect, useState } from 'react';
import type { EntryAddress } from '@shared/find/results';
import type { Encoding } from '@shared/text/encodings';
import { dialogCode } from '../ui/dialog-code';
import './commands';
import { viewerSettings } from './viewer-settings';

export interface ViewRequest {
  readonly path: string;
  /** From 1. */
  readonly line?: number;
  /** Where `line` starts, in bytes. It saves counting the lines before. */
  readonly offset?: number;
  readonly encoding?: Encoding;
  /** Text to highlight. */
  readonly find?: string;
  /** Show a document's text, or a file inside the archive. `line` and `offset` are then places in that. */
  readonly extract?: { readonly entry?: EntryAddress; readonly readsDocuments: boolean };
}

export interface EditRequest {
  readonly path: string;
  readonly line?: number;
  readonly encoding?: Encoding;
}

const { get: loadDialogs, preload } = dialogCode(async () => {
  const [dialogs] = await Promise.all([import('./dialogs'), viewerSettings().loaded]);
  return dialogs;
});

/** Resolves once the viewer has been closed. */
export async function viewFile(request: ViewRequest): Promise<void> {
  await (await loadDialogs()).showFile({ tool: 'viewer', ...request });
}

/** Resolves once the editor has been closed. */
export async function editFile(request: EditRequest): Promise<void> {
  await (await loadDialogs()).showFile({ tool: 'editor', ...request });
}

/** Shows whatever is at `path`, and never takes the focus. It fills a flex parent. */
export function QuickView(props: { path: string | undefined }) {
  // React's lazy() would hold the first paint back by 300 ms.
  const [Pane, setPane] = useState<ComponentType<typeof props>>();
  useEffect(() => void preload().then(({ QuickPane }) => setPane(() => QuickPane)), []);
  return Pane ? createElement(Pane, props) : null;
}
