// Markdown, and mail.
import './article.css';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Markup } from '@shared/looks/look';
import { likeliestMatch } from '@shared/looks/surroundings';
import { type Span, matcherFor } from '@shared/viewer/matcher';
import { request } from '../../app/ipc';
import { originOf } from '../../places/copies';
import { paths } from '../../ui/paths';
import { Loading } from '../../ui/states';
import { type LookProps, type Sought, tally, useLoaded } from './look';
import { elementsOf, textOf } from './markup-elements';
import { Notice, Scroller } from './Scroller';

const maxMatches = 10_000;

export function ArticleLook(props: LookProps) {
  const { file, user, sought, onFound } = props;
  const isMail = file.look === 'mail';
  const article = useLoaded(props, (asked) => request(isMail ? 'looks:mail' : 'looks:markdown', asked));
  const area = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState<Span>();
  const tree = useMemo(
    () =>
      [article?.head, article?.body].flatMap((part): Markup[] =>
        part ? [{ tag: 'div', children: [...part] }] : [],
      ),
    [article],
  );
  const text = useMemo(() => textOf(tree), [tree]);
  const query = sought?.query;
  const matches = useMemo(() => {
    const found = [];
    for (const match of query ? matcherFor(query)(text) : []) if (found.push(match) === maxMatches) break;
    return found;
  }, [query, text]);

  const search = useEffectEvent(({ step, hit }: Sought) => {
    const from = current?.from ?? -1;
    const near =
      step < 0
        ? matches.findLastIndex((match) => match.from < from)
        : Math.max(
            0,
            matches.findIndex((match) => match.from >= from + step),
          );
    const index = hit ? likeliestMatch(text, matches, hit) : (near + matches.length) % matches.length;
    setCurrent(matches[index]);
    onFound(matches[index] && tally(index, matches.length));
  });
  useEffect(() => void (article && sought && search(sought)), [article, sought]);
  useEffect(
    () => void area.current?.querySelector('mark[data-current]')?.scrollIntoView({ block: 'center' }),
    [current],
  );

  const folder = isMail || originOf(file.path) ? undefined : paths.parent(file.path);
  const elements = useMemo(
    () => elementsOf(tree, { matches, current, folder }),
    [tree, matches, current, folder],
  );
  return (
    <>
      <Notice>{article?.notice}</Notice>
      <Scroller
        ref={area}
        user={user}
        className="look-article"
        aria-label={isMail ? 'Message' : 'Formatted text'}
      >
        {article ? <article data-mail={isMail || undefined}>{elements}</article> : <Loading />}
      </Scroller>
    </>
  );
}
