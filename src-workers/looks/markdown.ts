import markdownIt from 'markdown-it';
import { type Article, lookLimits } from '@shared/looks/look';
import type { ByteSource } from '../documents/byte-source';
import { tooLarge } from '../documents/unreadable';
import { decode } from '../text/codec';
import { detectPastAscii } from '../viewer/inspect';
import { markupOf } from './markup';

/** Settings at the top of a page would otherwise be drawn as a rule and a heading. */
const frontMatter = /^---\n(\w[\w-]*:[^]*?)\n---(?=\n|$)/;
const taskBox = /(<li>(?:\n<p>)?)\[([ xX])] /g;

export function readMarkdown(source: ByteSource): Article {
  if (source.sizeBytes > lookLimits.markupBytes) throw tooLarge('it', lookLimits.markupBytes);
  const bytes = source.read(0, source.sizeBytes);
  const { encoding, markBytes } = detectPastAscii(bytes);
  const text = decode(bytes.subarray(markBytes), encoding).replace(/\r\r?\n|\r/g, '\n');
  const html = markdownIt({ html: true, linkify: true })
    .render(text.replace(frontMatter, '````yaml\n$1\n````'))
    .replace(taskBox, (_, start: string, mark: string) => `${start}${mark === ' ' ? '☐' : '☑'} `);
  return { body: markupOf(html) };
}
