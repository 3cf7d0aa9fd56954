import { LIMITS } from '../../../shared/kernel/limits';
import type { Reason } from '../../../shared/kernel/refusals';
import { orientationOnly } from './orientation';

const MARKER = 0xff;
const [START, END, SCAN, JFIF, EXIF, COMMENT] = [0xd8, 0xd9, 0xda, 0xe0, 0xe1, 0xfe];
/** Baseline, extended and progressive: the kinds that browsers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const QUANTISATION = 0xdb;
/** Huffman tables, quantisation tables and the restart interval. */
const TABLES = [0xc4, QUANTISATION, 0xdd];
/** JFIF 1.1, square pixels, no thumbnail. */
const HEAD = Buffer.from('ffd8ffe000104a46494600010100000100010000', 'hex');
/** A progressive photo has a few dozen. Each scan, however short, costs a phone a pass over the picture. */
const MOST_SEGMENTS = 256;

/** Only the segments that draw the picture, and its orientation, under a plain head. Null if it is not a whole JPEG. */
export function cleanJpeg(bytes: Buffer): Buffer | Reason | null {
  if (bytes[0] !== MARKER || bytes[1] !== START) return null;
  const kept: Buffer[] = [HEAD];
  const seen = new Set<number>();
  let isTurned = false;
  const hasFrame = (): boolean => FRAMES.some((frame) => seen.has(frame));

  for (let at = 2; bytes[at] === MARKER;) {
    while (bytes[at + 1] === MARKER) at++;
    const kind = bytes[at + 1] ?? 0;
    if (kind === END)
      return seen.has(SCAN) ? Buffer.concat([...kept, bytes.subarray(at, at + 2)]) : null;
    if (at + 4 > bytes.length) return null;
    let end = at + 2 + bytes.readUInt16BE(at + 2);
    if (end < at + 4 || end > bytes.length) return null;
    const content = bytes.subarray(at + 4, end);

    if (kind === SCAN) {
      if (!hasFrame() || !seen.has(QUANTISATION)) return null;
      end = endOfScan(bytes, end);
    } else if (FRAMES.includes(kind)) {
      if (hasFrame() || content.length !== 6 + 3 * (content[5] ?? 0)) return null;
      const fault = faultOfFrame(content);
      if (fault !== undefined) return fault;
    } else if (!TABLES.includes(kind) && !isMetadata(kind)) return null;

    const orientation: Buffer | false | null =
      kind === EXIF && !isTurned && !seen.has(SCAN) && orientationOnly(content);
    if (orientation) kept.push(orientation);
    isTurned ||= Boolean(orientation);
    if (!isMetadata(kind)) kept.push(bytes.subarray(at, end));
    if (kept.length > MOST_SEGMENTS) return null;
    seen.add(kind);
    at = end;
  }
  return null;
}

/** The sixteen application segments hold EXIF, XMP, colour profiles, thumbnails and whatever else. */
function isMetadata(kind: number): boolean {
  return (kind & 0xf0) === JFIF || kind === COMMENT;
}

/** A few bytes can claim a size that would fill the memory of every phone that shows them. */
function faultOfFrame(content: Buffer): Reason | null | undefined {
  const sides = [content.readUInt16BE(1), content.readUInt16BE(3)];
  if (content[5] === 4) return 'cmyk';
  if (![1, 3].includes(content[5] ?? 0) || sides.includes(0)) return null;
  return sides.some((side) => side > LIMITS.photoPixelsASide) ? 'too-many-pixels' : undefined;
}

/** A scan's data runs to the first marker that is neither an escaped 0xff nor a restart. */
function endOfScan(bytes: Buffer, from: number): number {
  for (let at = bytes.indexOf(MARKER, from); at >= 0; at = bytes.indexOf(MARKER, at + 2)) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && (next & 0xf8) !== 0xd0) return at;
  }
  return bytes.length;
}
