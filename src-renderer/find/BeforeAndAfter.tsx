import { Fragment, useMemo } from 'react';
import { UserError } from '@shared/failure';
import type { LineRow } from '@shared/find/results';
import { type Edit, Replacer } from '@shared/replace/rule';
import { printable } from '@shared/text/format';
import { useFind } from './state';

/** Undefined unless the results preview a replace whose rule can be read. */
export function useReplacer(): Replacer | undefined {
  const { isOpen, replacement, keepsCase } = useFind((state) => state.replacing);
  const query = useFind((state) => state.summary?.query);
  return useMemo(() => {
    try {
      return isOpen && query?.isForReplace ? new Replacer({ query, replacement, keepsCase }) : undefined;
    } catch (error) {
      // Half-typed, as a rule. Replacing says what is wrong with it.
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }, [isOpen, query, replacement, keepsCase]);
}

/** Those that start on the row's own line. Its text may run on into the next. */
export function editsOf({ text }: LineRow, replacer: Replacer): Edit[] {
  const lineEnd = text.includes('\n') ? text.indexOf('\n') : Infinity;
  return replacer.editsIn(text).filter(({ start }) => start <= lineEnd);
}

const shown = (text: string) => printable(text.replaceAll('\n', '↵').replaceAll('\t', ' '));

/** `text` from the index `from` on. */
export function BeforeAndAfter({
  text,
  from,
  edits,
}: {
  text: string;
  from: number;
  edits: readonly Edit[];
}) {
  return (
    <>
      {edits.map(({ start, end, text: typed }, index) => (
        <Fragment key={index}>
          {shown(text.slice(edits[index - 1]?.end ?? from, start))}
          <del>{shown(text.slice(start, end))}</del>
          <ins>{shown(typed)}</ins>
        </Fragment>
      ))}
      {shown(text.slice(edits.at(-1)?.end ?? from))}
    </>
  );
}
