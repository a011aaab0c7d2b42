import { type KeyboardEvent, useEffect, useRef } from 'react';
import { Link } from './Link';
import { contents, sectionsOf } from './pages';
import { useReading } from './state';

/** The list is one stop for Tab, at the page on show, and the arrows move within it. */
function step(event: KeyboardEvent<HTMLElement>): void {
  const links = [...event.currentTarget.querySelectorAll('a')];
  const at = links.indexOf(event.target as HTMLAnchorElement);
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: links.length - 1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  links[next]?.focus();
}

export function Contents() {
  const shown = useReading(({ visit }) => visit.path);
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector(`[data-path="${shown}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from its links
    <nav ref={list} className="manual-contents" aria-label="Contents" onKeyDown={step}>
      {contents.map((chapter) => (
        <ul key={chapter.title} aria-label={chapter.title}>
          <li className="manual-chapter" aria-hidden>
            {chapter.title}
          </li>
          {chapter.pages.map(({ path, title }) => (
            <li key={path} data-path={path}>
              <Link
                to={{ path }}
                aria-current={path === shown ? 'page' : undefined}
                tabIndex={path === shown ? 0 : -1}
              >
                {title}
              </Link>
              {path === shown && (
                <ul>
                  {sectionsOf(path)
                    .filter(({ isMain }) => isMain)
                    .map(({ anchor, title: heading }) => (
                      <li key={anchor}>
                        <Link to={{ path, anchor }} tabIndex={-1}>
                          {heading}
                        </Link>
                      </li>
                    ))}
                </ul>
              )}
            </li>
          ))}
        </ul>
      ))}
    </nav>
  );
}
