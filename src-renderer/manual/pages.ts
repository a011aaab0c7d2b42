// The manual is docs/, bundled as text. A page is parsed when it is first read, into the viewer's tree of known elements.
import markdownIt from 'markdown-it';
import type { Markup, MarkupElement } from '@shared/looks/look';
import { treeOf } from '@shared/looks/markup';
import { textOf } from '../viewer/looks/markup-elements';

const inDocs = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, value]) => [path.replace('../../docs/', ''), value]));

const sources = inDocs(
  import.meta.glob('../../docs/**/*.md', { query: '?raw', import: 'default', eager: true }),
);
export const pictureUrls = inDocs(
  import.meta.glob('../../docs/pictures/*', { query: '?url', import: 'default', eager: true }),
);

export const firstPage = 'README.md';

/** A path below docs/, and perhaps one of its headings. */
export interface Address {
  readonly path: string;
  readonly anchor?: string;
}

/** A heading with what follows it, up to the next of any level. */
export interface Section {
  readonly anchor: string;
  readonly title: string;
  readonly isMain: boolean;
  readonly nodes: readonly Markup[];
  readonly text: string;
}

export interface Chapter {
  readonly title: string;
  readonly pages: readonly { readonly path: string; readonly title: string }[];
}

const markdown = markdownIt({ html: true });
const isHeading = (node: Markup) => typeof node !== 'string' && /^h\d$/.test(node.tag);

/** Anchors are made as GitHub makes them, so that one link works there and here. */
export function parseSections(source: string): Section[] {
  const runs: Markup[][] = [];
  for (const node of treeOf(markdown.render(source))) {
    if (isHeading(node)) runs.push([]);
    runs.at(-1)?.push(node);
  }
  const counts = new Map<string, number>();
  return runs.map((nodes) => {
    const heading = nodes[0] as MarkupElement;
    const title = textOf(heading.children);
    const slug = title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const earlier = counts.get(slug) ?? 0;
    counts.set(slug, earlier + 1);
    const anchor = earlier > 0 ? `${slug}-${earlier}` : slug;
    return { anchor, title, isMain: heading.tag === 'h2', nodes, text: textOf(nodes) };
  });
}

const parsed = new Map<string, Section[]>();

export function sectionsOf(path: string): Section[] {
  const sections = parsed.get(path) ?? parseSections(sources.get(path) ?? '');
  parsed.set(path, sections);
  return sections;
}

/** Where a link on the page `from` leads, unless that is outside docs/. */
export function resolve(from: string, link: string): Address | undefined {
  const top = 'app://manual/docs/';
  const [address = '', anchor] = new URL(link, top + from).href.split('#');
  return address.startsWith(top)
    ? { path: address.slice(top.length), anchor: anchor && decodeURIComponent(anchor) }
    : undefined;
}

/** The links and pictures among these, in order. */
export function referencesIn(nodes: readonly Markup[]): MarkupElement[] {
  return nodes.flatMap((node) =>
    typeof node === 'string' ? [] : node.address ? node : referencesIn(node.children),
  );
}

function readContents(): Chapter[] {
  const sections = sectionsOf(firstPage);
  const chapters = sections.slice(sections.findIndex(({ anchor }) => anchor === 'contents') + 1);
  return [
    { title: 'Start', pages: [{ path: firstPage, title: 'First steps' }] },
    ...chapters.map(({ title, nodes }) => ({
      title,
      pages: referencesIn(nodes).map(({ address = '', children }) => ({
        path: address,
        title: textOf(children),
      })),
    })),
  ];
}

/** As the end of the first page lists them. */
export const contents = readContents();
export const pages = contents.flatMap((chapter) => chapter.pages);
