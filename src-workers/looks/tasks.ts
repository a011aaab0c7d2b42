// What main asks of the process that reads files for their look.
import { UserError, couldNot, failureOf } from '@shared/failure';
import { type PageSearch, needsDecoding } from '@shared/looks/look';
import type { Tags } from '@shared/files/tags';
import { thumbnailPx } from '@shared/looks/thumbnails';
import { reasonOf, systemCode } from '../disk/errors';
import { cloudOnlyReason, isCloudOnly } from '../disk/flags';
import { contentStampOf, withFile } from '../disk/open-file';
import { type ByteSource, fileSource } from '../documents/byte-source';
import { signatureOf } from '../documents/recognise';
import { Unreadable, damaged } from '../documents/unreadable';
import { imageTypeOf } from '../viewer/inspect';
import { linesIn, matchesIn, spansIn } from './page-text';
import type { PdfPages } from './pdf-pages';

type Read<Input, Output> = (source: ByteSource, input: Input & { path: string }, key: string) => Output;

let pdf: PdfPages | undefined;

/** Whatever a parser throws becomes a sentence about the file. */
function reading<Input, Output>(read: Read<Input, Output>) {
  return (input: Input & { path: string }) =>
    withFile(input.path, async ({ descriptor, sizeBytes, stats }): Promise<Awaited<Output>> => {
      try {
        if (sizeBytes === 0) throw new Unreadable('it is empty');
        return await read(fileSource(descriptor, sizeBytes), input, input.path + contentStampOf(stats));
      } catch (error) {
        // After a trap, PDFium's memory may be in any state.
        if (!(error instanceof Unreadable)) pdf = undefined;
        if (error instanceof UserError || systemCode(error)) throw error;
        const { message } = error instanceof Unreadable ? error : damaged(reasonOf(error).replace(/\.$/, ''));
        throw couldNot('bad-input', 'show', input.path, message);
      }
    });
}

async function pagesOf(source: ByteSource, key: string): Promise<PdfPages> {
  pdf ??= await (await import('./pdf-pages')).PdfPages.create();
  pdf.use(source, key);
  return pdf;
}

const inPdf = <Input, Output>(read: (pages: PdfPages, input: Input) => Output) =>
  reading(async (source, input: Input, key) => read(await pagesOf(source, key), input));

function findPage(pages: PdfPages, { page, query, isBackward }: PageSearch & { isBackward: boolean }) {
  const { pageCount } = pages;
  for (let step = 0; step < pageCount; step++) {
    const index = (page + (isBackward ? pageCount - step : step)) % pageCount;
    if (pages.withText(index, (text) => spansIn(text, query).length > 0)) return index;
  }
  return undefined;
}

async function thumbnail(source: ByteSource, { path }: { path: string }, key: string) {
  const head = source.read(0, 1024);
  if (needsDecoding(imageTypeOf(path, head)))
    return (await (await import('./pictures')).decodePicture(source, 0, thumbnailPx)).bitmap;
  if (signatureOf(head, path) !== 'pdf') throw new Unreadable('it is neither a picture nor a PDF');
  const pages = await pagesOf(source, key);
  const { width, height } = pages.sizeOf(0);
  return pages.draw(0, thumbnailPx * Math.min(1, width / height));
}

const tagsOf = reading(async (source, { path }) => (await import('./read-tags')).readTags(source, path));

async function tags({ paths }: { paths: readonly string[] }): Promise<Tags[]> {
  const found: Tags[] = [];
  for (const path of paths) {
    const explain = (error: unknown) => ({ problem: failureOf(error).reason ?? failureOf(error).message });
    found.push(isCloudOnly(path) ? { problem: cloudOnlyReason } : await tagsOf({ path }).catch(explain));
  }
  return found;
}

export const lookTasks = {
  pages: inPdf((pages) => Array.from({ length: pages.pageCount }, (_, index) => pages.sizeOf(index))),
  drawPage: inPdf((pages, { page, widthPx }: { page: number; widthPx: number }) => ({
    bitmap: pages.draw(page, widthPx),
    lines: pages.withText(page, linesIn),
  })),
  matchPage: inPdf((pages, { page, query, around }: PageSearch) =>
    pages.withText(page, (text) => matchesIn(text, query, around)),
  ),
  findPage: inPdf(findPage),
  picture: reading(async (source, { page }: { page: number }) =>
    (await import('./pictures')).decodePicture(source, page),
  ),
  tables: reading(async (source, { path }) => (await import('./tables')).readTables(source, path)),
  markdown: reading(async (source) => (await import('./markdown')).readMarkdown(source)),
  mail: reading(async (source) => (await import('./mail')).readMail(source)),
  thumbnail: reading(thumbnail),
  tags,
};

export type LookTask = keyof typeof lookTasks;
export type LookInput<Task extends LookTask> = Parameters<(typeof lookTasks)[Task]>[0];
export type LookOutput<Task extends LookTask> = Awaited<ReturnType<(typeof lookTasks)[Task]>>;

export interface LookRequest {
  readonly task: LookTask;
  readonly input: unknown;
}
