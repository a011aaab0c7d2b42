import { setTimeout } from 'node:timers/promises';
import type { Query } from '@shared/find/query';
import type { Preview, PreviewLine, Row } from '@shared/find/results';
import { clipSnippet } from '@shared/find/snippet';
import { pathInside } from '@shared/jobs/job';
import { isServerPath } from '@shared/servers/address';
import { type ExtractedText, LineCursor } from '@workers/documents/extracted-text';
import { maxLinesEachSide } from '@workers/find/context-lines';
import type { ShownTexts } from '../documents/shown-texts';
import { askAbout } from '../helpers/patience';
import type { FoundFile } from './found-file';

const maxLineLength = 400;
/** A paragraph is one line, and is shown whole unless it is very long. */
const maxParagraphLength = 4000;
/** After this long the window is told to ask again, so that it can move on to another row. */
const patienceMs = 250;
/** A file inside an archive is copied out in multiples of this. */
const copyStepBytes = 32 * 1024 * 1024;

/** Of a file on a server, the start is fetched in multiples of this. */
const fetchStepBytes = 1024 * 1024;

/** Whether a line still reads as it did. Of a very long line only the start has been read, so there is no telling. */
function isUnchanged(now: string, snippet: string): boolean {
  return now === snippet || (now.length > maxLineLength && /^…|…$/.test(snippet));
}

/** Where the hit's line has gone in a file that was edited, with the file's hits numbered as they are now. */
async function follow({ path, line = 1, encoding = 'utf-8' }: Row, file: FoundFile) {
  const hits = [...file.between(1, Infinity)];
  const { text = '' } = hits.find((hit) => hit.line === line) ?? {};
  const twins = hits.filter((hit) => hit.text === text).map((hit) => hit.line);
  const place = await askAbout(path, 'findMovedLine', { path, encoding, line, text, twins });
  const byText = new Map(hits.map((hit) => [hit.text, hit]));
  return (
    place && { ...place, hitAt: (at: number, now: string) => byText.get(at === place.line ? text : now) }
  );
}

async function filePreview(
  row: Row,
  file: FoundFile,
  path: string,
  readFrom: string,
  moved?: Awaited<ReturnType<typeof follow>>,
): Promise<Preview> {
  const { line: hitLine, offset = 0 } = moved ?? row;
  const context = await askAbout(readFrom, 'readContext', {
    path: readFrom,
    name: path,
    offset,
    encoding: row.encoding,
  });
  if (!context) return { path, kind: 'binary' };

  const texts = [...context.before, ...context.after];
  const first = (hitLine ?? 1) - context.before.length;
  const hits = new Map([...file.between(first, first + texts.length)].map((hit) => [hit.line, hit]));
  const around = file.between(first - maxLinesEachSide, first + texts.length + maxLinesEachSide);
  const nearby = new Map([...around].map((hit) => [hit.text, hit]));
  let isStale = hitLine !== undefined && context.after.length === 0;
  const lines = texts.map((text, index): PreviewLine => {
    const line = first + index;
    const hit = moved ? moved.hitAt(line, text) : hits.get(line);
    const isShown = (snippet: string) => context.shown.some((passage) => isUnchanged(passage, snippet));
    if (hit && (isUnchanged(text, hit.text) || isShown(hit.text)))
      return { line, text: hit.text, ranges: hit.ranges };
    // A line that was added above or below may have moved another hit here.
    const twin = line === hitLine ? undefined : nearby.get(text);
    if (twin) return { line, text, ranges: twin.ranges };
    isStale ||= line === hitLine;
    return { line, ...clipSnippet(text, [], maxLineLength) };
  });
  const now = isStale && !moved && !row.entry ? await follow(row, file) : undefined;
  if (now) return filePreview(row, file, path, readFrom, now);
  return { path, kind: 'text', encoding: context.encoding, lines, hitLine, hitOffset: offset, isStale };
}

/** The paragraph with the marks of a hit in it, or undefined if it no longer holds the hit. */
function marked(readings: readonly string[], hit: Pick<PreviewLine, 'text' | 'ranges'>) {
  const lead = Number(hit.text.startsWith('…'));
  const snippet = hit.text.slice(lead).replace(/…$/, '');
  const text = readings.find((reading) => reading.includes(snippet));
  if (text === undefined) return undefined;
  const shift = text.indexOf(snippet) - lead;
  return clipSnippet(
    text,
    hit.ranges.map((place) => place + shift),
    maxParagraphLength,
  );
}

function documentPreview(
  { line: hitLine }: Row,
  file: FoundFile,
  path: string,
  extracted: ExtractedText,
): Preview {
  const [first, last] = [(hitLine ?? 1) - maxLinesEachSide, (hitLine ?? 1) + maxLinesEachSide];
  const hits = new Map([...file.between(first, last)].map((hit) => [hit.line, hit]));
  const [texts, places, variants] = [
    new LineCursor(extracted.text),
    new LineCursor(extracted.places),
    new LineCursor(extracted.variants),
  ];
  const lines: PreviewLine[] = [];
  let [place, isStale] = ['', hitLine !== undefined];
  for (let line = 1; line <= last && texts.next() && places.next() && variants.next(); line++) {
    const label = places.text;
    place = label || place;
    if (line < first) continue;
    const { text } = texts;
    const hit = hits.get(line);
    const found = hit && marked([text, variants.text, `${text} ${texts.following}`], hit);
    isStale &&= !(found && line === hitLine);
    const shown = found ?? clipSnippet(text, [], maxParagraphLength);
    lines.push({ line, place: label || line === first ? place : undefined, ...shown });
  }
  return { path, kind: 'text', lines, hitLine, isStale };
}

export async function previewOf(
  row: Row,
  file: FoundFile,
  texts: ShownTexts,
  query: Query,
): Promise<Preview> {
  const { kind, entry, offset = 0 } = row;
  const readsDocuments = query.documents && (row.place !== undefined || kind === 'file');
  const path = pathInside(row.path, entry?.inside);
  if (kind === 'binary' || kind === 'folder') return { path, kind };
  if (isServerPath(row.path)) {
    const isWhole = entry ?? row.place ?? (kind === 'file' && (file.glance?.sizeBytes ?? 0) < copyStepBytes);
    const limitBytes = isWhole ? undefined : Math.ceil(offset / fetchStepBytes + 0.25) * fetchStepBytes;
    const { copyFromServer } = await import('../places/server-copies');
    const copy = await Promise.race([
      copyFromServer(row.path, undefined, limitBytes),
      setTimeout(patienceMs),
    ]);
    return copy
      ? { ...(await previewOf({ ...row, path: copy }, file, texts, query)), path }
      : { path, kind: 'loading' };
  }
  const isExtracted =
    entry ||
    row.place ||
    (kind === 'file' && readsDocuments && (await askAbout(row.path, 'isDocumentFile', row.path)));
  if (!isExtracted) return filePreview(row, file, path, row.path);

  const enoughBytes = row.place ? 0 : Math.ceil(offset / copyStepBytes + 0.1) * copyStepBytes;
  const ocrLanguages = query.ocr && row.place ? query.ocrLanguages : undefined;
  const loading = texts.get({ path: row.path, entry, readsDocuments, ocrLanguages, enoughBytes });
  const shown = await Promise.race([loading, setTimeout(patienceMs)]);
  if (!shown) return { path, kind: 'loading' };
  return shown.kind === 'copy'
    ? filePreview(row, file, path, shown.file)
    : documentPreview(row, file, path, shown.extracted);
}
