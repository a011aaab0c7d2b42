import { type Span, emptyQuery, matcherFor } from '@shared/viewer/matcher';
import { type Address, type Section, pages, sectionsOf } from './pages';

export interface Hit extends Address {
  readonly pageTitle: string;
  /** Undefined at the top of a page. */
  readonly title: string | undefined;
  readonly excerpt: string;
}

const [excerptLead, excerptLength] = [24, 110];

const matcherOf = (text: string) => matcherFor({ ...emptyQuery, text });
const wordsOf = (typed: string) => typed.match(/\S+/g) ?? [];

/** Where the typed words stand in `text`, in order and without overlaps. */
export function marksIn(text: string, typed: string): Span[] {
  const spans = wordsOf(typed).flatMap((word) => [...matcherOf(word)(text)]);
  let end = 0;
  return spans.toSorted((a, b) => a.from - b.from).filter(({ from, to }) => from >= end && (end = to));
}

function excerptOf({ title, text }: Section, typed: string): string {
  const body = text
    .slice(title.length + 2)
    .replace(/\s+/g, ' ')
    .trim();
  const [phrase] = matcherOf(typed)(body);
  const at = (phrase ?? marksIn(body, typed)[0])?.from ?? 0;
  const start = at > excerptLead ? body.lastIndexOf(' ', at - excerptLead) + 1 : 0;
  return `${start > 0 ? '…' : ''}${body.slice(start, start + excerptLength)}`;
}

/** The sections that hold every word. Words in a title count most, then the whole phrase; equals keep the manual's order. */
export function search(text: string): Hit[] {
  const typed = wordsOf(text).join(' ');
  if (typed === '') return [];
  const [phrase, words] = [matcherOf(typed), wordsOf(typed).map(matcherOf)];
  const holds = (within: string) => (matcher: typeof phrase) => [...matcher(within)].length > 0;
  return pages
    .flatMap(({ path, title: pageTitle }) =>
      sectionsOf(path).flatMap((section, index) => {
        if (!words.every(holds(section.text))) return [];
        const { anchor, title } = section;
        const score = 2 * words.filter(holds(title)).length + Number(holds(section.text)(phrase));
        return {
          score,
          path,
          anchor,
          pageTitle,
          title: index > 0 ? title : undefined,
          excerpt: excerptOf(section, typed),
        };
      }),
    )
    .toSorted((a, b) => b.score - a.score);
}
