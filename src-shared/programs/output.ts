/** Only the end of a longer output is kept. */
export const maxOutputCharacters = 200_000;

/** What one of the user's commands has printed so far, on both of its streams. */
export interface CommandOutput {
  readonly jobId: number;
  readonly title: string;
  readonly text: string;
  readonly isCut: boolean;
  /** Set once it is over. */
  readonly ending?: { readonly isGood: boolean; readonly words: string };
}

/** As a terminal would leave it: without colour codes, and with each line as it was last written over. */
export function withoutControls(text: string): string {
  return (
    text
      // oxlint-disable-next-line no-control-regex
      .replace(/\x1b\[[\d;?]*[a-zA-Z]/g, '')
      .split('\n')
      .map((line) => line.split('\r').findLast(Boolean) ?? '')
      .join('\n')
  );
}
