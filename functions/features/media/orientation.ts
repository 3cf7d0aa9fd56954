import { range } from '../../../shared/kernel/lists';

const ORIENTATION = 0x0112;
const ENTRY = 12;
/** Where the TIFF structure begins in an EXIF segment's content. */
const TIFF = 6;

/** An EXIF segment that holds only the orientation of this one, by which a browser turns the photo. Null if it is upright or says none. */
export function orientationOnly(content: Buffer): Buffer | null {
  if (content.toString('latin1', 0, TIFF) !== 'Exif\0\0') return null;
  const isLittle = content[TIFF] === 0x49;
  const read = (at: number, size: 2 | 4): number =>
    TIFF + at + size > content.length
      ? 0
      : isLittle
        ? content.readUIntLE(TIFF + at, size)
        : content.readUIntBE(TIFF + at, size);

  const directory = read(4, 4);
  const entries = range(read(directory, 2)).map((index) => directory + 2 + ENTRY * index);
  const entry = entries.find((at) => read(at, 2) === ORIENTATION);
  const value = entry === undefined ? 0 : read(entry + 8, 2);
  return value < 2 || value > 8
    ? null
    : Buffer.from(
        `ffe100224578696600004d4d002a0000000800010112000300000001000${value}000000000000`,
        'hex',
      );
}
