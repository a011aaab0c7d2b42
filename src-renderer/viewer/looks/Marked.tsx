import type { CSSProperties, ReactNode } from 'react';
import type { Span } from '@shared/viewer/matcher';

export interface Colour extends Span {
  readonly style: CSSProperties;
}

interface MarkedProps {
  readonly text: string;
  /** In order. They may reach beyond the text. */
  readonly spans: readonly Span[];
  readonly current?: Span;
  /** For what is not marked. */
  readonly colours?: readonly Colour[];
}

function coloured(text: string, colours: readonly Colour[], start: number, end: number): ReactNode[] {
  const parts: ReactNode[] = [];
  let at = start;
  for (const { from, to, style } of colours) {
    if (to <= at || from >= end) continue;
    const first = Math.max(from, at);
    parts.push(text.slice(at, first));
    at = Math.min(to, end);
    parts.push(
      <span key={`colour ${first}`} style={style}>
        {text.slice(first, at)}
      </span>,
    );
  }
  return [...parts, text.slice(at, end)];
}

export function Marked({ text, spans, current, colours = [] }: MarkedProps) {
  let at = 0;
  const parts = spans.flatMap((span) => {
    const from = Math.max(at, span.from);
    const before = coloured(text, colours, at, from);
    at = Math.min(span.to, text.length);
    const mark = (
      <mark key={`mark ${from}`} data-current={span.from === current?.from || undefined}>
        {text.slice(from, at)}
      </mark>
    );
    return [...before, mark];
  });
  return [...parts, ...coloured(text, colours, at, text.length)];
}
