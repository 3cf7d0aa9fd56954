import { wordsOf } from '../../lib/words';
import { formatOf, isCutShort } from './formats';

const t = wordsOf('album');

/** A photo as it waits to be sent: upright, opaque, and small enough to keep many of. */
export interface Shrunk {
  address: string;
  width: number;
  height: number;
}

/** Which square of a photo is its card. `x` and `y` run from 0 to 1 over the room that is left beside it. */
export interface Crop {
  zoom: number;
  x: number;
  y: number;
}

export const MOST_ZOOM = 4;
/** Faces are more often in the upper part of a tall photo. */
export const USUAL_CROP: Crop = { zoom: 1, x: 0.5, y: 0.35 };

const CARD_PIXELS = 560;
/** Enough to zoom into, and far below the 16.7 megapixels that Safari's canvas holds. */
const WORKING = { shortSide: 1400, longSide: 6000 };

/** An `<img>` turns a photo by its EXIF orientation in every browser, where `createImageBitmap` differs. */
function opened(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error('The browser cannot read this picture'));
    image.src = address;
  });
}

/** A canvas keeps none of a file's metadata. */
async function painted(
  width: number,
  height: number,
  quality: number,
  paint: (context: CanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (context) {
    // JPEG would make what is transparent black.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    paint(context);
  }
  const jpeg = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', quality),
  );
  // Safari frees a canvas late, and has room for few.
  canvas.width = 0;
  if (!context || !jpeg) throw new Error('The browser cannot draw this picture');
  return jpeg;
}

/** A browser that guards against tracking answers a reading of its canvas with stripes, or with white. */
function canReadCanvas(): boolean {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return false;
  context.fillStyle = '#404040';
  context.fillRect(0, 0, 16, 16);
  return context
    .getImageData(0, 0, 16, 16)
    .data.every((value, index) => Math.abs(value - (index % 4 === 3 ? 0xff : 0x40)) < 8);
}

/** The photo, or why it cannot be used. */
export async function prepared(file: Blob, name: string): Promise<Shrunk | string> {
  const named = { file: name };
  if (!canReadCanvas()) return t('adding.blocked');
  try {
    return (await isCutShort(file)) ? t('adding.cutShort', named) : await shrink(file);
  } catch {
    const format = await formatOf(file).catch(() => undefined);
    return format
      ? t(format === 'HEIC' ? 'adding.heic' : 'adding.format', { ...named, format })
      : t('adding.unreadable', named);
  }
}

/** A quarter turn clockwise, for a photo whose orientation the browser has ignored. */
export async function turned({ address, width, height }: Shrunk): Promise<Shrunk> {
  const image = await opened(address);
  const photo = await painted(height, width, 0.92, (context) => {
    context.setTransform(0, 1, -1, 0, height, 0);
    context.drawImage(image, 0, 0);
  });
  return { address: URL.createObjectURL(photo), width: height, height: width };
}

async function shrink(file: Blob): Promise<Shrunk> {
  const original = URL.createObjectURL(file);
  try {
    const image = await opened(original);
    const sides = [image.naturalWidth, image.naturalHeight];
    const scale = Math.min(
      1,
      WORKING.shortSide / Math.min(...sides),
      WORKING.longSide / Math.max(...sides),
    );
    const [width = 1, height = 1] = sides.map((side) => Math.ceil(side * scale));
    const small = await painted(width, height, 0.92, (context) =>
      context.drawImage(image, 0, 0, width, height),
    );
    return { address: URL.createObjectURL(small), width, height };
  } finally {
    URL.revokeObjectURL(original);
  }
}

/** Where the whole photo lies, in sides of the square and from its corner. */
export function placement(
  { width, height }: Shrunk,
  { zoom, x, y }: Crop,
): Record<'left' | 'top' | 'width' | 'height', number> {
  const side = Math.min(width, height) / zoom;
  const size = { width: width / side, height: height / side };
  return { ...size, left: x * (1 - size.width), top: y * (1 - size.height) };
}

export async function cardOf(photo: Shrunk, crop: Crop): Promise<Blob> {
  const image = await opened(photo.address);
  const { left, top, width, height } = placement(photo, crop);
  return painted(CARD_PIXELS, CARD_PIXELS, 0.8, (context) => {
    context.scale(CARD_PIXELS, CARD_PIXELS);
    context.drawImage(image, left, top, width, height);
  });
}
