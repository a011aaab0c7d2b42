// Makes thumbnails away from the window's thread. The browser decodes each on a further thread, so several may be
// under way here at once.
import { type ThumbnailSource, thumbnailPx } from '@shared/looks/thumbnails';

export interface Task extends ThumbnailSource {
  readonly id: number;
}

/** Without a thumbnail if the picture could not be decoded. */
export interface Answer {
  readonly id: number;
  readonly thumbnail?: Blob;
}

const quality = 0.8;

/** A JPEG can be decoded at some eighths of its size, which saves most of the work. */
async function decode({ bytes, type, width, height }: ThumbnailSource): Promise<VideoFrame | ImageBitmap> {
  if (type !== 'image/jpeg' || !width || !height) return createImageBitmap(new Blob([bytes], { type }));
  const share = Math.min(8, Math.ceil((8 * thumbnailPx) / Math.max(width, height))) / 8;
  const decoder = new ImageDecoder({
    type,
    data: bytes,
    desiredWidth: Math.ceil(width * share),
    desiredHeight: Math.ceil(height * share),
  });
  try {
    return (await decoder.decode()).image;
  } finally {
    decoder.close();
  }
}

async function shrink(source: ThumbnailSource): Promise<Blob> {
  const picture = await decode(source);
  try {
    // Both kinds give their size, and are drawn, as the Exif orientation asks.
    const [width, height] =
      picture instanceof VideoFrame
        ? [picture.displayWidth, picture.displayHeight]
        : [picture.width, picture.height];
    const scaled = (side: number) => Math.ceil(side * Math.min(1, thumbnailPx / Math.max(width, height)));
    const canvas = new OffscreenCanvas(scaled(width), scaled(height));
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = 'medium';
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob({ type: 'image/webp', quality });
  } finally {
    picture.close();
  }
}

addEventListener('message', ({ data }: MessageEvent<Task>) => {
  const answer = (thumbnail?: Blob) => postMessage({ id: data.id, thumbnail } satisfies Answer);
  shrink(data).then(answer, () => answer());
});
