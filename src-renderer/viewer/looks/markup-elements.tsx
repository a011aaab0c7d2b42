// Turns a tree of known elements into the page's own. No string in it is ever taken for HTML.
import { ImageOff } from 'lucide-react';
import {
  type ComponentProps,
  type ComponentType,
  type ReactNode,
  createElement,
  useEffect,
  useState,
} from 'react';
import { failureOf } from '@shared/failure';
import { type Markup, type MarkupElement, markupTags } from '@shared/looks/look';
import type { Span } from '@shared/viewer/matcher';
import { request } from '../../app/ipc';
import { paths } from '../../ui/paths';
import { Marked } from './Marked';
import { useColours } from './use-colours';

const inlineTags = /^(span|code|kbd|a|b|strong|i|em|u|s|del|ins|sub|sup|small)$/;
const emptyTags = /^(br|hr|img)$/;
/** Not a server, a drive or the root: none of "https:", "//host", "C:" or "\\host". */
const relativeAddress = /^(?![/\\])[^:]+$/;

/** What a search sees: every character of the tree, and a line end around each block. */
export function textOf(nodes: readonly Markup[]): string {
  const one = (node: Markup) => {
    if (typeof node === 'string') return node.replace(/\s/g, ' ');
    const edge = inlineTags.test(node.tag) ? '' : '\n';
    return edge + (emptyTags.test(node.tag) ? '' : textOf(node.children)) + edge;
  };
  return nodes.map(one).join('');
}

function fileAt(folder: string, address: string): string | undefined {
  const decoded = address
    .replace(/[?#].*/, '')
    .replace(/(%[\da-f]{2})+/gi, (codes) =>
      new TextDecoder().decode(Uint8Array.from(codes.slice(1).split('%'), (code) => parseInt(code, 16))),
    );
  return relativeAddress.test(decoded) ? paths.join(folder, decoded) : undefined;
}

function Picture({ node: { address = '', label = '' }, folder }: { node: MarkupElement; folder?: string }) {
  const path = folder === undefined ? undefined : fileAt(folder, address);
  const [loaded, setLoaded] = useState<{ url?: string; problem?: string }>();
  useEffect(() => {
    if (path === undefined) return undefined;
    const type = /\.svg$/i.test(path) ? 'image/svg+xml' : '';
    const loading = request('viewer:image', path).then(
      (bytes) => ({ url: URL.createObjectURL(new Blob([bytes], { type })), problem: undefined }),
      (error: unknown) => ({ url: undefined, problem: failureOf(error).message }),
    );
    void loading.then(setLoaded);
    return () => void loading.then(({ url }) => url && URL.revokeObjectURL(url));
  }, [path]);
  const url = loaded ? loaded.url : /^data:image\//i.test(address) ? address : undefined;
  if (url)
    return (
      <img src={url} alt={label} onError={() => setLoaded({ problem: 'This picture cannot be drawn.' })} />
    );
  if (path !== undefined && !loaded) return null;
  return (
    <span
      className="look-no-picture"
      title={loaded?.problem ?? `Nothing is fetched from elsewhere: ${address.slice(0, 300)}`}
    >
      <ImageOff size={14} role="img" aria-label="Picture not shown" />
      {label}
    </span>
  );
}

function Code({ language, ...marked }: ComponentProps<typeof Marked> & { language: string }) {
  return <Marked {...marked} colours={useColours(marked.text, 'language', language)} />;
}

interface Drawing {
  /** In the text that `textOf` gives. */
  readonly matches: readonly Span[];
  readonly current?: Span;
  /** Where pictures with a relative address lie. */
  readonly folder?: string;
  /** Draws the links and pictures of a text that is Twindeck's own, and may be followed. */
  readonly Reference?: ComponentType<{ node: MarkupElement; children: ReactNode }>;
}

export function elementsOf(
  tree: readonly Markup[],
  { matches, current, folder, Reference }: Drawing,
): ReactNode[] {
  let [at, firstMatch] = [0, 0];

  function drawText(text: string, key: number, language: string | undefined): ReactNode {
    const [start, spans] = [at, [] as Span[]];
    const shifted = ({ from, to }: Span) => ({ from: from - start, to: to - start });
    at += text.length;
    while ((matches[firstMatch]?.to ?? Infinity) <= start) firstMatch++;
    for (let index = firstMatch; (matches[index]?.from ?? Infinity) < at; index++)
      spans.push(shifted(matches[index] as Span));
    const marked = { text, spans, current: current && shifted(current) };
    if (language) return <Code key={key} {...marked} language={language} />;
    return spans.length > 0 ? <Marked key={key} {...marked} /> : text;
  }

  function drawElement(node: MarkupElement, key: number): ReactNode {
    const { tag, address, label, align, start, colSpan, rowSpan } = node;
    const edge = Number(!inlineTags.test(tag));
    at += edge;
    const children = emptyTags.test(tag)
      ? undefined
      : draw(node.children, tag === 'code' ? label : undefined);
    at += edge;
    if (Reference && address)
      return (
        <Reference key={key} node={node}>
          {children}
        </Reference>
      );
    if (tag === 'img') return <Picture key={key} node={node} folder={folder} />;
    // A link is an <a> without an address, which leads nowhere.
    const attributes = { key, title: address, start, colSpan, rowSpan, style: align && { textAlign: align } };
    return createElement(markupTags.includes(tag) ? tag : 'span', attributes, children);
  }

  const draw = (nodes: readonly Markup[], language?: string): ReactNode[] =>
    nodes.map((node, key) =>
      typeof node === 'string' ? drawText(node, key, language) : drawElement(node, key),
    );
  return draw(tree);
}
