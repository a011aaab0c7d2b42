import { useEffect, useState } from 'react';
import type { Colour } from './Marked';

/** The syntax colours of `text`, once its grammar has loaded. `by` says whose name `name` is. */
export function useColours(
  text: string,
  by: 'language' | 'file',
  name: string,
): readonly Colour[] | undefined {
  const [found, setFound] = useState<{ text: string; colours: Colour[] }>();
  useEffect(() => {
    if (text === '') return undefined;
    let isWanted = true;
    void import('./colours')
      .then(({ coloursOf }) => (isWanted ? coloursOf(text, by === 'file' ? { path: name } : { name }) : []))
      .then((colours) => isWanted && setFound({ text, colours }));
    return () => void (isWanted = false);
  }, [text, by, name]);
  return found?.text === text ? found.colours : undefined;
}

/** Shares the colours of a text out among its lines. */
export function coloursByLine(lines: readonly string[], colours: readonly Colour[] = []): Colour[][] {
  let end = -1;
  return lines.map(({ length }) => {
    const start = end + 1;
    end = start + length;
    return colours
      .filter(({ from, to }) => to > start && from < end)
      .map(({ from, to, style }) => ({ from: from - start, to: to - start, style }));
  });
}
