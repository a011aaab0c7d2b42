import type { Ref } from 'react';
import type { Matcher } from '@shared/viewer/matcher';
import type { Hit, ViewedFile } from '@shared/viewer/viewing';

/** Runs something long behind a progress bar. Esc, or the next such task, aborts it. */
export type RunTask = (
  label: string,
  task: (signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<void>,
) => Promise<void>;

/** What the viewer can ask of the text view and of the hex view. */
export interface Content {
  /** The first byte in sight. */
  offset(): Promise<number>;
  line(): number | undefined;
  /** The selection if it is in sight, or else the top of the screen. */
  searchOrigin(): Hit;
  showHit(hit: Hit): Promise<void>;
  /** Which match is selected, and of how many, if the whole file is loaded. */
  tally?(matcher: Matcher): string | undefined;
  selectedText(): string;
  askWhereToGo(): Promise<void>;
}

export interface ContentProps {
  readonly ref: Ref<Content>;
  /** With the encoding to read it in. */
  readonly file: ViewedFile;
  /** Where to open. */
  readonly start: { readonly offset?: number; readonly line?: number };
  /** The part of the status line that the view writes into. */
  readonly status: HTMLElement | null;
  readonly onError: (error: unknown) => void;
}
