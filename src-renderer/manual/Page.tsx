import '../viewer/looks/article.css';
import { type ReactNode, type RefObject, useLayoutEffect } from 'react';
import type { MarkupElement } from '@shared/looks/look';
import { elementsOf } from '../viewer/looks/markup-elements';
import { Link } from './Link';
import { pictureUrls, resolve, sectionsOf } from './pages';
import { marksIn } from './search';
import { noteScroll, useReading } from './state';

function Reference({
  node: { tag, address = '', label },
  children,
}: {
  node: MarkupElement;
  children: ReactNode;
}) {
  const target = resolve(
    useReading(({ visit }) => visit.path),
    address,
  );
  if (tag === 'img') return <img src={pictureUrls.get(target?.path ?? '')} alt={label} draggable={false} />;
  return target ? <Link to={target}>{children}</Link> : <span title={address}>{children}</span>;
}

export function Page({ ref }: { ref: RefObject<HTMLDivElement | null> }) {
  const { visit, typed } = useReading();
  const sections = sectionsOf(visit.path);

  useLayoutEffect(() => {
    const area = ref.current;
    if (!area) return;
    // The link that was followed has gone with its page.
    if (!document.activeElement?.closest('.manual-side, .manual-header :enabled')) area.focus();
    area.scrollTo({ top: visit.scrollTop ?? 0 });
    if (visit.scrollTop !== undefined || !visit.anchor) return;
    const section = area.querySelector(`[data-anchor="${CSS.escape(visit.anchor)}"]`);
    section?.scrollIntoView();
    section?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [ref, visit]);

  return (
    <div
      ref={ref}
      className="manual-page look-article"
      role="region"
      aria-label={sections[0]?.title}
      tabIndex={0}
      data-autofocus
      onScroll={(event) => noteScroll(event.currentTarget.scrollTop)}
      // A scroll is reported a frame late, by when a link may have been followed.
      onClickCapture={(event) => noteScroll(event.currentTarget.scrollTop)}
    >
      <article key={visit.path}>
        {sections.map(({ anchor, nodes, text }) => (
          <div key={anchor} data-anchor={anchor}>
            {elementsOf(nodes, { matches: marksIn(text, typed), Reference })}
          </div>
        ))}
      </article>
    </div>
  );
}
