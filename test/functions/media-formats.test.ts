import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cleanJpeg } from '../../functions/features/media/jpeg';
import { cleanMp3 } from '../../functions/features/media/mp3';
import { JPEG, mp3, segment } from '../support/media';

const join = (...parts: (Buffer | string)[]) => Buffer.concat(parts.map((it) => Buffer.from(it)));
const PROGRESSIVE = readFileSync('test/fixtures/progressive.jpg');
const SOUND = mp3();

describe('a JPEG', () => {
  test.each([JPEG, PROGRESSIVE])('keeps its picture and nothing else (%#)', (file) => {
    const lastScan = file.lastIndexOf('ffda', undefined, 'hex');
    const tagged = join(
      file.subarray(0, 2),
      segment(0xe1, join('Exif\0\0GPS 45.4 N', JPEG)),
      segment(0xe0, 'JFXX\0a thumbnail'),
      file.subarray(2, lastScan),
      segment(0xfe, 'a comment before the last scan'),
      segment(0xed, 'Photoshop 3.0'),
      file.subarray(lastScan),
      '<script>alert(1)</script>',
      JPEG,
    );
    expect(cleanJpeg(tagged)).toEqual(file);
  });

  test('that is cut short anywhere is refused', () => {
    const lengths = [...JPEG.keys()];
    expect(lengths.filter((length) => cleanJpeg(JPEG.subarray(0, length)))).toEqual([]);
  });

  test('that has a thousand scans is refused', () => {
    const lastScan = PROGRESSIVE.subarray(PROGRESSIVE.lastIndexOf('ffda', undefined, 'hex'), -2);
    const withScans = (more: number) =>
      join(PROGRESSIVE.subarray(0, -2), ...Array(more).fill(lastScan), PROGRESSIVE.subarray(-2));
    expect(cleanJpeg(withScans(50))).toEqual(withScans(50));
    expect(cleanJpeg(withScans(1000))).toBeNull();
  });

  test('that claims a huge size, or has no picture, is refused', () => {
    const huge = Buffer.from(JPEG);
    huge.writeUInt16BE(60_000, JPEG.indexOf('ffc0', 0, 'hex') + 5);
    const empty = join(JPEG.subarray(0, 2), segment(0xfe, '<html>'), JPEG.subarray(-2));
    expect([huge, empty, SOUND].map(cleanJpeg)).toEqual(['too-many-pixels', null, null]);
  });
});

describe('an MP3', () => {
  test.each([
    { rate: 8000, kilobits: 16 },
    { rate: 22_050, kilobits: 32 },
    { rate: 44_100, kilobits: 128 },
  ])('of $rate Hz keeps its sound and loses its tags', (options) => {
    const sound = mp3(options);
    const id3 = join('ID3\x04\0\0\0\0\x01\x00', 'at home'.padEnd(128), '\0\0');
    const clean = cleanMp3(join(id3, sound, 'TAG'.padEnd(128), 'APETAGEX'));
    expect(clean!.bytes).toEqual(sound);
    expect(clean!.seconds).toBeGreaterThan(0.5);
    expect(clean!.seconds).toBeLessThan(0.8);
  });

  test("loses the encoder's own frame", () => {
    // MPEG-1 at 128 kbit/s and 48 kHz, in mono.
    const info = Buffer.alloc(384);
    info.write('fffb94c0', 'hex');
    info.write('Info Lavf', 21);
    expect(cleanMp3(join(info, SOUND))!.bytes).toEqual(SOUND);
  });

  test('is more than a header', () => {
    const files = [join(''), join('ID3'), join(SOUND.subarray(0, 4), '<html>'.repeat(99)), JPEG];
    expect(files.map(cleanMp3)).toEqual([null, null, null, null]);
  });
});

test('no damage makes either throw, and what is clean stays as it is', () => {
  const damage = fc.array(fc.tuple(fc.nat(400), fc.constantFrom(0, 1, 0xc0, 0xd9, 0xda, 0xff)));
  fc.assert(
    fc.property(damage, (changes) => {
      const [photo, sound] = [Buffer.from(PROGRESSIVE), Buffer.from(SOUND)];
      for (const [at, byte] of changes) photo[at] = sound[at] = byte;
      const [cleanPhoto, cleanSound] = [cleanJpeg(photo), cleanMp3(sound)];
      expect(Buffer.isBuffer(cleanPhoto) ? cleanJpeg(cleanPhoto) : cleanPhoto).toEqual(cleanPhoto);
      expect(cleanSound && cleanMp3(cleanSound.bytes)).toEqual(cleanSound);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a JPEG keeps its orientation, and nothing else of its EXIF', () => {
  const exif = Buffer.from(
    '45786966000049492a000800000002000f01020004000000475053001201030001000000060000000000',
    'hex',
  );
  const cleaned = cleanJpeg(join(JPEG.subarray(0, 2), segment(0xe1, exif), JPEG.subarray(2)));
  const kept = segment(
    0xe1,
    Buffer.from('4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex'),
  );
  expect({
    isTurned: cleaned.includes(kept),
    grew: cleaned.length - cleanJpeg(JPEG).length,
  }).toEqual({ isTurned: true, grew: kept.length });
});

test('a JPEG for print is refused for its colours', () => {
  const frame = segment(0xc0, Buffer.from('080010001004011100021100031100041100', 'hex'));
  expect(cleanJpeg(join(JPEG.subarray(0, 2), frame))).toBe('cmyk');
});

test('an MP3 may begin with padding', () => {
  expect(cleanMp3(join(Buffer.alloc(300), mp3()))).toEqual(cleanMp3(mp3()));
});
