import { t } from '../common/language';
import { fits, type Room } from './plan-form';

const MAX_FILE_BYTES = 50_000_000;
/** More than a screen shows, and within what a phone's canvas holds. */
const MAX_PIXELS = 8_000_000;
const JPEG = 'image/jpeg';

/** By its first bytes, since a photo keeps its location under any file name. */
async function typeOf(file: Blob): Promise<string> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  if (head.startsWith('\xff\xd8\xff')) return JPEG;
  if (head.startsWith('\x89PNG')) return 'image/png';
  if (head.startsWith('GIF8')) return 'image/gif';
  return head.endsWith('WEBP') ? 'image/webp' : '';
}

function draw(bitmap: ImageBitmap, scale: number, type: string): Promise<Blob> {
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(side(bitmap.width), side(bitmap.height));
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  if (type === JPEG) {
    // What was transparent would be black.
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: 0.85 });
}

/** The picture to upload. A JPEG is always drawn again, upright, which leaves its metadata behind. */
export async function fitPicture(file: Blob, room: Room): Promise<Blob> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(t('It is larger than the limit of 50 MB.', '文件超过 50 MB 的上限。'));
  }
  const type = await typeOf(file);
  const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => {
    throw new Error(
      t(
        'This browser cannot read it as a picture. Use PNG, JPEG, GIF or WebP.',
        '浏览器无法将它读取为图片，请使用 PNG、JPEG、GIF 或 WebP。',
      ),
    );
  });
  try {
    if (type !== JPEG && fits(type, file.size, room)) return file;
    let scale = Math.min(1, Math.sqrt(MAX_PIXELS / (bitmap.width * bitmap.height)));
    // A chart keeps its sharp edges and its transparency if it can.
    const lossless = type === JPEG ? null : await draw(bitmap, scale, 'image/png');
    if (lossless && fits(lossless.type, lossless.size, room)) return lossless;
    for (; ; scale *= 0.8) {
      const drawn = await draw(bitmap, scale, JPEG);
      if (drawn.size <= room.bytes || bitmap.width * scale < 1) return drawn;
    }
  } finally {
    bitmap.close();
  }
}
