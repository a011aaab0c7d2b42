import type { ReactNode } from 'react';
import type { Snippet } from '@shared/find/snippet';
import { printable } from '@shared/text/format';

export function Highlighted({ text, ranges }: Snippet) {
  const shown = printable(text);
  const parts: ReactNode[] = [];
  for (let index = 0; index < ranges.length; index += 2) {
    parts.push(
      shown.slice(ranges[index - 1] ?? 0, ranges[index]),
      <mark key={index}>{shown.slice(ranges[index], ranges[index + 1])}</mark>,
    );
  }
  return (
    <>
      {parts}
      {shown.slice(ranges.at(-1) ?? 0)}
    </>
  );
}
