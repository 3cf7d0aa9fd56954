// LevelDB's files, as its doc/log_format.md and doc/table_format.md describe them. It writes checksums
// everywhere, but as Node opens it, it ignores a table's and silently drops what fails a log's.

const BLOCK = 32 * 1024;
const HEADER = 7;
const [WHOLE, FIRST, LAST] = [1, 2, 4];
const FOOTER = 48;
const TABLE_MAGIC = Buffer.from('57fb808b247547db', 'hex');

const CRC32C = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  return crc;
});

const extended = (crc: number, byte = 0): number => (CRC32C[(crc ^ byte) & 255] ?? 0) ^ (crc >>> 8);
const asStored = (crc: number): number => (((~crc >>> 15) | (~crc << 17)) + 0xa282ead8) >>> 0;

/** A table is a row of blocks, each ending in a type (0 or 1) and its checksum, and then a footer. */
export function isWholeTable(bytes: Buffer): boolean {
  const end = bytes.length - FOOTER;
  let blockStart = 0;
  let crc = -1;
  for (let at = 0; at < end; at++) {
    const byte = bytes[at] ?? 0;
    crc = extended(crc, byte);
    if (byte > 1 || bytes.readUInt32LE(at + 1) !== asStored(crc)) continue;
    at += 4;
    blockStart = at + 1;
    crc = -1;
  }
  return blockStart === end && bytes.subarray(-TABLE_MAGIC.length).equals(TABLE_MAGIC);
}

/**
 * The records of a log, or null if it has a hole. After a kill or a power cut its end `mayBeTorn`: that is
 * the write which was interrupted, and never acknowledged.
 */
export function recordsOf(bytes: Buffer, mayBeTorn: boolean): Buffer[] | null {
  const records: Buffer[] = [];
  let pieces: Buffer[] = [];
  let at = 0;
  for (let piece; (piece = pieceAt(bytes, at));) {
    pieces.push(piece.data);
    if (piece.type === WHOLE || piece.type === LAST) {
      records.push(Buffer.concat(pieces));
      pieces = [];
    }
    at += HEADER + piece.data.length;
    if (roomAt(at) < HEADER) at += roomAt(at);
  }
  if (!mayBeTorn && (at < bytes.length || pieces.length > 0)) return null;
  for (; at < bytes.length; at++) if ((pieceAt(bytes, at)?.type ?? LAST) <= FIRST) return null;
  return records;
}

const roomAt = (at: number): number => BLOCK - (at % BLOCK);

function pieceAt(bytes: Buffer, at: number): { type: number; data: Buffer } | null {
  const type = bytes[at + HEADER - 1] ?? 0;
  if (type < WHOLE || type > LAST) return null;
  const end = at + HEADER + bytes.readUInt16LE(at + 4);
  if (end > Math.min(bytes.length, at + roomAt(at))) return null;
  let crc = -1;
  for (let next = at + HEADER - 1; next < end; next++) crc = extended(crc, bytes[next]);
  return asStored(crc) === bytes.readUInt32LE(at)
    ? { type, data: bytes.subarray(at + HEADER, end) }
    : null;
}
